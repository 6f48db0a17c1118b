//! The questions that the rules ask of a game's revision. Each names the rule that it bears on.

use super::first_wording;
use crate::engine::{Rule, revision::differences};

#[derive(Clone, Copy)]
pub struct Revision(pub u32);

impl Revision {
    /// The rule as this revision words it.
    pub fn wording(self, rule: &'static Rule) -> &'static Rule {
        let earlier = if self.0 == 1 { first_wording::ALL } else { &[] };
        earlier.iter().find(|old| old.id == rule.id).unwrap_or(&rule)
    }
}

// The sea and the lakes.
differences! {
    since 2:
    /// `war1812.naval_plans`
    seals_naval_plans;
    /// `war1812.sortie`: the fleet that breaks the blockade takes that month's prizes.
    lets_victors_take_prizes;
    /// `war1812.sortie`: a fleet to which a lake is closed cannot be brought to action.
    has_harbours;
    /// `war1812.battle_points`: beating blockaders scores the least that a battle can.
    discounts_blockaders;
    /// `war1812.sea_losses`
    makes_blockade_breakers_pay;
    /// `war1812.privateers`
    counts_privateers_by_the_month;
}

// Supply.
differences! {
    since 2:
    /// `war1812.forage`
    shares_forage;
    /// `war1812.supply`: between two places, a force can be fed from either.
    has_lines_from_ahead;
    /// `war1812.supply_line`: an enemy on a force's own road cuts its line.
    cuts_lines_close_behind;
    /// `war1812.supply_line`
    mends_lines_unasked;
    /// `war1812.hunger`
    refuses_idle_loss_choices;
}

// Forces and their orders.
differences! {
    since 2:
    /// `war1812.forces`: a detachment keeps its orders, and a merger its hunger and couriers.
    keeps_burdens_in_regrouping;
    /// `war1812.boats`
    limits_berths;
    /// `war1812.couriers`: an order voids those sent before it.
    dates_orders;
    /// `war1812.raid`
    raids_only_the_enemy;
    /// `war1812.home_guard`
    has_home_guards;
}

// Battles.
differences! {
    since 2:
    /// `war1812.ambush`
    tries_stratagems_unasked;
    /// `war1812.battle_points`: a handful of men cannot win a great victory.
    limits_upsets;
    /// `war1812.combat`: no man is lost in rounding each unit's share.
    shares_losses_exactly;
    /// `war1812.retreat`: the end of one is not told as reaching an objective.
    tells_of_withdrawals;
}

// Commanders and musters.
differences! {
    since 2:
    /// `war1812.upgrade`: the American +2 stops after 1814.
    ends_the_american_bonus;
    /// `war1812.upgrade`
    rolls_safe_upgrades_unasked;
    /// `war1812.planning`
    skips_empty_musters;
    /// `war1812.training`: a regiment that is ready in winter rolls for attrition.
    ends_training_before_winter;
    /// `war1812.free_battery`
    gives_militia_batteries;
}

// The umpire, the record and the scenario.
differences! {
    since 2:
    /// `war1812.correction`: a new rating is no upgrade, a moved force drops its task, and a lost yard its hull.
    has_tidy_corrections;
    /// Rolls name things by their titles, and not by their numbers.
    stores_titles;
    /// A scenario gives every component a name.
    requires_names;
}
