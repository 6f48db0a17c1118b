use crate::{
    engine::{Id, board::Point, part, wording::listed},
    games::skirmish::{
        model::{Cause, Event, ManOrder, Order, Status},
        play::counted_boxes,
        scenario::Skirmish,
    },
};

impl part::Story for Skirmish {
    fn date(&self, _: &Self::State) -> String {
        String::new()
    }

    fn narrate(&self, _: &Self::State, event: &Event) -> Option<crate::engine::story::Line> {
        self.sentence(event).map(crate::engine::story::Line::normal)
    }

    fn narrate_command(
        &self,
        _: &Self::State,
        _: crate::engine::Seat,
        _: &Self::Command,
    ) -> Option<crate::engine::story::Line> {
        None
    }
}

impl Skirmish {
    fn sentence(&self, event: &Event) -> Option<String> {
        let name = |man| self.name(self.men.known(man));
        Some(match *event {
            Event::TurnBegan { turn } => format!("Turn {turn} begins."),
            Event::OrdersWritten { side, ref orders, committed } => {
                let written = self.order_clauses(orders).join("; ");
                match committed {
                    true if orders.is_empty() => format!("The {side} commit their orders."),
                    true => format!("The {side} write and commit their orders: {written}."),
                    false if orders.is_empty() => return None,
                    false => format!("The {side} write {written}."),
                }
            }
            Event::OrdersRedealt { side, .. } => {
                format!("The secret orders of the {side} are dealt again.")
            }
            Event::OrdersClosed {} => "Both sides' orders are final.".into(),

            Event::OrderCardDrawn { order, ref men } if men.is_empty() => {
                format!("The {order} card comes up, and nobody has that order.")
            }
            Event::OrderCardDrawn { order, ref men } => {
                format!("The {order} card comes up for {}.", self.names(men))
            }
            Event::MovingBegan { side } => format!("The {side} move."),
            Event::ActionPhaseBegan { first } => format!("The {first} get the first Action card."),
            Event::ActionCardDrawn { side, number } => format!("The {side} draw the {number}."),
            Event::EndCardDrawn { stopped: true } => "The End card stops the phase.".into(),
            Event::EndCardDrawn { stopped: false } => {
                "The End card comes up, but the deck is shuffled and the phase goes on.".into()
            }
            Event::Passed { side } => format!("The {side} pass."),
            Event::PhaseEnded { order, ref unused } if !unused.is_empty() => {
                format!("{order} goes unused for {}.", self.names(unused))
            }
            Event::PhaseEnded { .. } | Event::ManPicked { .. } => return None,

            Event::Moved { man, ref path, stopped_by } => {
                let (name, end) = (name(man), coordinates(*path.last().expect("a move has a leg")));
                match stopped_by {
                    Some(feature) => {
                        let feature = &self.features[self.features.known(feature)].name;
                        format!("{name} gets no farther than the edge of {feature}, at {end}.")
                    }
                    None => format!("{name} moves to {end}."),
                }
            }
            Event::Fired { man, target, hasty, hit } => {
                let manner = if hasty { "a hasty" } else { "an aimed" };
                let result = if hit { "hits" } else { "misses" };
                format!("{} takes {manner} shot at {} and {result}.", name(man), name(target))
            }
            Event::Reloaded { man } => format!("{} loads.", name(man)),
            Event::MeleeFought { attacker, defender, winner } => {
                let winner = winner.map_or("neither", name);
                format!("{} closes with {}, and {winner} wins.", name(attacker), name(defender))
            }
            Event::PushedBack { man, to } => {
                format!("{} falls back to {}.", name(man), coordinates(to))
            }
            Event::BoxesLost { man, cause, lost, left } => {
                let (lost, cause) = (counted_boxes(lost), cause_in_words(cause));
                format!("{} loses {lost} {cause}, and has {left} left.", name(man))
            }
            Event::Died { man } => format!("{} dies.", name(man)),
            Event::Fled { man } => format!("{} flees to the Rally Zone.", name(man)),
            Event::Rallied { man, at } => {
                format!("{} rallies, and returns at {}.", name(man), coordinates(at))
            }
            Event::CaptivesFreed { by } => format!("{} frees the captives.", name(by)),
            Event::CampHeld {} => "The rescue has failed, and the defenders keep their camp.".into(),

            Event::RecordCorrected { man, status, at, boxes, shots, loaded } => {
                let boxes = counted_boxes(boxes);
                let weapon = if loaded { "loaded" } else { "empty" };
                let condition = format!("with {boxes} and his weapon {weapon} (shots left: {shots})");
                let ruling = match status {
                    Status::OnTable => format!("at {}, {condition}", coordinates(at)),
                    Status::Fled => format!("in the Rally Zone, {condition}"),
                    Status::Dead => "dead".into(),
                };
                format!("The umpire rules that {} is {ruling}.", name(man))
            }
            Event::OrderRestored { man } => {
                format!("The umpire gives {} back his order.", name(man))
            }
            Event::LastTurnChanged { turn } => {
                format!("The umpire rules that the game ends after turn {turn}.")
            }
        })
    }
}

impl Skirmish {
    /// One for each order that is given: "MOVE for A and B", "FIRE for C".
    pub(super) fn order_clauses(&self, orders: &[ManOrder]) -> Vec<String> {
        let clause = |order: Order| {
            let holders = orders.iter().filter(|given| given.order == order);
            let men = Vec::from_iter(holders.map(|given| given.man));
            (!men.is_empty()).then(|| format!("{order} for {}", self.names(&men)))
        };
        Order::ALL.into_iter().filter_map(clause).collect()
    }

    fn names(&self, men: &[Id]) -> String {
        listed(men.iter().map(|&man| self.name(self.men.known(man))))
    }
}

pub(super) fn coordinates(Point { x, y }: Point) -> String {
    format!("({x}, {y})")
}

fn cause_in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::Shot => "to the shot",
        Cause::Melee => "in the melee",
        Cause::River => "in the river",
        Cause::FailedRally => "for failing to rally",
    }
}
