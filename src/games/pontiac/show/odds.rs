//! Exact chances, worked out from the same functions as the rolls.

use std::fmt;

use crate::{
    engine::Likelihood,
    games::pontiac::{
        model::{BattleKind, State},
        play::{FACE_FOR_A_SQUALL, FACES, THROWS_OF_FOUR_DICE, bands_for},
        scenario::{Force, Pontiac, Route, Squall},
    },
};

/// So many ways out of all, in lowest terms. Unlike a [`Likelihood`], it can span several rolls. It reads as one.
#[derive(Clone, Copy)]
pub struct Odds {
    ways: u32,
    of: u32,
}

impl Odds {
    fn new(ways: u32, of: u32) -> Self {
        let (mut divisor, mut rest) = (of, ways);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { ways: ways / divisor, of: of / divisor }
    }

    fn of_one_die(passes: impl Fn(u32) -> bool) -> Self {
        Self::new((1..=FACES).filter(|&face| passes(face)).count() as u32, FACES)
    }

    /// That any band comes to one place, or resists a sortie.
    pub fn of_attack(index: u8) -> Self {
        Self::of_one_die(|face| bands_for(index, face) > 0)
    }

    /// That a quiet area goes to war in one turn.
    pub fn of_outbreak(index: u8) -> Self {
        Self::of_one_die(|face| face <= index.into())
    }

    pub fn of_squall() -> Self {
        Self::of_one_die(|face| face as i32 >= FACE_FOR_A_SQUALL)
    }

    /// The smallest attack that can come at this index, if one does.
    pub fn fewest_bands(index: u8) -> u8 {
        bands_for(index, FACES).max(1)
    }

    pub fn opposite(self) -> Self {
        Self::new(self.of - self.ways, self.of)
    }

    pub fn is_possible(self) -> bool {
        self.ways > 0
    }

    /// "75% (3 in 4)"
    pub fn exactly(self) -> String {
        if self.of == 1 { self.to_string() } else { format!("{self} ({} in {})", self.ways, self.of) }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Likelihood::new(self.ways.into(), self.of.into()).fmt(f)
    }
}

impl Pontiac {
    /// Of an attack anywhere on the route.
    pub fn risk_on(&self, state: &State, route: &Route) -> Odds {
        Odds::new(self.throws_with_an_attack(state, route), THROWS_OF_FOUR_DICE)
    }

    /// That a ship on a lake meets a squall, and that it does this harm.
    pub fn odds_of_harm(&self, harm: Squall) -> Odds {
        let (squall, faces) = (Odds::of_squall(), self.squall_table().iter().filter(|&&face| face == harm).count());
        Odds::new(squall.ways * faces as u32, squall.of * FACES)
    }

    /// For the British, by the battle table.
    pub fn odds_of_winning(&self, state: &State, kind: BattleKind, force: Force, bands: u8) -> Odds {
        Odds::new(self.winning_throws(state, kind, force, bands), FACES * FACES)
    }

    /// That a sortie ends a siege, fought or not, before its enemy is known.
    pub fn odds_of_relief(&self, state: &State, force: Force, index: u8) -> Odds {
        let wins = (1..=FACES).map(|face| match bands_for(index, face) {
            0 => FACES * FACES,
            bands => self.winning_throws(state, BattleKind::Relief, force, bands),
        });
        Odds::new(wins.sum(), FACES.pow(3))
    }

    fn winning_throws(&self, state: &State, kind: BattleKind, force: Force, bands: u8) -> u32 {
        let added: i32 = self.battle_modifiers(state, kind, force, bands).iter().map(|(value, _)| value).sum();
        let sums = (1..=FACES).flat_map(|one| (1..=FACES).map(move |other| (one + other) as i32));
        sums.filter(|sum| !self.battle_result(sum + added).is_defeat()).count() as u32
    }
}
