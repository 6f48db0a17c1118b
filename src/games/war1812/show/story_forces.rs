//! What befalls units, and the forces in which they march.

use super::phrases::{figure, men, piece_id};
use crate::{
    engine::{
        story::Line,
        text,
        wording::{counted, listed},
    },
    games::war1812::{
        model::{Event, ForceNo, Halt, Phase, State, UnitNo},
        scenario::{Link, War1812},
    },
};

impl War1812 {
    pub(super) fn tell_of_units(&self, before: &State, event: &Event) -> Line {
        let unit_name = |number| self.the_unit(before, number);
        let piece_of = |number| [piece_id(before.unit(number).0.number)];
        match *event {
            Event::UnitPlaced { unit, side, kind, men, force, place, listed, region, nation, .. } => {
                let title = self.title_of_unit(unit, kind, self.known_source(listed, region, nation));
                let host = before.get_force(force).map(|_| format!(", in {}", self.the_force(before, force)));
                let (men, at, host) = (figure(men), self.name(place), host.unwrap_or_default());
                Line::normal(text!("{side} fields the {title} ({men} {kind}) at {at}{host}."))
                    .on([piece_id(force), place])
            }
            Event::StrengthChanged { unit, from, to } => self.tell_strength(before, unit, from, to).on(piece_of(unit)),
            Event::UnitTried { unit, quality, .. } => match before.unit(unit).1.quality == quality {
                true => Line::detail(format!("The quality of {} stays {quality}.", unit_name(unit))).on(piece_of(unit)),
                false => {
                    Line::normal(format!("The quality of {} is now {quality}.", unit_name(unit))).on(piece_of(unit))
                }
            },
            Event::StoodDown { unit } => {
                let force = before.unit(unit).0;
                Line::normal(text!("{} stands down {} {}.", force.side, unit_name(unit), self.whereabouts(force)))
                    .on(piece_of(unit))
            }
            Event::LossesAssigned { unit, first } => {
                let share = if first { "supply losses first" } else { "only a fair share of supply losses" };
                Line::normal(text!("{} will bear {share}.", unit_name(unit))).on(piece_of(unit))
            }
            Event::Detached { force, from, ref units } => {
                let leaving =
                    Vec::from_iter(before.force(from).units.iter().filter(|unit| units.contains(&unit.number)));
                let names = listed(leaving.iter().map(|unit| unit_name(unit.number)));
                let (parent, title) = (self.the_force_there(before, from), self.title_after(leaving[0]));
                Line::normal(text!("{parent} detaches {names}, as the {title}.")).on([from, force].map(piece_id))
            }
            Event::Merged { force, into } => {
                Line::normal(text!("{} joins {}.", self.the_force(before, force), self.the_force_there(before, into)))
                    .on([piece_id(into)])
            }
            _ => unreachable!("the event is about units"),
        }
    }

    fn tell_strength(&self, before: &State, unit: UnitNo, from: u32, to: u32) -> Line {
        let (force, name) = (before.unit(unit).0, self.the_unit(before, unit));
        match to {
            // While the month runs, only a battle can take a unit's last man.
            0 if force.units.len() == 1 && before.phase == Phase::Running => Line::major(text!(
                "The {} force {} surrenders or is destroyed.",
                force.side.adjective(),
                self.whereabouts(force)
            )),
            0 => Line::normal(text!("{} loses {name}, of {}.", force.side, men(from))),
            _ if to < from => Line::detail(text!("Losses of {} leave {name} with {}.", men(from - to), figure(to))),
            _ => Line::detail(text!("The strength of {name} is now {}.", men(to))),
        }
    }

    pub(super) fn tell_of_marches(&self, before: &State, event: &Event) -> Line {
        let (name, there) = (|force| self.the_force(before, force), |force| self.the_force_there(before, force));
        let (force, line) = match *event {
            Event::CourierSent { force, arrives, .. } => {
                (force, Line::normal(text!("A courier leaves for {}, due on {arrives}.", there(force))))
            }
            Event::OrderSealed { courier, order, .. } => {
                let force = before.couriers.iter().find(|it| it.number == courier).expect("he is on his way").force;
                let words = self.order_words_to(before.force(force), order);
                (force, Line::normal(text!("The courier to {} carries an order to {words}.", name(force))))
            }
            Event::OrderDelivered { courier, force, order } => {
                let has_overtaken = before.couriers.iter().any(|it| it.force == force && it.number < courier);
                let voids =
                    if has_overtaken && self.revision.dates_orders() { ", which voids those sent before" } else { "" };
                let words = self.order_words_to(before.force(force), order);
                (force, Line::normal(text!("{} receives its order to {words}{voids}.", there(force))))
            }
            Event::Withdrew { force, toward } => {
                (force, Line::normal(text!("{} withdraws toward {}.", name(force), self.name(toward))))
            }
            Event::BoatsSought { force, ready } => {
                (force, Line::normal(text!("{} gathers boats until {ready}.", there(force))))
            }
            Event::Marched { force, link, miles, returning } => {
                (force, self.tell_progress(before, force, link, miles, returning))
            }
            Event::Reached { force, place, .. } => {
                let (side, from) = (before.force(force).side, self.places.id(before.force(force).position.place));
                let line = Line::normal(text!("{} reaches {}.", name(force), self.name(place)));
                (force, if from == place { line } else { line.moving(side.seat(), [from, place]) })
            }
            Event::Halted { force, why: why @ Halt::Arrived } => (force, Line::detail(text!("{} {why}.", name(force)))),
            Event::Halted { force, why } => (force, Line::normal(text!("{} {why}.", there(force)))),
            Event::LineDeclared { force, source, ready: None, .. } => {
                (force, Line::detail(text!("{} draws supply from {}.", name(force), self.name(source))))
            }
            Event::LineDeclared { force, source, ready: Some(day), .. } => (
                force,
                Line::normal(text!(
                    "{} lays a supply line from {}, to be ready on {day}.",
                    there(force),
                    self.name(source)
                )),
            ),
            Event::LineFinished { force } => {
                (force, Line::detail(text!("The new supply line of {} is ready.", name(force))))
            }
            Event::SupplyChanged { force, supplied, weeks } => {
                let line = match (supplied, before.force(force).is_supplied) {
                    (true, _) => Line::normal(format!("{} is in supply again.", there(force))),
                    (false, true) => Line::normal(format!("{} is out of supply.", there(force))),
                    (false, false) => {
                        Line::detail(format!("{} has gone {} without supply.", there(force), counted(weeks, "week")))
                    }
                };
                (force, line)
            }
            _ => unreachable!("the event is about orders, marches or supply"),
        };
        line.on([piece_id(force)])
    }

    fn tell_progress(&self, before: &State, force: ForceNo, link: Link, miles: u16, is_returning: bool) -> Line {
        let (way, behind) = (&self.map.ways[link], before.force(force).position.place);
        let (toward, to_go) = if is_returning { (behind, miles) } else { (way.other_end(behind), way.miles - miles) };
        let (name, to_go, toward) = (self.the_force(before, force), counted(to_go, "mile"), &self.places[toward].name);
        Line::detail(text!("{name} is {to_go} short of {toward}."))
    }
}
