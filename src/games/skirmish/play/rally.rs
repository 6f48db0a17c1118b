//! Coming back from the Rally Zone.

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Roll, board::Point, text},
    games::skirmish::{
        model::{Cause, Event, Order, State, Status},
        rulebook::RALLY,
        scenario::{INCH, Leg, Man, Skirmish, around, distance_squared},
    },
};

pub const BOXES_LOST_BY_FAILING: u8 = 1;

/// Where a man comes back (`skirmish.return`).
enum RallyingPoint {
    BesideFriend(Point),
    WhereHeStarted,
}

impl Skirmish {
    /// The tests are simultaneous, so nobody returns beside a man who rallies on the same card.
    pub fn resolve_rally(&self, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let testing: SmallVec<[(Man, RallyingPoint); 8]> = state
            .men
            .iter()
            .filter(|(_, record)| record.status == Status::Fled && record.has_unused(Order::Rally))
            .map(|(man, _)| (man, self.rallying_point(state, man)))
            .collect();
        for (man, point) in testing {
            let rallies = self.roll_to_rally(man, cx);
            self.resolve_pick(man, cx);
            if rallies {
                self.resolve_return(man, point, cx);
            } else {
                self.resolve_loss(man, BOXES_LOST_BY_FAILING, Cause::FailedRally, cx);
            }
        }
    }

    /// The highest face of a d100 on which a man with so many boxes rallies.
    pub fn needed_to_rally(&self, boxes: u8) -> i32 {
        self.morale.rally_per_box * i32::from(boxes)
    }

    fn roll_to_rally(&self, man: Man, cx: &mut Resolution<Self>) -> bool {
        let name = self.name(man);
        let chance = self.needed_to_rally(cx.state().men[man].boxes);
        let purpose = text!("{name} tries to rally, needing {chance} or less");
        let roll = Roll::new(&RALLY, 1, 100, purpose).by(self.side(man).seat());
        cx.passes(roll, ..=chance, "he rallies", "he stays off")
    }

    /// He joins his leader, or else his commander, or else the section mate nearest to where he fled.
    fn rallying_point(&self, state: &State, man: Man) -> RallyingPoint {
        let sheet = self.men[man].sheet;
        let officers = [self.leaders[sheet]].into_iter().chain(self.commanders[sheet]);
        if let Some(officer) = officers.map(|officer| &state.men[officer]).find(|officer| officer.is_on_table()) {
            return RallyingPoint::BesideFriend(officer.at);
        }
        let mates = self.section_on_table(state, sheet).map(|mate| state.men[mate].at);
        match mates.min_by_key(|&mate| distance_squared(state.men[man].at, mate)) {
            Some(mate) => RallyingPoint::BesideFriend(mate),
            None => RallyingPoint::WhereHeStarted,
        }
    }

    fn resolve_return(&self, man: Man, point: RallyingPoint, cx: &mut Resolution<Self>) {
        let (state, start) = (cx.state(), self.men[man].figure.at);
        let near = |from, least| self.free_place(state, man, from, Leg { from, to: from }, least).unwrap_or(from);
        let at = match (point, self.revision.men_take_up_room()) {
            (RallyingPoint::BesideFriend(friend), true) => near(friend, INCH),
            (RallyingPoint::WhereHeStarted, true) => near(start, 0),
            (RallyingPoint::BesideFriend(friend), false) => self.point_beside(state, man, friend),
            (RallyingPoint::WhereHeStarted, false) => start,
        };
        cx.emit(Event::Rallied { man: self.men.id(man), at });
    }

    /// Where men take up no room: a free point an inch away that gains him no ground, or else the friend's own.
    fn point_beside(&self, state: &State, man: Man, friend: Point) -> Point {
        let is_taken = |to| state.men.values().any(|other| other.is_on_table() && other.at == to);
        let gains_enclosure = |to| self.enclosure.contains(to) && !self.enclosure.contains(friend);
        let is_free = |&to: &Point| {
            self.is_open_ground(man, Leg { from: friend, to })
                && !is_taken(to)
                && !self.is_by_an_enemy(state, man, to)
                && !gains_enclosure(to)
        };
        around(friend, INCH).into_iter().find(is_free).unwrap_or(friend)
    }
}
