//! Morale, flight and rally.

use smallvec::SmallVec;

use super::{
    Cx, Skirmish,
    event::{Cause, Event},
    geometry::{INCH, Leg, around, distance_squared, nearest_whole_inches, square},
    rules::RALLY,
    state::{Order, State, Status},
};
use crate::engine::{Roll, Rule, board::Point, text};

impl Skirmish {
    /// The morale or post-melee test, as `rule` says. The allies' distances go on the die rather than
    /// come off the level, which is the same test and lets the record itemise them.
    pub(super) fn test_morale(&self, man: usize, rule: &'static Rule, cx: &mut Cx<'_>) {
        if !cx.state().men[man].is_on_table() {
            return;
        }
        let allies = &self.allies(cx.state(), man);
        let points = self.components.morale.worth * (1 + allies.len() as i32);
        let level = points - allies.iter().map(|&(_, inches)| inches).sum::<i32>();
        let company = std::fmt::from_fn(|f| match allies[..] {
            [] => f.write_str("alone"),
            [(only, _)] => write!(f, "with {}", self.name(only)),
            [(first, _), (second, _), ..] => write!(f, "with {} and {}", self.name(first), self.name(second)),
        });
        let name = self.name(man);
        let mut roll = Roll::new(rule, 1, 100, text!("{name} tests morale {company}, needing {points} or less"));
        for (&(_, inches), reason) in allies.iter().zip(["inches to the first ally", "inches to the second ally"]) {
            roll = roll.modifier(inches, reason);
        }
        let stands = cx.roll(roll.by(self.side(man).seat()), |dice| {
            let stands = dice.total <= points;
            (stands, text!("he {} at morale level {level}", if stands { "stands" } else { "flees" }))
        });
        if !stands {
            // `skirmish.flight`
            cx.emit(Event::Fled { man: self.id(man) });
        }
    }

    /// Whom a man calls on, with their distances in inches (`skirmish.allies`).
    fn allies(&self, state: &State, man: usize) -> SmallVec<[(usize, i32); 2]> {
        let at = state.men[man].at;
        let mut friends: SmallVec<[usize; 16]> =
            self.on_table(state, self.side(man)).filter(|&friend| friend != man).collect();
        friends.sort_by_key(|&friend| distance_squared(at, state.men[friend].at));
        let nearest = friends.into_iter().take(2).map(|ally| (ally, nearest_whole_inches(at, state.men[ally].at)));
        nearest.filter(|&(_, inches)| inches < self.components.morale.worth).collect()
    }

    /// The tests are simultaneous, so nobody returns beside a man who rallies on the same card.
    pub(super) fn rally(&self, cx: &mut Cx<'_>) {
        let state = cx.state();
        let is_testing = |&man: &usize| {
            let record = &state.men[man];
            record.status == Status::Fled && record.order == Some(Order::Rally) && !record.done
        };
        let testing: SmallVec<[(usize, Option<Point>); 8]> =
            (0..state.men.len()).filter(is_testing).map(|man| (man, self.rallying_point(state, man))).collect();
        for (man, beside) in testing {
            let (name, chance) =
                (self.name(man), self.components.morale.rally_per_box * i32::from(cx.state().men[man].boxes));
            let roll = Roll::new(&RALLY, 1, 100, text!("{name} tries to rally, needing {chance} or less"));
            let rallies = cx.roll(roll.by(self.side(man).seat()), |dice| {
                if dice.total <= chance { (true, "he rallies") } else { (false, "he stays off") }
            });
            cx.emit(Event::ManPicked { man: self.id(man) });
            if rallies {
                let at = beside.map_or(self.figure(man).at, |friend| self.place_beside(cx.state(), man, friend));
                cx.emit(Event::Rallied { man: self.id(man), at });
            } else {
                self.lose_boxes(man, 1, Cause::FailedRally, cx);
            }
        }
    }

    /// Where the friend stands whom a rallied man joins (`skirmish.return`).
    fn rallying_point(&self, state: &State, man: usize) -> Option<Point> {
        let section = self.roster[man].section;
        let leader = self.man_index.get(self.section(man).leader).filter(|&leader| state.men[leader].is_on_table());
        let distance = |&mate: &usize| distance_squared(state.men[man].at, state.men[mate].at);
        leader.or_else(|| self.section_on_table(state, section).min_by_key(distance)).map(|friend| state.men[friend].at)
    }

    /// A free point an inch away that gains him no terrain and crowds no enemy, or else the friend's own.
    fn place_beside(&self, state: &State, man: usize, friend: Point) -> Point {
        let limit = square(self.components.movement.keep_off);
        let is_free = |&to: &Point| {
            self.table.contains(to)
                && !state.men.iter().any(|other| other.is_on_table() && other.at == to)
                && self.enemies(state, man).all(|enemy| distance_squared(to, state.men[enemy].at) >= limit)
                && self.obstacles(man, Leg { from: friend, to }).next().is_none()
                && (self.enclosure_shape().contains(friend) || !self.enclosure_shape().contains(to))
        };
        around(friend, INCH).into_iter().find(is_free).unwrap_or(friend)
    }
}
