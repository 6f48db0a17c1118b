//! The lines of a force that is picked up, moves or sails.

use crate::{
    engine::{
        story::{Group, Importance, Line},
        text,
    },
    games::montcalm::{
        model::{Event, Purpose, State, Step, Task, Voyage},
        play::points,
        scenario::Montcalm,
    },
};

impl Montcalm {
    pub(super) fn line_of_force(&self, before: &State, event: &Event) -> Option<Line> {
        let name = |piece| self.piece_name(piece);
        let here = |piece| self.whereabouts(before, self.pieces.known(piece));
        Some(match *event {
            Event::ForceFormed { lead, ref with, purpose } => {
                let act = match purpose {
                    Purpose::Activation => "is activated",
                    Purpose::Reserve => "comes out of reserve",
                    Purpose::Arrival => return None,
                };
                let company = if with.is_empty() { String::new() } else { format!(", with {}", self.names_of(with)) };
                Line::detail(text!("{} {act} {}{company}.", name(lead), here(lead))).on([lead]).on(with.iter().copied())
            }
            Event::PieceDetached { piece } => {
                Line::normal(text!("{} stays behind {}.", name(piece), here(piece))).on([piece])
            }
            Event::ForceMoved { lead, ref path, cost, afloat, .. } => {
                let Task::Moving(force) = before.task else { unreachable!("only a force moves") };
                let to = *path.last().expect("a move enters at least one place");
                let (who, from) = (self.force_name(force.lead, force.pieces), self.place_name(before, force.place));
                let is_plural = force.pieces.len() > 1 && (force.pieces & self.roster.leaders).len() != 1;
                let (verb, means) = (if is_plural { "move" } else { "moves" }, if afloat { " by batteau" } else { "" });
                Line::normal(format!(
                    "{who} {verb} from {from} to {}{means}, for {}.",
                    self.name_at(before, to),
                    points(cost)
                ))
                .on([lead, to])
                .moving(before.side.seat(), [self.map.id(force.place)].iter().chain(path).copied())
            }
            Event::ForceHalted { lead, reserve: true } => {
                Line::normal(text!("{} goes into reserve {}.", name(lead), here(lead))).on([lead])
            }
            Event::Disembarked { ref pieces, disordered } => {
                let (line, manner): (fn(String) -> Line, _) =
                    if disordered { (Line::normal, " in disorder") } else { (Line::detail, "") };
                let group = if is_combat(before.step) { Group::AsNext } else { Group::None };
                let text = format!("The batteaux put {} ashore{manner}.", self.names_of(pieces));
                line(text).on(pieces.iter().copied()).grouped(group)
            }
            Event::Sailed { ref pieces, from, to, voyage } => {
                let (importance, carrier) = match voyage {
                    Voyage::Free => (Importance::Normal, "A ship"),
                    Voyage::Convoy => (Importance::Normal, "A convoy"),
                    Voyage::Assault => (Importance::Major, "An Amphibious Assault"),
                    Voyage::Return => (Importance::Normal, "The fleet"),
                };
                let (names, route) = (self.names_of(pieces), [from, to].map(|port| self.on_board(port)));
                let [from, to] = route.map(|port| self.name_at(before, port));
                Line::new(importance, text!("{carrier} carries {names} from {from} to {to}."))
                    .on(pieces.iter().copied().chain([route[1]]))
                    .moving(before.side.seat(), route)
            }
            _ => return None,
        })
    }
}

fn is_combat(step: Step) -> bool {
    matches!(step, Step::Combat | Step::InterruptionCombat)
}
