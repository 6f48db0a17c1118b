//! A pending battle, and the report that says how it went.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Pontiac,
    army::Force,
    components::Means,
    map::PlaceIndex,
    rules,
    seats::Side,
    state::{Batteaux, State},
};
use crate::engine::{Id, Rule, Seat, Violation, require, tabletop::Review};

pub type BattleNumber = u16;

pub const WARRIORS_IN_A_BAND: u16 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub number: BattleNumber,
    pub kind: BattleKind,
    pub place: PlaceIndex,
    pub came_from: PlaceIndex,
    /// The seat whose order brought it on.
    pub commander: Seat,
    /// Empty while a sortie is only announced.
    pub force: Force,
    pub batteaux: Batteaux,
    pub bands: u8,
    pub review: Review<Report>,
}

/// An attack on a column, on a convoy's camp or on a ship, or a sortie against the besiegers' camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::BattleKind)]
pub enum BattleKind {
    Land,
    Batteaux,
    Ship,
    Relief,
}

/// How a battle went, before any casualties are recovered. The winner follows from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = pontiac::Report)]
pub struct Report {
    /// The British units that had casualties.
    #[schema(max_items = 128)]
    pub losses: Vec<Loss>,
    /// The Native casualties.
    #[schema(maximum = 1000)]
    pub warriors_lost: u16,
    /// The wagons destroyed in a land battle, or the batteaux in an attack on a convoy.
    #[schema(maximum = 1000)]
    pub destroyed: u16,
    /// Whether boarders took the ship, or a sortie took the camp.
    pub taken: bool,
}

/// One unit's casualties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = pontiac::Loss)]
pub struct Loss {
    pub unit: Id,
    /// The figures that fell, with the officer if he did.
    #[schema(maximum = 24)]
    pub casualties: u8,
    /// Whether a company's officer is among them.
    #[serde(default)]
    pub officer: bool,
}

impl BattleKind {
    pub fn on_the_way(means: Means) -> Self {
        match means {
            Means::Land => Self::Land,
            Means::Batteaux => Self::Batteaux,
            Means::Ship => Self::Ship,
        }
    }

    pub fn rule(self) -> &'static Rule {
        match self {
            Self::Land => &rules::LAND_BATTLE,
            Self::Batteaux => &rules::BATTEAUX_BATTLE,
            Self::Ship => &rules::SHIP_BATTLE,
            Self::Relief => &rules::SORTIE,
        }
    }
}

impl Battle {
    pub fn warriors(&self) -> u16 {
        u16::from(self.bands) * WARRIORS_IN_A_BAND
    }

    /// The wagons or batteaux at stake. Even a party with no company has one wagon.
    pub fn baggage(&self, state: &State) -> u16 {
        match self.kind {
            BattleKind::Land => (self.force & state.companies).len().max(1) as u16,
            BattleKind::Batteaux => self.batteaux.total(),
            BattleKind::Ship | BattleKind::Relief => 0,
        }
    }

    pub fn winner(&self, state: &State, report: &Report) -> Side {
        let is_native_win = match self.kind {
            BattleKind::Land | BattleKind::Batteaux => 2 * report.destroyed >= self.baggage(state),
            BattleKind::Ship => report.taken,
            BattleKind::Relief => !report.taken,
        };
        if is_native_win { Side::Native } else { Side::British }
    }
}

impl Pontiac {
    pub(super) fn check_report(&self, state: &State, battle: &Battle, report: &Report) -> Result<(), Violation> {
        let (rule, warriors, baggage) = (battle.kind.rule(), battle.warriors(), battle.baggage(state));
        require!(report.warriors_lost <= warriors, rules::REPORT, "There were only {warriors} warriors to lose.");
        if baggage == 0 {
            require!(report.destroyed == 0, rule, "This battle has no wagons or batteaux. Report `taken` instead.");
        } else {
            require!(report.destroyed <= baggage, rule, "`destroyed` can be at most {baggage} in this battle.");
            require!(!report.taken, rule, "This battle has no ship or camp to take. Report `destroyed` instead.");
        }
        let wiped_out = self.check_losses(state, battle, &report.losses)?;
        if battle.winner(state, report) == Side::British {
            require!(wiped_out != battle.force, rules::REPORT, "The British cannot win with nobody standing.");
            require!(!wiped_out.meets(self.army.ships), rules::REPORT, "A ship whose whole crew fell is `taken`.");
        } else if battle.kind == BattleKind::Ship {
            require!(report.warriors_lost < warriors, rules::REPORT, "With every warrior down, nobody took the ship.");
        }
        Ok(())
    }

    /// The units left with nobody standing, if the losses are possible.
    fn check_losses(&self, state: &State, battle: &Battle, losses: &[Loss]) -> Result<Force, Violation> {
        let (mut listed, mut wiped_out) = (Force::NONE, Force::NONE);
        for &Loss { unit: id, casualties, officer } in losses {
            let unit = self.army.index.find(id)?;
            let (figures, has_officer) = (state.units[unit].figures, state.units[unit].has_officer);
            require!(battle.force.contains(unit), rules::REPORT, "`{id}` was not in this battle.");
            require!(!listed.contains(unit), rules::REPORT, "`{id}` is listed twice. Give its casualties once.");
            require!(casualties <= figures, rules::REPORT, "`{id}` had only {figures} figures.");
            require!(has_officer || !officer, rules::REPORT, "`{id}` had no company officer to lose.");
            require!(casualties > 0 || !officer, rules::REPORT, "Count the officer of `{id}` among its casualties.");
            listed |= Force::only(unit);
            if casualties == figures {
                require!(officer == has_officer, rules::REPORT, "If all of `{id}` fell, so did its `officer`.");
                wiped_out |= Force::only(unit);
            }
        }
        Ok(wiped_out)
    }
}

impl State {
    pub fn battle(&self, number: BattleNumber) -> Option<&Battle> {
        self.battles.iter().find(|battle| battle.number == number)
    }

    pub fn battle_mut(&mut self, number: BattleNumber) -> Option<&mut Battle> {
        self.battles.iter_mut().find(|battle| battle.number == number)
    }

    pub fn remove_battle(&mut self, number: BattleNumber) {
        self.battles.retain(|battle| battle.number != number);
    }

    pub fn find_battle(&self, number: BattleNumber) -> Result<&Battle, Violation> {
        self.battle(number).ok_or_else(|| {
            let pending: Vec<BattleNumber> = self.battles.iter().map(|battle| battle.number).collect();
            rules::BATTLES.refuse(format_args!("Battle {number} is not pending. Those that are: {pending:?}."))
        })
    }
}
