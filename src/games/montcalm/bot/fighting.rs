//! Choices in a battle, and at a settlement.

use super::{estimates::has_odds, goals::TURNS_OF_A_SIEGE, situation::Situation};
use crate::{
    engine::Id,
    games::montcalm::{
        model::{Battle, Command, Stage},
        scenario::{Side, Site},
    },
};

/// The odds, in percent, at which walls are not worth waiting behind, or before, and at which a fight goes on.
const OVERWHELMING_ODDS: i32 = 200;
const ODDS_TO_STORM_AT_ONCE: i32 = 500;
const ODDS_TO_FIGHT_ON: i32 = 90;

/// The hits that eliminate a unit, or a nominal garrison.
const HITS_TO_ELIMINATE: i32 = 2;

impl Situation<'_> {
    pub(super) fn battle_choice(&self, battle: Battle, actions: &[Command]) -> Command {
        let ours = self.strength_in_battle(battle, self.side);
        let theirs = self.strength_in_battle(battle, self.side.enemy());
        let is_overwhelming = has_odds(ours, theirs, OVERWHELMING_ODDS);
        let can_besiege = actions.contains(&Command::Besiege {});
        let has_time = self.turns_to_winter() >= TURNS_OF_A_SIEGE;
        let can_fight_on = actions.contains(&Command::Fight {}) && has_odds(ours, theirs, ODDS_TO_FIGHT_ON);
        match battle.stage {
            Stage::Stand => Command::Defend { inside: !is_overwhelming },
            Stage::Sortie => Command::Sortie { join: true },
            _ if can_besiege && has_time && !has_odds(ours, theirs, ODDS_TO_STORM_AT_ONCE) => Command::Besiege {},
            _ if can_fight_on => Command::Fight {},
            _ if can_besiege => Command::Besiege {},
            _ => self.safest_retreat(actions),
        }
    }

    /// A settlement that gives no shift is raided if it can be, and else is worth a massacre's risk only to its own side.
    pub(super) fn settlement_choice(&self, site: Site, actions: &[Command]) -> Command {
        let can_take = actions.contains(&Command::Capture {});
        if can_take && self.rules.worth_of_capture(self.state, site, self.side) > 0 {
            Command::Capture {}
        } else if actions.contains(&Command::Raid {}) {
            Command::Raid {}
        } else if can_take && self.rules.site(site).side == Some(self.side) {
            Command::Capture {}
        } else {
            Command::Pass {}
        }
    }

    /// A side's strength, less the share of its hits that it has already taken.
    fn strength_in_battle(&self, battle: Battle, side: Side) -> i32 {
        let pieces = self.state.fighting(battle, side);
        let full_strength = if side == self.state.side {
            self.attack_strength(pieces, battle.is_at_walls)
        } else {
            self.defence_strength(battle.place, pieces, battle.is_at_walls)
        };
        match HITS_TO_ELIMINATE * self.units_in(pieces) {
            0 => full_strength * i32::from(battle.garrison_hits) / HITS_TO_ELIMINATE,
            hits => full_strength * (hits - self.units_in(pieces & battle.hit)) / hits,
        }
    }

    /// One that ends in supply, if there is any.
    fn safest_retreat(&self, actions: &[Command]) -> Command {
        let Self { rules, state, side, .. } = *self;
        let retreats = actions.iter().filter_map(|action| match *action {
            Command::Retreat { to } => Some(to),
            _ => None,
        });
        let is_supplied = |&to: &Id| rules.source_at(state, rules.map.known(to), side).is_some();
        let to = retreats.max_by_key(is_supplied).expect("a lone choice is made without asking");
        Command::Retreat { to }
    }
}
