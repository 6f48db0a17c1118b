//! Events, commands and rolls as plain sentences. It goes on in `story_moves` and `story_battle`.

use super::{
    phrases::{fate, shifts, standing},
    story_battle::battle_group,
};
use crate::{
    engine::{
        Id, Rolled, Seat, part,
        story::{Group, Importance, Line},
        text,
        wording::counted,
    },
    games::montcalm::{
        model::{Command, Event, Loss, State, Step, Task},
        play::{Fate, RaidResult, verdict},
        rulebook::{MASSACRE, PLUNDER, RAID, RECAPTURE},
        scenario::{Montcalm, Side},
    },
};

impl part::Story for Montcalm {
    fn date(&self, state: &State) -> String {
        self.tables.calendar.date(state.turn)
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        let line = self.line_of_calendar(before, event);
        let line = line.or_else(|| self.line_of_force(before, event));
        let line = line.or_else(|| self.line_of_battle(before, event));
        let line = line.or_else(|| self.line_of_site(before, event));
        let line = line.or_else(|| self.line_of_piece(before, event))?;
        Some(in_any_battle(before, line))
    }

    fn narrate_command(&self, before: &State, seat: Seat, command: &Command) -> Option<Line> {
        let side = Side::from(seat).name();
        let line = match (before.task, command) {
            (Task::Moving(force), Command::Halt {}) => {
                let (name, here) = (self.name(force.lead), self.at_place(before, force.place));
                Line::detail(text!("{name} halts {here}.")).on([self.pieces.id(force.lead), self.map.id(force.place)])
            }
            (Task::Settlement(site), Command::Pass {}) => {
                Line::detail(text!("The {side} leave {} alone.", self.site(site).name)).on([self.map.place_id_of(site)])
            }
            (_, Command::Pass {}) => Line::detail(match before.step {
                Step::Reserve => format!("The {side} leave their reserves where they are."),
                Step::Alliance => format!("The {side} seek no more alliances."),
                Step::Interruption => format!("The {side} let the activation from the enemy's roll go unused."),
                _ => format!("The {side} end their activations."),
            }),
            (_, Command::TakeActivation {}) => Line::detail(text!("The {side} do not roll for command.")),
            (Task::Battle(battle), _) => self.line_of_choice(before, battle, command)?,
            _ => return None,
        };
        Some(in_any_battle(before, line))
    }

    /// A roll that decides a shift has no event to say why, so it is a major line itself.
    fn narrate_roll(&self, before: &State, roll: &Rolled) -> Line {
        let sentence = roll.sentence();
        let line = if *roll.rule == RAID {
            let has_succeeded = matches!(self.raid_result_at(roll.total), RaidResult::Burning | RaidResult::Success);
            let sentence = sentence.replacen("Raid", &format!("{} raid", before.side.name()), 1);
            Line::new(if has_succeeded { Importance::Major } else { Importance::Normal }, sentence)
        } else if [&PLUNDER, &MASSACRE].contains(&roll.rule) {
            let is_orderly = self.fate_at(roll.total) == Fate::Surrender;
            Line::new(if is_orderly { Importance::Detail } else { Importance::Major }, sentence)
                .grouped(Group::AsBefore)
        } else if *roll.rule == RECAPTURE {
            let is_wasted = roll.total > self.tables.politics.recapture_up_to;
            Line::new(if is_wasted { Importance::Major } else { Importance::Detail }, sentence).grouped(Group::AsBefore)
        } else {
            self.with_hex_named(before, sentence)
        };
        in_any_battle(before, line)
    }
}

impl Montcalm {
    /// Revision 1 stores a forage roll with its hex's number.
    fn with_hex_named(&self, state: &State, sentence: String) -> Line {
        let number = sentence.split_once(" forages at hex ").and_then(|(_, rest)| rest.split_once(','));
        let hex = number.and_then(|(number, _)| self.map.places.iter().find(|(_, hex)| hex.id.as_str() == number));
        let Some((place, hex)) = hex else { return Line::detail(sentence) };
        Line::detail(sentence.replacen(&format!("at hex {}", hex.id), &self.at_place(state, place), 1)).on([hex.id])
    }

    fn line_of_calendar(&self, before: &State, event: &Event) -> Option<Line> {
        Some(match *event {
            Event::TurnBegan { turn } => Line::major(text!("{} begins.", self.tables.calendar.date(turn))),
            Event::ActivationsGranted { side, count } => {
                let why = if before.step == Step::Interruption { ", from the enemy's roll" } else { "" };
                Line::normal(text!("The {} have {}{why}.", side.name(), counted(count, "activation")))
            }
            Event::TrackMoved { to } => Line::major(match Side::favoured_at(to - before.track) {
                Some(side) => {
                    let gain = shifts(to.abs_diff(before.track) as u8);
                    format!("The {} gain {gain}: the Political Track stands at {}.", side.name(), standing(to))
                }
                None => format!("The Political Track stays at {}.", standing(to)),
            })
            .grouped(Group::AsBefore),
            Event::YearEnded { ascendant: None } => {
                Line::major(text!("The year ends with the Political Track at {}.", standing(before.track)))
            }
            Event::YearEnded { ascendant: Some(side) } => Line::major(text!(
                "The year ends with the {} at the end of the Political Track. They win if it is there next year too.",
                side.name()
            )),
            Event::GameEnded { winner, victory } => Line::major(verdict(winner, victory)),
            _ => return None,
        })
    }

    /// What befalls a fort straight after a battle belongs to that battle.
    fn line_of_site(&self, before: &State, event: &Event) -> Option<Line> {
        let spec = |site| self.site(self.map.sites.known(site));
        let name = |site| &spec(site).name;
        let (site, line) = match *event {
            Event::AttackOrdered { site } => {
                (site, Line::normal(text!("The {} order an attack at {}.", before.side.name(), name(site))))
            }
            Event::AlarmRaised { site } => (site, Line::normal(text!("The militia of {} turn out.", name(site)))),
            Event::LandingFailed { site } => {
                (site, Line::major(text!("The British landing at {} has failed.", name(site))).grouped(Group::AsBefore))
            }
            Event::SiegePressed { site, turns } if before.besieged.contains(self.map.sites.known(site)) => {
                (site, Line::normal(text!("The siege of {} is in turn {turns}.", name(site))))
            }
            Event::SiegePressed { site, .. } => {
                let holder = before.holder(self.map.sites.known(site)).expect("a site with walls has a holder");
                let line = Line::major(text!("The {} lay siege to {}.", holder.enemy().name(), name(site)));
                (site, line.grouped(Group::AsBefore))
            }
            Event::SiegeLifted { site } => {
                (site, Line::major(text!("The siege of {} is lifted.", name(site))).grouped(Group::AsBefore))
            }
            Event::SiteBuilt { site, side } => (site, Line::normal(text!("The {} build {}.", side.name(), name(site)))),
            Event::VillageSettled { site } => (site, Line::normal(text!("{} is settled.", name(site)))),
            Event::SiteTaken { site, side } => {
                let verb = if spec(site).side == Some(side) { "retake" } else { "take" };
                let group = if spec(site).kind.has_walls() { Group::AsBefore } else { Group::None };
                (site, Line::major(text!("The {} {verb} {}.", side.name(), name(site))).grouped(group))
            }
            Event::SettlementMarked { site, burned: true, .. } => {
                (site, Line::normal(text!("{} lies burned until the year's end.", name(site))))
            }
            Event::SettlementMarked { site, raided, .. } => {
                let mark = if raided { "has faced a raid this year" } else { "bears no mark of a raid" };
                (site, Line::detail(text!("{} {mark}.", name(site))))
            }
            _ => return None,
        };
        Some(line.on([self.on_board(site)]))
    }

    fn line_of_piece(&self, before: &State, event: &Event) -> Option<Line> {
        Some(match *event {
            Event::PieceLost { piece, cause } => self.line_of_loss(before, piece, cause),
            Event::AllianceSought { tribe, paid } => {
                let price = if paid { ", for an activation" } else { "" };
                Line::detail(text!(
                    "The {} seek alliance with the {}{price}.",
                    before.side.name(),
                    self.piece_name(tribe)
                ))
            }
            Event::ReinforcementsCalled { ref pieces, rangers_offered } => {
                let side = before.side_of(self.pieces.known(*pieces.first()?)).name();
                let offer = if rangers_offered { " The Rangers may come instead of one." } else { "" };
                Line::normal(text!("The {side} are to be reinforced by {}.{offer}", self.names_of(pieces)))
            }
            Event::PiecePlaced { piece, side, place, instead_of } => {
                let (known, name) = (self.pieces.known(piece), self.piece_name(piece));
                let (side, there) = (side.name(), self.at_place(before, self.map.known(place)));
                Line::normal(match instead_of {
                    Some(unit) => format!("{name} joins the {side} {there}, instead of {}.", self.piece_name(unit)),
                    None if self.roster.natives.contains(known) => format!("The {name} join the {side} {there}."),
                    None if before.on_map.contains(known) => format!("{name} is now {there}."),
                    None => format!("{name} joins the {side} {there}."),
                })
                .on([piece, place])
            }
            _ => return None,
        })
    }

    fn line_of_loss(&self, before: &State, id: Id, cause: Loss) -> Line {
        let piece = self.pieces.known(id);
        let (name, place) = (self.name(piece), before.place_of(piece));
        let there = place.map(|place| format!(" {}", self.at_place(before, place))).unwrap_or_default();
        let line = match cause {
            Loss::WentHome => Line::normal(text!("The {name} go home.")),
            Loss::Captured | Loss::Dismissed => {
                Line::major(text!("{name} is {}{there}.", fate(cause))).grouped(Group::AsBefore)
            }
            _ if self.roster.natives.contains(piece) => Line::normal(text!("The {name} are {}{there}.", fate(cause))),
            _ => Line::normal(text!("{name} is {}{there}.", fate(cause))),
        };
        line.on([id]).on(place.map(|place| self.map.id(place)))
    }
}

fn in_any_battle(before: &State, line: Line) -> Line {
    if matches!(before.task, Task::Battle(_)) { line.grouped(battle_group(before.battles)) } else { line }
}
