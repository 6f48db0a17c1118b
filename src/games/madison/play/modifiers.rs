//! The strengths and the itemised modifiers of a round, in the Play Book's order.

use smallvec::{SmallVec, smallvec};

use crate::games::madison::{
    model::{Approach, Battle, State},
    scenario::{Class, Effect, Madison, Side, Unit, Units},
};

pub const FORT_RAISES_CLASS: i32 = -1;
pub const MORE_HULLS: i32 = 1;
pub const TWICE_THE_HULLS: i32 = 2;
/// For having the only frigates, and again for the only vessels larger than a schooner.
pub const HEAVIER_VESSELS: i32 = 1;

/// Who would fight, so that the bot can weigh a battle by the same sums that decide it.
pub struct Lineup {
    pub battle: Battle,
    /// Every unit of each side that is on the spot.
    pub units: [Units; 2],
    pub is_supplied: [bool; 2],
}

/// What is added to the attacker's roll, and why, as a [`Roll`](crate::engine::Roll) takes it.
type Modifier<'a> = (i32, &'a str);

pub struct Reckoning<'a> {
    pub attack: i32,
    pub defence: i32,
    pub modifiers: SmallVec<[Modifier<'a>; 12]>,
}

impl Reckoning<'_> {
    pub fn net_modifier(&self) -> i32 {
        self.modifiers.iter().map(|&(value, _)| value).sum()
    }
}

impl Madison {
    /// For the battle that is under way. Fleets need no supply.
    pub fn lineup(&self, state: &State) -> Lineup {
        let battle = *state.battle();
        let is_supplied = |side| battle.is_naval() || self.supplied_places(state, side).contains(battle.at);
        let laid_up = if self.is_in_port(&battle) { state.reduced } else { Units::NONE };
        Lineup {
            battle,
            units: Side::BOTH.map(|side| self.units_at(state, side, battle.at) - laid_up),
            is_supplied: Side::BOTH.map(is_supplied),
        }
    }

    pub fn reckoning(&self, state: &State, lineup: &Lineup) -> Reckoning<'_> {
        let battle = &lineup.battle;
        let (mut reckoning, leaders) = if battle.is_naval() {
            (self.naval_reckoning(lineup), self.roster.naval_leaders)
        } else {
            (self.land_reckoning(state, lineup), self.roster.land_leaders)
        };
        let modifiers = &mut reckoning.modifiers;
        let sides = [battle.attacker, battle.defender()];
        let in_favour_of = |side: Side, value: u8| {
            if side == battle.attacker { i32::from(value) } else { -i32::from(value) }
        };

        for side in sides {
            if let Some(commander) = self.commander(lineup.units[side] & leaders) {
                let commander = &self.units[commander];
                modifiers.push((in_favour_of(side, commander.combat), &commander.name));
            }
        }
        for side in sides {
            for card in battle.cards[side].iter().map(|card| &self.cards[card]) {
                let [Effect::Combat { modifier, .. }] = card.effects[..] else {
                    unreachable!("only a battle card is played in a battle")
                };
                modifiers.push((in_favour_of(side, modifier), &card.name));
            }
        }
        // In a battle that the bot only imagines, a side may have nobody to lead.
        let lead_class = |side: Side| battle.leads[side].map_or(Class::C, |unit| self.units[unit].class);
        let [attacking, defending] = sides.map(lead_class);
        modifiers.push((attacking.grade() - defending.grade(), "class of the lead units"));
        if state.works[battle.at].fort > 0 && defending < Class::A {
            modifiers.push((FORT_RAISES_CLASS, "the fort raises the defender's class"));
        }
        reckoning
    }

    /// The senior of these leaders, and of equals the ablest.
    pub fn commander(&self, leaders: Units) -> Option<Unit> {
        leaders.iter().max_by_key(|&leader| (self.units[leader].stars, self.units[leader].combat))
    }

    pub fn best_in_class(&self, units: Units) -> Option<Unit> {
        units.iter().max_by_key(|&unit| self.units[unit].class)
    }

    fn land_reckoning(&self, state: &State, lineup: &Lineup) -> Reckoning<'_> {
        let (battle, values) = (&lineup.battle, &self.tables.modifiers);
        let attackers = self.fit_to_attack(state, lineup.units[battle.attacker]);
        let defenders = lineup.units[battle.defender()] & self.roster.troops;
        let strength = |side: Side, troops| {
            let full = self.total_strength(state, troops);
            let half_rounded_up = (full + 1) / 2;
            if lineup.is_supplied[side] { full } else { half_rounded_up }
        };
        let fort = i32::from(state.works[battle.at].fort);
        let attack = strength(battle.attacker, attackers);
        let defence = strength(battle.defender(), defenders) + fort;

        let worst_odds = &self.odds[0];
        let reached = self.odds.iter().rfind(|odds| odds.is_reached_by(attack, defence));
        let odds = reached.unwrap_or(worst_odds);
        let mut modifiers: SmallVec<_> = smallvec![(odds.modifier, odds.reason.as_str())];

        if !battle.has_been_fought() {
            if battle.approach == Approach::Amphibious {
                modifiers.push((values.amphibious, "amphibious attack"));
            }
            modifiers.extend(self.terrain_modifier(battle, attackers, defenders));
        }
        let is_steady = self.year_row(state.turn).steady_regulars == Some(battle.defender());
        let is_in_the_clear = !self.places[battle.at].is_forest && fort == 0;
        if is_steady && is_in_the_clear && defenders.meets(self.roster.regulars) {
            modifiers.push((values.steady_regulars, "regulars defend in the clear"));
        }
        Reckoning { attack, defence, modifiers }
    }

    /// Only the first that fits applies.
    fn terrain_modifier(&self, battle: &Battle, attackers: Units, defenders: Units) -> Option<Modifier<'static>> {
        let (values, site) = (&self.tables.modifiers, &self.places[battle.at]);
        let natives_attack = attackers.is_within(self.roster.natives);
        let natives_defend = defenders.is_within(self.roster.natives);
        let is_crossing = battle.approach == Approach::InvasionRoute;
        if site.is_forest && natives_defend && !natives_attack {
            Some((values.natives_defend_forest, "Native warriors hold the forest"))
        } else if is_crossing && site.has_wide_river {
            Some((values.wide_river, "invasion route over a wide river"))
        } else if is_crossing {
            Some((values.invasion_route, "invasion route"))
        } else if site.is_forest && natives_attack && !natives_defend {
            Some((values.natives_attack_forest, "Native warriors attack in forest"))
        } else if site.is_forest {
            Some((values.forest, "forest"))
        } else {
            None
        }
    }

    fn naval_reckoning(&self, lineup: &Lineup) -> Reckoning<'_> {
        let (roster, battle) = (&self.roster, &lineup.battle);
        let attackers = lineup.units[battle.attacker] & roster.vessels;
        let defenders = lineup.units[battle.defender()] & roster.vessels;
        let (attack, defence) = (attackers.count().cast_signed(), defenders.count().cast_signed());
        let numbers = edge_in_hulls(attack, defence) - edge_in_hulls(defence, attack);
        let edge_in = |kind: Units| match (attackers.meets(kind), defenders.meets(kind)) {
            (true, false) => HEAVIER_VESSELS,
            (false, true) => -HEAVIER_VESSELS,
            (true, true) | (false, false) => 0,
        };
        let modifiers = smallvec![
            (numbers, "number of vessels"),
            (edge_in(roster.frigates), "frigates on one side only"),
            (edge_in(roster.vessels - roster.small_craft), "only small craft on one side"),
        ];
        Reckoning { attack, defence, modifiers }
    }
}

fn edge_in_hulls(ours: i32, theirs: i32) -> i32 {
    if ours <= theirs {
        0
    } else if ours < 2 * theirs {
        MORE_HULLS
    } else {
        TWICE_THE_HULLS
    }
}
