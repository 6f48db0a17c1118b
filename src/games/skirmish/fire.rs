//! Shooting and loading.

use super::{
    Cx, Skirmish,
    command::Command,
    event::{Cause, Event},
    geometry::{Inches, distance_rounded_up, within},
    rules::{AMMUNITION, DELAY, FIRE, FIRE_RELOAD, HASTY_FIRE, MORALE, RANGE},
    state::{Order, State},
};
use crate::engine::{Id, Roll, Violation, require, text};

impl Skirmish {
    pub(super) fn check_fire(&self, state: &State, man: usize, target: Id, skip_reload: bool) -> Result<(), Violation> {
        let target = self.enemy(state, man, target, &RANGE)?;
        let (record, name) = (&state.men[man], self.name(man));
        require!(record.shots > 0, AMMUNITION, "{name} has no shots left. Pick a man who has.");
        match state.card() {
            _ if record.loaded => {}
            Some(Order::FireReload) => {
                require!(
                    !skip_reload,
                    FIRE_RELOAD,
                    "{name}'s weapon is empty. Leave out `skip_reload`, and he loads first."
                );
            }
            Some(Order::Delay) => {
                return Err(
                    DELAY.refuse(format_args!("{name}'s weapon is empty. He may load or move, but not also fire."))
                );
            }
            _ => return Err(FIRE.refuse(format_args!("{name}'s weapon is empty. Pick a man who is loaded."))),
        }
        let (at, range) = (state.men[target].at, self.components.fire.range);
        require!(
            within(record.at, at, range),
            RANGE,
            "{} is {} from {name}. Pick a target within {}.",
            self.name(target),
            Inches(distance_rounded_up(record.at, at)),
            Inches(range)
        );
        Ok(())
    }

    pub(super) fn check_reload(&self, state: &State, man: usize) -> Result<(), Violation> {
        let (record, name) = (&state.men[man], self.name(man));
        require!(!record.loaded, AMMUNITION, "{name} is already loaded. Only an empty weapon can be loaded.");
        require!(record.shots > 0, AMMUNITION, "{name} has no shots left to load. Pick a man who has.");
        Ok(())
    }

    /// Whom a man can shoot at on the card that is up.
    pub(super) fn targets(&self, state: &State, man: usize) -> impl Iterator<Item = usize> {
        let record = &state.men[man];
        let can_fire = record.loaded || (record.can_reload() && state.card() == Some(Order::FireReload));
        self.enemies_within(state, man, self.components.fire.range).filter(move |_| can_fire)
    }

    pub(super) fn list_shots(&self, state: &State, man: usize, actions: &mut Vec<Command>) {
        let shot = |target| Command::Fire { man: self.id(man), target: self.id(target), skip_reload: false };
        actions.extend(self.targets(state, man).map(shot));
        if state.men[man].can_reload() && state.card() != Some(Order::Fire) {
            actions.push(Command::Reload { man: self.id(man) });
        }
    }

    pub(super) fn fire(&self, man: usize, target: usize, skip_reload: bool, cx: &mut Cx<'_>) {
        let (id, card, was_loaded) = (self.id(man), cx.state().card(), cx.state().men[man].loaded);
        if !was_loaded {
            cx.emit(Event::Reloaded { man: id });
        }
        let hasty = card != Some(Order::Fire);
        let (rule, manner, needed) = if hasty {
            (&HASTY_FIRE, "fires hastily", self.components.fire.hasty)
        } else {
            (&FIRE, "takes aim", self.components.fire.aimed)
        };
        let (name, victim) = (self.name(man), self.name(target));
        let roll = Roll::new(rule, 1, 10, text!("{name} {manner} at {victim}, needing {needed} or less"));
        let hit =
            cx.roll(
                roll.by(self.side(man).seat()),
                |dice| if dice.total <= needed { (true, "hit") } else { (false, "miss") },
            );
        cx.emit(Event::Fired { man: id, target: self.id(target), hasty, hit });
        if hit {
            self.take_damage(target, Cause::Shot, cx);
            self.test_morale(target, &MORALE, cx);
        }
        if card == Some(Order::FireReload) && was_loaded && !skip_reload && cx.state().men[man].can_reload() {
            cx.emit(Event::Reloaded { man: id });
        }
    }
}
