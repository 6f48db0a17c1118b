//! A greedy player. It weighs each choice in tenths of a victory point, from its own hand and the public position.

mod army;
mod navy;

use std::cmp::Reverse;

use super::{
    Madison,
    combat::Array,
    command::Command,
    components::Effect,
    sets::{Card, Cards, Place, Places, Unit, Units},
    side::Side,
    state::{Approach, Battle, Force, Season, State},
};
use crate::dice::Stream;

const POINT: i32 = 10;
const STEP: i32 = 4;
const LAUNCH: i32 = 6;

struct Bot<'a> {
    game: &'a Madison,
    state: &'a State,
    side: Side,
    supplied: [Places; 2],
}

pub fn choose(game: &Madison, state: &State, side: Side, actions: &[Command], luck: &mut Stream) -> Option<Command> {
    let bot = Bot { game, state, side, supplied: Side::BOTH.map(|side| game.supplied_places(state, side)) };
    if let (Some(force), true) = (&state.force, actions.contains(&Command::Finish {})) {
        let planned = bot.fleet_order(force).or_else(|| bot.army_order(force));
        return planned.filter(|order| game.check_command(state, side, order).is_ok()).or(Some(Command::Finish {}));
    }
    let by_points =
        if actions.iter().any(|it| matches!(it, Command::PlayOperations { .. })) { bot.best_uses() } else { [0; 3] };
    // A little noise breaks ties, and keeps two games from being alike.
    actions.iter().max_by_key(|action| 2 * bot.worth(action, by_points).unwrap_or(0) + luck.below(3) as i32).cloned()
}

impl Bot<'_> {
    fn worth(&self, action: &Command, by_points: [i32; 3]) -> Option<i32> {
        let Self { game, state, side, .. } = *self;
        let operations = state.operations.as_ref();
        Some(match *action {
            Command::PlayOperations { card } => {
                let card = game.deck.get(card)?;
                let points = game.card(card).operations;
                by_points[usize::from(points) - 1] - i32::from(points) - self.worth_keeping(card)
            }
            Command::PlayEvent { card } => self.event_worth(game.deck.get(card)?, by_points[2]),
            Command::KeepForWinter {} => state.hands[side].iter().map(|card| self.worth_keeping(card)).min()?,
            Command::ActivateLeader { leader } => {
                let leader = game.roster.get(leader)?;
                self.activation_worth(state.place_of(leader)?, Some(leader), operations?.points)
            }
            Command::ActivateUnits { at } => self.activation_worth(game.map.get(at)?, None, operations?.points),
            Command::Build { vessel } => LAUNCH + game.roster.counters[game.roster.get(vessel)?].class as i32,
            Command::Restore { .. } => self.restoring_worth(operations?.points),
            Command::React { at, .. } => {
                game.total_strength(state, game.troops_at(state, side.enemy(), game.map.get(at)?)) - POINT
            }
            Command::PlayBattleCard { .. } => POINT,
            Command::LeadWith { unit } => {
                let unit = game.roster.get(unit)?;
                POINT * game.roster.counters[unit].class as i32 + if state.reduced.contains(unit) { 0 } else { STEP }
            }
            Command::Fight {} => self.standing_worth(state.battle.as_ref()?),
            Command::Retreat { to } => {
                let to = game.map.get(to)?;
                let is_safe = self.supplied[side].contains(to) && game.map.homes[side].contains(to);
                i32::from(is_safe) * STEP + game.total_strength(state, game.troops_at(state, side, to)).min(STEP)
            }
            Command::Sail { to } => self.passage_worth(state.force.as_ref()?, game.map.get(to)?),
            Command::Land {} => self.passage_worth(state.force.as_ref()?, state.force?.at),
            Command::PickUp { .. } | Command::DropOff { .. } | Command::Embark { .. } => -1000 * POINT,
            _ => 0,
        })
    }

    /// The best that a card of each operations value could do.
    fn best_uses(&self) -> [i32; 3] {
        let Self { game, state, side, .. } = *self;
        let own = game.roster.sides[side] & state.on_map;
        let mut best = [1, 2, 3].map(|points| {
            let unled = state.present[side].iter().map(|at| self.activation_worth(at, None, points)).max().unwrap_or(0);
            let building = if (own & game.roster.vessels).meets(state.reduced) { LAUNCH } else { 0 };
            if state.at_war { unled.max(building).max(self.restoring_worth(points)) } else { unled }
        });
        for leader in (own & game.roster.leaders()).iter() {
            let worth = state.place_of(leader).map_or(0, |at| self.activation_worth(at, Some(leader), 0));
            let able = best.iter_mut().skip(usize::from(game.roster.counters[leader].activation) - 1);
            able.for_each(|best| *best = worth.max(*best));
        }
        best
    }

    fn activation_worth(&self, at: Place, leader: Option<Unit>, points: u8) -> i32 {
        let force = Force::gathering(self.side, at, leader, points);
        let by_water = self.best_voyage(&force).map(|voyage| voyage.worth);
        by_water.or_else(|| self.army_plan(&force).map(|plan| plan.worth)).unwrap_or(-POINT)
    }

    fn restoring_worth(&self, points: u8) -> i32 {
        STEP * self.game.restorable(self.state, self.side).len().min(points.into()) as i32
    }

    /// What is given up by spending the card on operations, apart from an event that could be played now.
    fn worth_keeping(&self, card: Card) -> i32 {
        let deck = &self.game.deck;
        if !deck.usable_by(self.side).contains(card) {
            0
        } else if deck.winter.contains(card) {
            if self.state.turn.season() == Season::Autumn { STEP } else { 0 }
        } else if (deck.battle | deck.reaction).contains(card) {
            STEP
        } else {
            self.event_worth(card, 0).max(0)
        }
    }

    fn event_worth(&self, card: Card, best_operations: i32) -> i32 {
        let Self { game, state, side, .. } = *self;
        let worth = |effect: &Effect| {
            let units = game.affected_units(state, side, effect);
            let each = |count: u8, worth: i32| worth * units.len().min(count.into()) as i32;
            match *effect {
                Effect::Score { points } => POINT * i32::from(points),
                Effect::Activate { .. } => best_operations + STEP,
                Effect::Treaty {} => (state.score * side.sign()).signum() * 100 * POINT,
                Effect::Reinforce { .. } | Effect::Remove { .. } => each(u8::MAX, 2 * STEP),
                Effect::Wear { steps, .. } | Effect::Recover { steps } => each(steps, STEP + 1),
                Effect::Sink { vessels, .. } | Effect::Launch { vessels, .. } => each(vessels, LAUNCH + 1),
                _ => STEP * i32::from(game.would_change_something(state, side, effect)),
            }
        };
        game.card(card).effects.iter().map(worth).sum()
    }

    /// Above the worth of any retreat when the battle is not lopsided, or a valuable town is at stake.
    fn standing_worth(&self, battle: &Battle) -> i32 {
        let net = self.net_modifier(self.game.array(self.state, battle));
        let margin = if self.side == battle.attacker {
            net + 1
        } else {
            2 + i32::from(self.game.map.sites[battle.at].value > 1) - net
        };
        if margin > 0 { 2 * POINT } else { -POINT }
    }

    /// The first round's modifier if the units attacked now.
    fn prospects(&self, units: Units, at: Place, approach: Approach) -> i32 {
        let mut sides = [units; 2];
        sides[self.side.enemy()] = self.game.units_at(self.state, self.side.enemy(), at);
        self.prospects_between(sides, self.side, at, approach)
    }

    fn prospects_between(&self, units: [Units; 2], attacker: Side, at: Place, approach: Approach) -> i32 {
        let battle = Battle { at, attacker, from: at, approach, round: 1, cards: [Cards::NONE; 2], leads: [None; 2] };
        let supplied = self.supplied.map(|places| places.meets(self.game.map.sites[at].supply_links));
        self.net_modifier(Array { battle, units, supplied })
    }

    fn net_modifier(&self, mut array: Array) -> i32 {
        let (roster, battle) = (&self.game.roster, array.battle);
        array.battle.leads = Side::BOTH.map(|side| {
            let arm = array.units[side] & if battle.is_naval() { roster.vessels } else { roster.troops };
            self.game.best_of(if side == battle.attacker { arm - self.state.reduced } else { arm })
        });
        self.game.reckon(self.state, &array).net()
    }

    /// The force's units and those that it could pick up, one by one, in the order given.
    fn gather<Rank: Ord>(&self, force: &Force, wanted: Units, rank: impl Fn(Unit) -> Rank) -> Units {
        let mut others = Vec::from_iter((wanted - force.members).iter());
        others.sort_by_key(|&unit| Reverse(rank(unit)));
        let joins = |joined: Units, unit| {
            let more = joined | Units::only(unit);
            if self.game.may_pick_up(self.state, force, more).is_ok() { more } else { joined }
        };
        others.into_iter().fold(Units::NONE, joins) | (force.members & wanted)
    }

    /// The command that brings the force closer to being just these units and its leader, if it is not yet.
    fn regroup(&self, force: &Force, units: Units) -> Option<Command> {
        let (surplus, missing) = (force.members - units - Units::from_iter(force.leader), units - force.members);
        let drop_off = surplus.any().then(|| Command::DropOff { units: self.game.roster.ids(surplus) });
        drop_off.or_else(|| missing.any().then(|| Command::PickUp { units: self.game.roster.ids(missing) }))
    }
}
