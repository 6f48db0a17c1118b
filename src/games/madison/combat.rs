//! One round of combat: its strengths, its itemised modifiers and its roll.

use smallvec::SmallVec;

use super::{
    Context, Madison,
    components::{Class, CombatResult, Effect, ResultRow, TroopKind},
    event::Event,
    rules::{LAND_COMBAT, NAVAL_COMBAT},
    sets::{Unit, Units},
    side::Side,
    state::{Approach, Battle, State},
};
use crate::engine::{Roll, text};

/// Who would fight, so that the bot can weigh a battle by the same sums that decide it.
pub struct Array {
    pub battle: Battle,
    /// Every unit of each side that is on the spot.
    pub units: [Units; 2],
    pub supplied: [bool; 2],
}

pub struct Reckoning<'a> {
    pub attack: i32,
    pub defence: i32,
    pub modifiers: SmallVec<[(i32, &'a str); 12]>,
}

impl Reckoning<'_> {
    pub fn net(&self) -> i32 {
        self.modifiers.iter().map(|&(value, _)| value).sum()
    }
}

impl Madison {
    pub(super) fn roll_round(&self, battle: &Battle, cx: &mut Context<'_>) -> CombatResult {
        let state = cx.state();
        let reckoning = self.reckon(state, &self.array(state, battle));
        let Reckoning { attack, defence, .. } = reckoning;
        let (rule, dice, table) = match battle.is_naval() {
            true => (&NAVAL_COMBAT, 1, &self.tables().naval_results),
            false => (&LAND_COMBAT, 2, &self.tables().land_results),
        };
        let (round, place, has_fort) = (battle.round, &self.map.sites[battle.at].name, state.works[battle.at].fort > 0);
        let roll = Roll::new(rule, dice, 6, text!("Round {round} at {place}, {attack} against {defence}"));
        let roll = roll.modifiers(reckoning.modifiers.iter().copied());
        let result = cx.roll(roll.by(battle.attacker.seat()), |dice| {
            let result = read(table, dice.total, has_fort);
            (result, in_words(result))
        });
        cx.emit(Event::RoundFought { round, attack, defence, modifier: reckoning.net(), result });
        result
    }

    pub(super) fn array(&self, state: &State, battle: &Battle) -> Array {
        Array {
            battle: *battle,
            units: Side::BOTH.map(|side| self.units_at(state, side, battle.at)),
            supplied: Side::BOTH.map(|side| battle.is_naval() || self.supplied_places(state, side).contains(battle.at)),
        }
    }

    pub(super) fn reckon(&self, state: &State, array: &Array) -> Reckoning<'_> {
        let battle = &array.battle;
        let (mut reckoning, leaders) = match battle.is_naval() {
            true => (self.reckon_fleets(array), self.roster.naval_leaders),
            false => (self.reckon_armies(state, array), self.roster.land_leaders),
        };
        let favours = [(battle.attacker, 1), (battle.defender(), -1)];
        // madison.commanders
        for (side, sign) in favours {
            let commander = self.commander(array.units[side] & leaders).map(|unit| &self.roster.counters[unit]);
            reckoning.modifiers.extend(commander.map(|it| (sign * i32::from(it.combat), it.name.as_str())));
        }
        // madison.battle_cards
        for (side, sign) in favours {
            for card in battle.cards[side].iter().map(|card| self.card(card)) {
                if let [Effect::Combat { modifier, .. }] = card.effects[..] {
                    reckoning.modifiers.push((sign * i32::from(modifier), &card.name));
                }
            }
        }
        // madison.lead_units and madison.forts
        let class = |side: Side| battle.leads[side].map_or(Class::C, |unit| self.roster.counters[unit].class);
        let (attacking, defending) = (class(battle.attacker), class(battle.defender()));
        reckoning.modifiers.push((attacking as i32 - defending as i32, "class of the lead units"));
        if state.works[battle.at].fort > 0 && defending < Class::A {
            reckoning.modifiers.push((-1, "the fort raises the defender's class"));
        }
        reckoning
    }

    pub(super) fn commander(&self, leaders: Units) -> Option<Unit> {
        leaders.iter().max_by_key(|&unit| (self.roster.counters[unit].stars, self.roster.counters[unit].combat))
    }

    pub(super) fn best_of(&self, units: Units) -> Option<Unit> {
        units.iter().max_by_key(|&unit| self.roster.counters[unit].class)
    }

    fn reckon_armies(&self, state: &State, array: &Array) -> Reckoning<'_> {
        let (battle, tables) = (&array.battle, self.tables());
        let attackers = self.fit_to_attack(state, array.units[battle.attacker]);
        let defenders = array.units[battle.defender()] & self.roster.troops;
        // madison.supply
        let strength = |side: Side, troops| {
            let total = self.total_strength(state, troops);
            if array.supplied[side] { total } else { (total + 1) / 2 }
        };
        let fort = i32::from(state.works[battle.at].fort);
        let (attack, defence) = (strength(battle.attacker, attackers), strength(battle.defender(), defenders) + fort);
        // madison.odds
        let reached =
            tables.odds.iter().rposition(|row| attack * i32::from(row.defence) >= defence * i32::from(row.attack));
        let row = reached.unwrap_or(0);
        let mut modifiers = SmallVec::new();
        modifiers.push((tables.odds[row].modifier, self.odds_reasons[row].as_str()));
        if battle.round == 1 {
            modifiers.extend(
                (battle.approach == Approach::Amphibious).then_some((tables.modifiers.amphibious, "amphibious attack")),
            );
            modifiers.extend(self.terrain_modifier(battle, attackers, defenders));
        }
        // madison.steady_regulars
        if self.year(state).steady_regulars == Some(battle.defender())
            && defenders.meets(self.roster.of_kind(TroopKind::Regular))
            && !self.map.sites[battle.at].forest
            && fort == 0
        {
            modifiers.push((tables.modifiers.steady_regulars, "regulars defend in the clear"));
        }
        Reckoning { attack, defence, modifiers }
    }

    /// madison.terrain
    fn terrain_modifier(&self, battle: &Battle, attackers: Units, defenders: Units) -> Option<(i32, &'static str)> {
        let (values, natives) = (&self.tables().modifiers, self.roster.of_kind(TroopKind::Native));
        let (natives_attack, natives_defend) = (attackers.is_within(natives), defenders.is_within(natives));
        let (forest, crossing) = (self.map.sites[battle.at].forest, battle.approach == Approach::InvasionRoute);
        let wide = self.components.spaces[battle.at].wide_river;
        let cases = [
            (
                forest && natives_defend && !natives_attack,
                values.natives_defend_forest,
                "Native warriors hold the forest",
            ),
            (crossing && wide, values.wide_river, "invasion route over a wide river"),
            (crossing, values.invasion_route, "invasion route"),
            (
                forest && natives_attack && !natives_defend,
                values.natives_attack_forest,
                "Native warriors attack in forest",
            ),
            (forest, values.forest, "forest"),
        ];
        cases.into_iter().find(|&(applies, ..)| applies).map(|(_, value, reason)| (value, reason))
    }

    /// madison.naval_modifiers
    fn reckon_fleets(&self, array: &Array) -> Reckoning<'_> {
        let fleets =
            [array.battle.attacker, array.battle.defender()].map(|side| array.units[side] & self.roster.vessels);
        let [attack, defence] = fleets.map(|fleet| fleet.len() as i32);
        let edge = |more: i32, fewer: i32| i32::from(more > fewer) + i32::from(more >= 2 * fewer);
        let only_one_has = |kind: Units| i32::from(fleets[0].meets(kind)) - i32::from(fleets[1].meets(kind));
        let modifiers = [
            (edge(attack, defence) - edge(defence, attack), "number of vessels"),
            (only_one_has(self.roster.frigates), "frigates on one side only"),
            (only_one_has(self.roster.vessels - self.roster.small_craft), "only small craft on one side"),
        ];
        Reckoning { attack, defence, modifiers: modifiers.into_iter().collect() }
    }
}

fn read(table: &[ResultRow], total: i32, has_fort: bool) -> CombatResult {
    let row = table.iter().find(|row| total <= row.total).or(table.last());
    row.map_or(CombatResult::Exchange, |row| row.against_fort.filter(|_| has_fort).unwrap_or(row.result))
}

fn in_words(result: CombatResult) -> &'static str {
    match result {
        CombatResult::AttackerRouted => "the attacker is routed",
        CombatResult::AttackerBeaten => "the attacker is beaten",
        CombatResult::AttackerRetreats => "AR: the attacker retreats",
        CombatResult::Exchange => "EX: an exchange of losses",
        CombatResult::DefenderRetreats => "DR: the defender retreats",
        CombatResult::DefenderBeaten => "the defender is beaten",
        CombatResult::DefenderRouted => "the defender is routed",
    }
}
