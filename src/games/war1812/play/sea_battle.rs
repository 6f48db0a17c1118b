//! A naval battle by the dice.

use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Report, State},
        rulebook::SEA_BATTLE,
        scenario::{Side, War1812, Waters},
    },
};

pub const GUNS_PER_POINT_OF_SCORE: u32 = 10;

impl War1812 {
    pub(super) fn roll_sea_battle(&self, waters: Waters, cx: &mut Resolution<Self>) -> Report {
        let scores = Side::BOTH.map(|side| self.roll_fleet(side, waters, cx));
        self.sea_report(cx.state(), waters, Side::with_higher(scores))
    }

    /// One side's score.
    fn roll_fleet(&self, side: Side, waters: Waters, cx: &mut Resolution<Self>) -> i32 {
        let state = cx.state();
        let is_away = state.battle().is_admiral_away(side);
        let initiative = if is_away { 0 } else { self.admirals_score(state, side, waters) };
        let (name, fleet) = (&self.waters[waters].name, side.adjective());
        let roll = Roll::new(&SEA_BATTLE, 1, 6, text!("{name}: the {fleet} fleet fights"))
            .by(side.seat())
            .modifier(self.guns_score(state, side, waters), "one for every ten guns")
            .modifier(initiative, "initiative");
        cx.total(roll, "scores ", "")
    }

    pub fn guns_score(&self, state: &State, side: Side, waters: Waters) -> i32 {
        (self.guns(state, side, waters) / GUNS_PER_POINT_OF_SCORE) as i32
    }

    /// His initiative. A fleet with no commander scores nothing for one.
    pub fn admirals_score(&self, state: &State, side: Side, waters: Waters) -> i32 {
        self.admiral(state, side, waters).map_or(0, |admiral| admiral.initiative.into())
    }

    /// war1812.sea_losses: the loser loses its heaviest ship. Blockaders have none to lose, but they
    /// take the heaviest of a fleet that beats them, unless it is the only one.
    pub(super) fn sea_report(&self, state: &State, waters: Waters, winner: Option<Side>) -> Report {
        let mut report = Report { winner, ..Report::default() };
        if let Some(winner) = winner {
            let breaks_out = winner == Side::Us && self.sets.coasts.contains(waters);
            let pays = breaks_out
                && self.revision.makes_blockade_breakers_pay()
                && self.fleet(state, winner, waters).count() > 1;
            let heaviest =
                self.fleet(state, if pays { winner } else { winner.enemy() }, waters).max_by_key(|ship| ship.guns);
            report.ships_lost.extend(heaviest.map(|ship| ship.number));
        }
        report
    }
}
