//! A bot that campaigns, besieges, raids and winters its troops. It keeps no plan between
//! commands: each force works out again where it would do most good.

mod distances;
mod goals;
mod strength;

pub use distances::Distances;

use self::goals::{Goal, Plan};
use super::{
    Montcalm,
    command::Command,
    components::UnitKind,
    routes::Traveller,
    state::{Battle, Force, Stage, State, Step, Task},
    terms::{Piece, Pieces, Place, Side, Site},
};
use crate::dice::Stream;

struct Bot<'a> {
    rules: &'a Montcalm,
    state: &'a State,
    side: Side,
    distances: &'a Distances,
}

/// Below this worth, an activation is better spent on an alliance, or not at all.
const WORTH_AN_ACTIVATION: i32 = 10;

pub fn choose(rules: &Montcalm, state: &State, actions: &[Command], luck: &mut Stream) -> Option<Command> {
    let distances = rules.distances.get_or_init(|| Distances::new(rules));
    let bot = Bot { rules, state, side: rules.awaited(state)?, distances };
    let wish = match (state.task, state.step) {
        (Task::Moving(force), _) => bot.lead(force, actions),
        (Task::Battle(battle), _) => bot.fight(battle, actions),
        (Task::Settlement(_), _) => actions.iter().find(|action| matches!(action, Command::Capture {})).cloned(),
        (_, Step::Command) => Some(Command::Roll {}),
        (_, Step::Reinforcement | Step::Interphase) => best(actions, luck, |action| bot.worth_of_placement(action)),
        _ => bot.activate(actions, luck),
    };
    wish.or_else(|| actions.first().cloned())
}

/// The action of most worth, with a little luck to tell near equals apart.
fn best(actions: &[Command], luck: &mut Stream, worth: impl Fn(&Command) -> Option<i32>) -> Option<Command> {
    let scored = actions.iter().filter_map(|action| Some((worth(action)? + luck.below(4) as i32, action)));
    scored.max_by_key(|&(worth, _)| worth).map(|(_, action)| action.clone())
}

impl Bot<'_> {
    fn activate(&self, actions: &[Command], luck: &mut Stream) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        let choice = best(actions, luck, |action| match *action {
            Command::Activate { piece, with: None } => {
                let lead = rules.roster.piece(piece)?;
                Some(self.plan(state.place_of(lead)?, self.muster(lead)?)?.worth)
            }
            Command::Ally { tribe, at } => self.worth_of_alliance(rules.roster.piece(tribe)?, rules.atlas.place(at)?),
            Command::Ship { piece, to } => self.worth_of_shipment(rules.roster.piece(piece)?, rules.atlas.place(to)?),
            Command::Pass {} if state.step == Step::Alliance => Some(-WORTH_AN_ACTIVATION),
            Command::Pass {} => Some(WORTH_AN_ACTIVATION),
            _ => None,
        })?;
        let Command::Activate { piece, .. } = choice else { return Some(choice) };
        let lead = rules.roster.piece(piece)?;
        Some(Command::Activate { piece, with: Some(rules.roster.ids(self.muster(lead)? - Pieces::only(lead))) })
    }

    /// The force that a piece would set out with, after leaving the guard that its site needs.
    fn muster(&self, lead: Piece) -> Option<Pieces> {
        let (rules, place) = (self.rules, self.state.place_of(lead)?);
        let mut force = rules.usual_force(self.state, lead);
        for _ in 0..self.shortfall(place, force) {
            let spare = force & (rules.roster.units - rules.roster.natives() - Pieces::only(lead));
            match rules.roster.weakest(spare) {
                Some(guard) => force.set(guard, false),
                None if (rules.roster.units - rules.roster.natives()).contains(lead) => return None,
                None => break,
            }
        }
        Some(force)
    }

    fn lead(&self, force: Force, actions: &[Command]) -> Option<Command> {
        let listed = |command: Command| actions.contains(&command).then_some(command);
        let id = |site| self.rules.atlas.get(self.rules.place_of(site)).id;
        let order = match (force.spent == 0).then(|| self.plan(force.place, force.pieces)).flatten() {
            Some(Plan { goal: Goal::Attack, .. }) => listed(Command::Attack {}),
            Some(Plan { goal: Goal::Sail(site), .. }) => listed(Command::Sail { to: id(site) }),
            Some(Plan { goal: Goal::Invade(site), .. }) => listed(Command::Invade { to: id(site) }).or_else(|| {
                let is_too_large = (force.pieces & self.rules.roster.units).count()
                    > self.rules.components.movement.landing_units.into();
                let spare = self.rules.roster.weakest(force.pieces).filter(|_| is_too_large)?;
                listed(Command::Detach { piece: self.rules.id_of(spare) })
            }),
            Some(Plan { goal: Goal::March(site), .. }) => self.step_toward(force, site, actions),
            None => None,
        };
        let is_exposed = self.threat_near(force.place) > 0;
        order.or_else(|| listed(Command::Disembark {}).filter(|_| is_exposed)).or(Some(Command::Halt {}))
    }

    fn step_toward(&self, force: Force, site: Site, actions: &[Command]) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        let is_hungry = (force.pieces & (rules.roster.units - rules.roster.natives())).count() > 1;
        let remaining = |place: Place| {
            let hunger =
                is_hungry && rules.source_at(state, place, self.side).is_none() && place != rules.place_of(site);
            self.distance(force.pieces, place, site) + if hunger { 3 } else { 0 }
        };
        let stops = Traveller::new(rules, state, force).explore();
        let safe = stops[1..]
            .iter()
            .filter(|stop| stop.place == rules.place_of(site) || !rules.ends_a_move(state, stop.place));
        let nearest = safe.min_by_key(|stop| (remaining(stop.place), stop.cost))?;
        let is_progress =
            self.distance(force.pieces, nearest.place, site) < self.distance(force.pieces, force.place, site);
        let to = rules.atlas.get(nearest.place).id;
        let on_foot = actions.contains(&Command::Move { to, via: None, on_foot: true });
        is_progress.then_some(Command::Move { to, via: None, on_foot })
    }

    fn fight(&self, battle: Battle, actions: &[Command]) -> Option<Command> {
        let (rules, state) = (self.rules, self.state);
        let [attackers, defenders] = [state.side, state.side.enemy()].map(|side| battle.fighting(state, side));
        let wounded = |strength: i32, pieces: Pieces| {
            let steps = 2 * (pieces & rules.roster.units).count() as i32;
            if steps == 0 {
                strength * i32::from(battle.garrison) / 2
            } else {
                strength * (steps - (pieces & battle.hit).count() as i32) / steps
            }
        };
        let attack = wounded(self.attack_strength(attackers, battle.walls), attackers);
        let defence = wounded(self.defence_strength(battle.place, defenders, battle.walls), defenders);
        let (ours, theirs) = if self.side == state.side { (attack, defence) } else { (defence, attack) };
        let retreat = || {
            let safety = |action: &&Command| match **action {
                Command::Retreat { to } => {
                    rules.atlas.place(to).map(|place| 1 + u8::from(rules.source_at(state, place, self.side).is_some()))
                }
                _ => None,
            };
            actions.iter().filter(|action| safety(action).is_some()).max_by_key(safety).cloned()
        };
        let can_besiege = actions.contains(&Command::Besiege {}) && self.turns_to_winter() >= 2;
        match battle.stage {
            Stage::Stand => Some(Command::Defend { inside: ours < 2 * theirs }),
            Stage::Sortie => Some(Command::Sortie { join: true }),
            _ if can_besiege && ours < 2 * theirs => Some(Command::Besiege {}),
            _ if 10 * ours >= 9 * theirs && actions.contains(&Command::Fight {}) => Some(Command::Fight {}),
            _ => actions.iter().find(|action| matches!(action, Command::Besiege {})).cloned().or_else(retreat),
        }
    }

    fn worth_of_alliance(&self, tribe: Piece, at: Place) -> Option<i32> {
        let (needs, modifiers) = self.rules.alliance_terms(self.state, tribe);
        let chance = (11 - needs + modifiers.iter().map(|(value, _)| value).sum::<i32>()).clamp(0, 10);
        let has_prospects = self.plan(at, Pieces::only(tribe)).map_or(0, |plan| plan.worth / 8);
        (chance > 0).then_some(2 * chance + has_prospects.min(6))
    }

    /// Ships a stray unit to a port that needs a guard, or to a leader who has room for it.
    fn worth_of_shipment(&self, piece: Piece, to: Place) -> Option<i32> {
        let (rules, state) = (self.rules, self.state);
        let from = state.place_of(piece)?;
        let is_stray = rules.roster.units.contains(piece)
            && self.room_at(from) < 0
            && self.shortfall(from, Pieces::only(piece)) == 0;
        let is_wanted = self.shortfall(to, Pieces::NONE) > 0 || self.room_at(to) > 0 && self.turns_to_winter() > 0;
        (is_stray && is_wanted).then_some(WORTH_AN_ACTIVATION + 4)
    }

    fn worth_of_placement(&self, action: &Command) -> Option<i32> {
        let &Command::Place { piece, at } = action else { return None };
        let (rules, state) = (self.rules, self.state);
        let (piece, place) = (rules.roster.piece(piece)?, rules.atlas.place(at)?);
        let site = rules.site_at(state, place)?;
        let units = rules.units_at(state, place, self.side).count() as i32;
        let forts = state.held[self.side.enemy()].iter();
        let to_the_front = forts.map(|target| self.distance(Pieces::NONE, place, target)).min().unwrap_or(0);
        let is_staging_port = self.landing_targets(site).any();
        let nearness = if is_staging_port { 0 } else { -to_the_front / 3 };
        Some(match rules.roster.get(piece).kind {
            None if units == 0 => nearness - 30,
            None => nearness + 6 * (-self.room_at(place)).max(0) + 2 * units,
            Some(kind) if self.shortfall(place, Pieces::NONE) > 0 => {
                10 * i32::from(rules.site(site).value) + if kind == UnitKind::Militia { 12 } else { 0 }
            }
            Some(_) => nearness + if self.room_at(place) > 0 { 12 } else { 0 } + units.min(5),
        })
    }
}
