//! The chance that the British are not beaten, by the battle table.

use crate::games::pontiac::{
    model::{BattleKind, State},
    scenario::{Force, Place, Pontiac},
};

impl Pontiac {
    /// Before the roll for the number of bands.
    pub(super) fn odds_against_unknown(&self, state: &State, kind: BattleKind, force: Force, place: Place) -> f32 {
        let index = self.area_around(state, place).index;
        let unopposed = self.advantage(state, kind, force, 0);
        let odds = |face: u8| match index.saturating_sub(face) {
            0 => 1.0,
            bands => self.odds_with(unopposed - i32::from(bands)),
        };
        (1..=6).map(odds).sum::<f32>() / 6.0
    }

    /// All that is added to the two dice.
    pub(super) fn advantage(&self, state: &State, kind: BattleKind, force: Force, bands: u8) -> i32 {
        self.battle_modifiers(state, kind, force, bands).iter().map(|(value, _)| value).sum()
    }

    pub(super) fn odds_with(&self, advantage: i32) -> f32 {
        let ways_to_throw = |total: i32| 6 - (total - 7).abs();
        let wins = (2..=12).filter(|total| !self.battle_result(total + advantage).is_defeat());
        wins.map(ways_to_throw).sum::<i32>() as f32 / 36.0
    }
}
