//! Events as plain sentences.

use super::{
    Skirmish,
    command::ManOrder,
    event::{Cause, Event},
    state::{Order, Status},
    wounds::Boxes,
};
use crate::engine::{Id, board::Point, wording::listed};

impl Skirmish {
    pub(super) fn tell(&self, event: &Event) -> Option<String> {
        let name = |id| self.name_of(id);
        Some(match *event {
            Event::TurnBegan { turn } => format!("Turn {turn} begins."),
            Event::OrdersWritten { side, ref orders, committed } => match (orders.is_empty(), committed) {
                (true, true) => format!("The {side} commit their orders."),
                (true, false) => return None,
                (false, true) => format!("The {side} write and commit their orders: {}.", self.orders_in_words(orders)),
                (false, false) => format!("The {side} write {}.", self.orders_in_words(orders)),
            },
            Event::OrdersRedealt { side, .. } => format!("The secret orders of the {side} are dealt again."),
            Event::OrdersClosed {} => "Both sides' orders are final.".to_owned(),
            Event::OrderCardDrawn { order, ref men } if men.is_empty() => {
                format!("The {order} card comes up, and nobody has that order.")
            }
            Event::OrderCardDrawn { order, ref men } => format!("The {order} card comes up for {}.", self.names(men)),
            Event::MovingBegan { side } => format!("The {side} move."),
            Event::ActionPhaseBegan { first } => format!("The {first} get the first Action card."),
            Event::ActionCardDrawn { side, number } => format!("The {side} draw the {number}."),
            Event::EndCardDrawn { stopped: true } => "The End card stops the phase.".to_owned(),
            Event::EndCardDrawn { stopped: false } => {
                "The End card comes up, but the deck is shuffled and the phase goes on.".to_owned()
            }
            Event::Passed { side } => format!("The {side} pass."),
            Event::PhaseEnded { order, ref unused } if !unused.is_empty() => {
                format!("{order} goes unused for {}.", self.names(unused))
            }
            Event::PhaseEnded { .. } | Event::ManPicked { .. } => return None,
            Event::Moved { man, ref path, stopped_by } => {
                let end = place(*path.last()?);
                match self.components.features.iter().find(|feature| Some(feature.id) == stopped_by) {
                    Some(feature) => {
                        format!("{} gets no farther than the edge of {}, at {end}.", name(man), feature.name)
                    }
                    None => format!("{} moves to {end}.", name(man)),
                }
            }
            Event::Fired { man, target, hasty, hit } => {
                let (manner, result) =
                    (if hasty { "a hasty" } else { "an aimed" }, if hit { "hits" } else { "misses" });
                format!("{} takes {manner} shot at {} and {result}.", name(man), name(target))
            }
            Event::Reloaded { man } => format!("{} loads.", name(man)),
            Event::MeleeFought { attacker, defender, winner } => {
                let result = winner.map_or("neither", name);
                format!("{} closes with {}, and {result} wins.", name(attacker), name(defender))
            }
            Event::PushedBack { man, to } => format!("{} falls back to {}.", name(man), place(to)),
            Event::BoxesLost { man, cause, lost, left } => {
                let cause = match cause {
                    Cause::Shot => "to the shot",
                    Cause::Melee => "in the melee",
                    Cause::River => "in the river",
                    Cause::FailedRally => "for failing to rally",
                };
                format!("{} loses {} {cause}, and has {left} left.", name(man), Boxes(lost))
            }
            Event::Died { man } => format!("{} dies.", name(man)),
            Event::Fled { man } => format!("{} flees to the Rally Zone.", name(man)),
            Event::Rallied { man, at } => format!("{} rallies, and returns at {}.", name(man), place(at)),
            Event::CaptivesFreed { by } => format!("{} frees the captives.", name(by)),
            Event::CampHeld {} => "The rescue has failed, and the defenders keep their camp.".to_owned(),
            Event::RecordCorrected { man, status, at, boxes, shots, loaded } => {
                let whereabouts = match status {
                    Status::OnTable => format!("at {}", place(at)),
                    Status::Fled => "in the Rally Zone".to_owned(),
                    Status::Dead => return Some(format!("The umpire rules that {} is dead.", name(man))),
                };
                let weapon = if loaded { "loaded" } else { "empty" };
                format!(
                    "The umpire rules that {} is {whereabouts}, with {} and his weapon {weapon} (shots left: {shots}).",
                    name(man),
                    Boxes(boxes)
                )
            }
            Event::OrderRestored { man } => format!("The umpire gives {} back his order.", name(man)),
            Event::LastTurnChanged { turn } => format!("The umpire rules that the game ends after turn {turn}."),
        })
    }

    pub(super) fn name_of(&self, man: Id) -> &str {
        self.man_index.get(man).map_or("an unknown man", |man| self.name(man))
    }

    /// "MOVE for A and B; FIRE for C"
    pub(super) fn orders_in_words(&self, orders: &[ManOrder]) -> String {
        let clause = |order: Order| {
            let men: Vec<Id> = orders.iter().filter(|given| given.order == order).map(|given| given.man).collect();
            (!men.is_empty()).then(|| format!("{order} for {}", self.names(&men)))
        };
        Order::ALL.into_iter().filter_map(clause).collect::<Vec<_>>().join("; ")
    }

    fn names(&self, men: &[Id]) -> String {
        listed(men.iter().map(|&man| self.name_of(man)))
    }
}

fn place(Point { x, y }: Point) -> String {
    format!("({x}, {y})")
}
