//! Shooting and loading.

use super::men::Actor;
use crate::{
    engine::{Id, Resolution, Roll, Violation, require, text},
    games::skirmish::{
        model::{Cause, Command, Event, Order, Phase, Record, State},
        rulebook::{AMMUNITION, DELAY, FIRE, FIRE_RELOAD, HASTY_FIRE, MORALE, RANGE},
        scenario::{Inches, Man, Men, Side, Skirmish, distance_rounded_up, is_within},
    },
};

const ORDERS_TO_FIRE: &[Order] = &[Order::Fire, Order::FireReload, Order::Delay];
const ORDERS_TO_RELOAD: &[Order] = &[Order::FireReload, Order::Delay];

/// A shot that the rules allow.
pub struct Shot {
    man: Man,
    target: Man,
    is_hasty: bool,
    loading: Loading,
}

/// When a man who shoots also loads (`skirmish.fire_reload`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loading {
    Before,
    After,
    Never,
}

impl Loading {
    pub fn of(record: &Record, card: Order, skip_reload: bool) -> Self {
        let has_second_shot = record.shots > 1;
        if card != Order::FireReload || skip_reload {
            Self::Never
        } else if !record.loaded {
            Self::Before
        } else if has_second_shot {
            Self::After
        } else {
            Self::Never
        }
    }
}

/// Whether a shot on this card is hasty rather than aimed.
pub fn is_hasty(card: Order) -> bool {
    card != Order::Fire
}

impl Skirmish {
    /// Whom a man can shoot at on a card.
    pub fn targets(&self, state: &State, man: Man, card: Order) -> impl Iterator<Item = Man> {
        let record = &state.men[man];
        let can_fire = record.loaded || (record.can_reload() && card == Order::FireReload);
        self.enemies_within(state, man, self.fire.range).filter(move |_| can_fire)
    }

    pub(super) fn list_shots(&self, state: &State, man: Man, card: Order, actions: &mut Vec<Command>) {
        actions.extend(self.targets(state, man, card).map(|target| Command::Fire {
            man: self.men.id(man),
            target: self.men.id(target),
            skip_reload: false,
        }));
    }

    pub(super) fn check_shot(
        &self,
        state: &State,
        side: Side,
        man: Id,
        target: Id,
        skip_reload: bool,
    ) -> Result<Shot, Violation> {
        let Actor { man, card } = self.check_actor(state, side, man, ORDERS_TO_FIRE)?;
        let target = self.check_target(state, side, target, &RANGE)?;
        let (record, name) = (&state.men[man], self.name(man));
        require!(record.shots > 0, AMMUNITION, "{name} has no shots left. Pick a man who has.");

        let loading = Loading::of(record, card, skip_reload);
        if !record.loaded && loading != Loading::Before {
            let (rule, advice) = match card {
                Order::FireReload => (&FIRE_RELOAD, "Let him load first."),
                Order::Delay => (&DELAY, "He may load or move, but not also fire."),
                _ => (&FIRE, "Pick a man who is loaded."),
            };
            return Err(rule.refuse(format_args!("{name}'s weapon is empty. {advice}")));
        }

        let aim = state.men[target].at;
        require!(
            is_within(record.at, aim, self.fire.range),
            RANGE,
            "{} is {} from {name}. Pick a target within {}.",
            self.name(target),
            Inches(distance_rounded_up(record.at, aim)),
            Inches(self.fire.range)
        );
        Ok(Shot { man, target, is_hasty: is_hasty(card), loading })
    }

    pub(super) fn resolve_shot(&self, shot: Shot, cx: &mut Resolution<Self>) {
        let (man, target) = (self.men.id(shot.man), self.men.id(shot.target));
        self.resolve_pick(shot.man, cx);
        if shot.loading == Loading::Before {
            cx.emit(Event::Reloaded { man });
        }
        let hit = self.roll_to_hit(&shot, cx);
        cx.emit(Event::Fired { man, target, hasty: shot.is_hasty, hit });
        if hit {
            self.resolve_damage(shot.target, Cause::Shot, cx);
            self.resolve_morale(shot.target, &MORALE, 0, cx);
        }
        if shot.loading == Loading::After {
            cx.emit(Event::Reloaded { man });
        }
    }

    /// The highest face of a d10 that hits.
    pub fn needed_to_hit(&self, is_hasty: bool) -> i32 {
        if is_hasty { self.fire.hasty } else { self.fire.aimed }
    }

    fn roll_to_hit(&self, shot: &Shot, cx: &mut Resolution<Self>) -> bool {
        let (rule, manner) = if shot.is_hasty { (&HASTY_FIRE, "fires hastily") } else { (&FIRE, "takes aim") };
        let needed = self.needed_to_hit(shot.is_hasty);
        let (name, target) = (self.name(shot.man), self.name(shot.target));
        let purpose = text!("{name} {manner} at {target}, needing {needed} or less");
        let roll = Roll::new(rule, 1, 10, purpose).by(self.side(shot.man).seat());
        cx.passes(roll, ..=needed, "hit", "miss")
    }

    pub(super) fn list_reload(&self, state: &State, man: Man, actions: &mut Vec<Command>) {
        if state.men[man].can_reload() {
            actions.push(Command::Reload { man: self.men.id(man) });
        }
    }

    pub(super) fn check_reload(&self, state: &State, side: Side, man: Id) -> Result<Man, Violation> {
        let Actor { man, .. } = self.check_actor(state, side, man, ORDERS_TO_RELOAD)?;
        let (Record { loaded, shots, .. }, name) = (state.men[man], self.name(man));
        require!(!loaded, AMMUNITION, "{name} is already loaded. Only an empty weapon can be loaded.");
        require!(shots > 0, AMMUNITION, "{name} has no shots left to load. Pick a man who has.");
        Ok(man)
    }

    /// The men who load with no command, since their side has nothing else to pick (`skirmish.sure_loading`).
    pub(super) fn sure_loaders(&self, state: &State) -> Men {
        let Phase::Acting(phase) = state.phase else { return Men::NONE };
        if !self.revision.loads_unasked() || state.card() != Some(Order::FireReload) {
            return Men::NONE;
        }
        let ready = || self.ready(state, phase.holder(), Order::FireReload);
        let loaders: Men = ready().filter(|&man| state.men[man].can_reload()).collect();
        let has_choice = loaders.len() > usize::from(phase.men_left)
            || ready().any(|man| self.targets(state, man, Order::FireReload).next().is_some());
        if has_choice { Men::NONE } else { loaders }
    }

    pub(super) fn resolve_reload(&self, man: Man, cx: &mut Resolution<Self>) {
        self.resolve_pick(man, cx);
        cx.emit(Event::Reloaded { man: self.men.id(man) });
    }
}
