use super::phrases::{counted_men, loading_in_words, path_in_words, shot_in_words};
use crate::{
    engine::{
        Id, Rolled, Rule, Seat,
        board::Point,
        part,
        story::{Group, Line},
        text,
        wording::counted,
    },
    games::skirmish::{
        model::{Cause, Command, Event, Order, State, Status},
        play::counted_boxes,
        rulebook::{DAMAGE, FIRE, HASTY_FIRE, MELEE, MORALE, POST_MELEE, RIVER, RIVER_TOLL, TERRAIN},
        scenario::{FeatureKind, Man, Men, Side, Skirmish, bearing},
    },
};

impl part::Story for Skirmish {
    fn date(&self, state: &State) -> String {
        if state.turn == 0 { "Before the first turn".into() } else { format!("Turn {}", state.turn) }
    }

    fn narrate(&self, before: &State, event: &Event) -> Option<Line> {
        let known = |man| self.men.known(man);
        let (name, names) = (|man| self.name(known(man)), |men: &[Id]| self.names(self.men.all_known(men)));
        Some(match *event {
            Event::TurnBegan { turn } => self.narrate_turn(before, turn),
            Event::OrdersWritten { side, ref orders, committed } => {
                let written = self.order_clauses(orders).join("; ");
                Line::normal(match committed {
                    true if orders.is_empty() => format!("The {side} commit their orders."),
                    true => format!("The {side} write and commit their orders: {written}."),
                    false if orders.is_empty() => format!("The {side} leave their orders as they are."),
                    false => format!("The {side} write {written}."),
                })
            }
            Event::OrdersRedealt { side, .. } => {
                Line::detail(text!("The secret orders of the {side} are dealt again."))
            }
            Event::OrdersClosed {} => Line::detail("Both sides' orders are final."),

            Event::OrderCardDrawn { order, ref men } if men.is_empty() => {
                Line::detail(text!("The {order} card comes up, and nobody has that order."))
            }
            Event::OrderCardDrawn { order, ref men } => {
                Line::normal(text!("The {order} card comes up for {}.", names(men))).on(men.iter().copied())
            }
            Event::MovingBegan { side } => Line::detail(text!("It is for the {side} to move.")),
            Event::ActionPhaseBegan { first } => Line::detail(text!("The {first} get the first Action card.")),
            Event::ActionCardDrawn { side, number } => {
                Line::detail(text!("The {side} draw the {number} from the Action Deck."))
            }
            Event::EndCardDrawn { stopped: true } => {
                Line::normal(text!("The End card stops the {} phase.", before.card_in_play()))
            }
            Event::EndCardDrawn { stopped: false } => {
                Line::detail("The End card comes up, but the deck is shuffled and the phase goes on.")
            }
            Event::Passed { side } => self.narrate_pass(before, side),
            Event::PhaseEnded { order, ref unused } if !unused.is_empty() => {
                Line::normal(text!("{order} goes unused for {}.", names(unused))).on(unused.iter().copied())
            }
            // The loss of a man's last box tells of his death, since only that knows the cause.
            Event::PhaseEnded { .. } | Event::ManPicked { .. } | Event::Died { .. } => return None,

            Event::Moved { man, ref path, stopped_by } => self.narrate_move(before, known(man), path, stopped_by),
            Event::Fired { man, target, hasty, hit } => {
                let (shot, result) = (shot_in_words(hasty), if hit { "hits" } else { "misses" });
                Line::normal(text!("{} takes {shot} at {} and {result}.", name(man), name(target)))
                    .on([man, target])
                    .grouped(self.attack(before, man, target))
            }
            Event::Reloaded { man } => Line::normal(text!("{} loads.", name(man))).on([man]),
            Event::MeleeFought { attacker, defender, winner } => {
                let winner = winner.map_or("neither", name);
                Line::normal(text!("{} fights {} hand to hand, and {winner} wins.", name(attacker), name(defender)))
                    .on([attacker, defender])
                    .grouped(self.attack(before, attacker, defender))
            }
            Event::PushedBack { man, to } => self.narrate_push(before, known(man), to).grouped(Group::AsBefore),
            Event::BoxesLost { man, cause, lost, left } => self.narrate_loss(before, known(man), cause, lost, left),
            Event::Fled { man } => {
                let (who, place) = (self.man_of_side(known(man)), self.whereabouts(before.men[known(man)].at));
                Line::major(text!("{who} loses his nerve {place}, and flees.")).on([man]).grouped(Group::AsBefore)
            }
            Event::Rallied { man, at } => {
                Line::normal(text!("{} rallies, and is back {}.", name(man), self.whereabouts(at))).on([man])
            }
            Event::CaptivesFreed { by } => {
                Line::major(text!("{} frees the captives, and the colonials win.", name(by)))
                    .on([by, self.mission.enclosure])
            }
            Event::CampHeld {} => {
                let why = if before.turn < before.last_turn { "The last colonial is dead" } else { "Time runs out" };
                Line::major(text!("{why}: the rescue has failed, and the defenders win.")).on([self.mission.enclosure])
            }

            Event::RecordCorrected { man, status, at, boxes, shots, loaded } => {
                let (boxes, weapon) = (counted_boxes(boxes), loading_in_words(loaded, shots));
                let condition = format!("{weapon}, with {boxes} and {}", counted(shots, "shot"));
                let ruling = match status {
                    Status::OnTable => format!("{}, {condition}", self.whereabouts(at)),
                    Status::Fled => format!("in the Rally Zone, {condition}"),
                    Status::Dead => "dead".into(),
                };
                let line = if status == before.men[known(man)].status { Line::normal } else { Line::major };
                line(format!("The umpire rules that {} is {ruling}.", name(man))).on([man])
            }
            Event::OrderRestored { man } => {
                Line::normal(text!("The umpire gives {} back his order.", name(man))).on([man])
            }
            Event::LastTurnChanged { turn } => {
                Line::major(text!("The umpire rules that the game ends after turn {turn}."))
            }
        })
    }

    /// Each command here has an event that tells of it.
    fn narrate_command(&self, _: &State, _: Seat, _: &Command) -> Option<Line> {
        None
    }

    fn narrate_roll(&self, before: &State, roll: &Rolled) -> Line {
        let cites = |rules: &[&Rule]| rules.iter().any(|rule| rule.id == roll.rule.id);
        Line::detail(roll.sentence()).grouped(if cites(&[&FIRE, &HASTY_FIRE, &MELEE]) {
            Group::AsNext
        } else if cites(&[&DAMAGE, &MORALE, &POST_MELEE]) {
            Group::AsBefore
        } else if cites(&[&TERRAIN, &RIVER, &RIVER_TOLL]) {
            on_the_way(before)
        } else {
            Group::None
        })
    }
}

impl Skirmish {
    fn narrate_turn(&self, before: &State, turn: u8) -> Line {
        let [colonials, defenders] = Side::BOTH.map(|side| counted_men(self.on_table(before, side).count(), side));
        let foremost = self.foremost_colonial(before).map(|man| self.nearness_in_words(before.men[man].at));
        let progress = foremost.map(|place| format!(" The nearest colonial is {place}.")).unwrap_or_default();
        let last = before.last_turn;
        Line::major(text!("Turn {turn} of {last} begins with {colonials} and {defenders} on the table.{progress}"))
    }

    fn narrate_pass(&self, before: &State, side: Side) -> Line {
        match before.card_in_play() {
            Order::Move => {
                let idle: Men = self.ready(before, side, Order::Move).collect();
                Line::detail(text!("The {side} pass, and leave {} in place.", self.names(idle)))
                    .on(self.men.ids(idle.iter()))
            }
            _ => Line::detail(text!("The {side} pass, and give up the rest of their Action card.")),
        }
    }

    fn narrate_move(&self, before: &State, man: Man, path: &[Point], stopped_by: Option<Id>) -> Line {
        let (from, to) = (before.men[man].at, *path.last().expect("a move has a leg"));
        let (name, way) = (self.name(man), path_in_words(from, path));
        let breaks_in =
            self.side(man) == Side::Colonial && self.enclosure.contains(to) && !self.enclosure.contains(from);
        let line = match stopped_by.map(|feature| &self.features[self.features.known(feature)]) {
            // Revision 1 records a man who drowns as stopped too, so these words must fit either fate.
            Some(river) if river.kind == FeatureKind::River => {
                Line::normal(text!("{name} {way}, and his move ends at {}.", river.name))
            }
            Some(feature) => Line::normal(text!("{name} {way}, and is stopped at the edge of {}.", feature.name)),
            None if breaks_in => Line::major(format!("{} gets into {}.", self.man_of_side(man), self.enclosure.name)),
            None => Line::normal(format!("{name} {way}, ending {}.", self.whereabouts(to))),
        };
        line.on([self.men.id(man)]).grouped(on_the_way(before)).moving(self.side(man).seat(), [&[from], path].concat())
    }

    fn narrate_push(&self, before: &State, man: Man, to: Point) -> Line {
        let (name, from) = (self.name(man), before.men[man].at);
        let line = if from == to {
            Line::normal(text!("{name} has no room to fall back."))
        } else {
            Line::normal(text!("{name} falls back to the {}.", bearing(from, to)))
                .moving(self.side(man).seat(), [from, to])
        };
        line.on([self.men.id(man)])
    }

    fn narrate_loss(&self, before: &State, man: Man, cause: Cause, lost: u8, left: u8) -> Line {
        let place = self.whereabouts(before.men[man].at);
        let (wound, death, group) = match cause {
            Cause::Shot => ("to the shot", format!("is shot dead {place}"), Group::AsBefore),
            Cause::Melee => ("in the melee", format!("is killed hand to hand {place}"), Group::AsBefore),
            Cause::River => ("in the river", "drowns in the river".into(), on_the_way(before)),
            Cause::FailedRally => {
                ("for failing to rally", "fails to rally, and dies of his wounds".into(), Group::None)
            }
        };
        let line = match left {
            0 => Line::major(format!("{} {death}.", self.man_of_side(man))),
            _ => Line::normal(text!("{} loses {} {wound}, and has {left} left.", self.name(man), counted_boxes(lost))),
        };
        line.on([self.men.id(man)]).grouped(group)
    }

    /// For a line that is read alone.
    fn man_of_side(&self, man: Man) -> String {
        format!("{} of the {}", self.name(man), self.side(man))
    }

    /// Each shot or melee is a battle. A man has one a turn, and his record tells it from any that an umpire adds.
    fn attack(&self, before: &State, attacker: Id, defender: Id) -> Group {
        let [one, other] = [attacker, defender].map(|man| before.men[self.men.known(man)]);
        Group::Of(format!("{}/{attacker}/{defender}/{}-{}-{}", before.turn, one.shots, one.boxes, other.boxes))
    }
}

/// What befalls a man on his way to a melee belongs to it.
fn on_the_way(before: &State) -> Group {
    if before.card() == Some(Order::Contact) { Group::AsNext } else { Group::None }
}
