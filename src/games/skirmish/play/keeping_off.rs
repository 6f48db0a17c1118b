//! How near an enemy a man may come, unless he is on CONTACT.

use smallvec::SmallVec;

use crate::{
    engine::{Violation, board::Point, require},
    games::skirmish::{
        model::State,
        rulebook::{BREAK_AWAY, KEEP_OFF},
        scenario::{Inches, Leg, Man, Skirmish, distance_squared, is_nearer, is_within, square, toward},
    },
};

/// Where one straight leg can take a man. It holds only the enemies near enough to matter, so that
/// many legs can be tried cheaply.
pub struct Leeway {
    pub from: Point,
    pub length: i32,
    keep_off: i32,
    pub enemies: SmallVec<[Point; 16]>,
    room: i32,
    /// The men of either side whose room he must respect.
    neighbours: SmallVec<[Point; 16]>,
}

impl Leeway {
    pub fn can_reach(&self, to: Point) -> bool {
        is_within(self.from, to, self.length) && self.is_clear(Leg { from: self.from, to }) && self.has_room_at(to)
    }

    /// `skirmish.room`. A man may always stay where he is.
    pub(super) fn has_room_at(&self, to: Point) -> bool {
        to == self.from || !self.neighbours.iter().any(|&other| is_nearer(to, other, self.room))
    }

    pub(super) fn is_clear(&self, leg: Leg) -> bool {
        !self.enemies.iter().any(|&enemy| self.is_barred_by(enemy, leg))
    }

    pub fn is_barred_by(&self, enemy: Point, leg: Leg) -> bool {
        is_too_near(leg, enemy, self.keep_off)
    }

    /// As far toward `goal` as the length, the enemy and the room let him go.
    pub fn farthest_toward(&self, goal: Point) -> Point {
        let leg = Leg { from: self.from, to: toward(self.from, goal, self.length) };
        let mut backward = (1..=leg.last_clear_step(|part| self.is_clear(part))).rev().map(|step| leg.cut(step));
        backward.find(|&part| self.has_room_at(part.to) && self.is_clear(part)).map_or(self.from, |part| part.to)
    }
}

impl Skirmish {
    pub fn leeway_from(&self, state: &State, man: Man, from: Point, length: i32) -> Leeway {
        let others = self.others(state, man).map(|other| state.men[other].at);
        Leeway {
            neighbours: others.filter(|&at| is_nearer(from, at, length + self.room.distance)).collect(),
            ..self.leeway_among(self.enemies(state, man).map(|enemy| state.men[enemy].at), from, length)
        }
    }

    /// It takes no account of room.
    pub fn leeway_among(&self, enemies: impl Iterator<Item = Point>, from: Point, length: i32) -> Leeway {
        let keep_off = self.movement.keep_off;
        let enemies = enemies.filter(|&at| is_within(from, at, length + keep_off)).collect();
        Leeway { from, length, keep_off, enemies, room: self.room.distance, neighbours: SmallVec::new() }
    }

    pub(super) fn check_keeping_off(&self, state: &State, man: Man, leg: Leg) -> Result<(), Violation> {
        let keep_off = self.movement.keep_off;
        let is_in_the_way = |&enemy: &Man| is_too_near(leg, state.men[enemy].at, keep_off);
        let Some(enemy) = self.enemies(state, man).find(is_in_the_way) else { return Ok(()) };

        let began_clear = !is_nearer(leg.from, state.men[enemy].at, keep_off);
        let (name, enemy, limit) = (self.name(man), self.name(enemy), Inches(keep_off));
        require!(began_clear, BREAK_AWAY, "{name} is already within {limit} of {enemy}. He may only move away.");
        Err(KEEP_OFF.refuse(format_args!("That path takes {name} too near {enemy}. Stay at least {limit} off.")))
    }
}

/// A man who is already inside the limit may come no nearer than he is (`skirmish.break_away`).
fn is_too_near(leg: Leg, enemy: Point, keep_off: i32) -> bool {
    leg.passes_nearer(enemy, square(keep_off).min(distance_squared(leg.from, enemy)))
}
