//! What one man does on his card.

use super::paths::Course;
use crate::{
    engine::{Choice, Form, Id, board::Point},
    games::skirmish::{
        model::{Command, Path, State},
        play::Loading,
        scenario::{Man, Side, Skirmish, distance_squared},
    },
};

impl Skirmish {
    pub(super) fn compose_move(
        &self,
        state: &State,
        side: Side,
        drafted: Id,
        path: &[Point],
        form: &mut Form,
    ) -> Option<Command> {
        let man = self.ask_actor(state, side, drafted, "Who moves", |_| true, form)?;
        let is_afresh = form.is_upset_by("/man") || self.men.id(man) != drafted || path.is_empty();
        let path = if is_afresh { self.first_path(state, man) } else { path.into() };
        let course = Course { man, allowance: self.allowance(state.card_in_play()), opponent: None };
        Some(Command::Move { man: self.men.id(man), path: self.ask_path(state, course, &path, form) })
    }

    /// That of his first listed move. A man who is hemmed in stays where he is.
    fn first_path(&self, state: &State, man: Man) -> Path {
        let mut moves = Vec::new();
        self.list_moves(state, man, state.card_in_play(), &mut moves);
        match moves.into_iter().next() {
            Some(Command::Move { path, .. }) => path,
            _ => Path::from_slice(&[state.men[man].at]),
        }
    }

    pub(super) fn compose_shot(
        &self,
        state: &State,
        side: Side,
        man: Id,
        target: Id,
        skip_reload: bool,
        form: &mut Form,
    ) -> Option<Command> {
        let card = state.card()?;
        let targets = |man| self.targets(state, man, card);
        let man = self.ask_actor(state, side, man, "Who fires", |man| targets(man).next().is_some(), form)?;
        let target = self.ask_target(state, man, target, "At whom", targets(man), form)?;
        let skip_reload = Loading::of(&state.men[man], card, false) == Loading::After
            && form.ask("/skip_reload", "Leave his weapon empty afterward").flag(skip_reload);
        Some(Command::Fire { man: self.men.id(man), target: self.men.id(target), skip_reload })
    }

    pub(super) fn compose_reload(&self, state: &State, side: Side, man: Id, form: &mut Form) -> Option<Command> {
        let man = self.ask_actor(state, side, man, "Who loads", |man| state.men[man].can_reload(), form)?;
        Some(Command::Reload { man: self.men.id(man) })
    }

    pub(super) fn compose_contact(
        &self,
        state: &State,
        side: Side,
        man: Id,
        target: Id,
        via: &[Point],
        form: &mut Form,
    ) -> Option<Command> {
        let opponents = |man| self.opponents(state, man);
        let man = self.ask_actor(state, side, man, "Who attacks", |man| opponents(man).next().is_some(), form)?;
        let target = self.ask_target(state, man, target, "Whom he closes with", opponents(man), form)?;
        let via = if form.is_upset_by("/man") || form.is_upset_by("/target") { &[] } else { via };
        let course = Course { man, allowance: self.melee.reach, opponent: Some(state.men[target].at) };
        let via = self.ask_path(state, course, via, form);
        Some(Command::Contact { man: self.men.id(man), target: self.men.id(target), via })
    }

    fn ask_actor(
        &self,
        state: &State,
        side: Side,
        drafted: Id,
        label: &str,
        is_able: impl Fn(Man) -> bool,
        form: &mut Form,
    ) -> Option<Man> {
        let men = self.ready(state, side, state.card()?).filter(|&man| is_able(man));
        let describe = |man| Choice::on_board(self.men.id(man), self.man_in_words(state, man));
        form.ask("/man", label).one(self.men.get(drafted), men, describe)
    }

    /// The nearest come first.
    fn ask_target(
        &self,
        state: &State,
        man: Man,
        drafted: Id,
        label: &str,
        targets: impl Iterator<Item = Man>,
        form: &mut Form,
    ) -> Option<Man> {
        let mut targets = Vec::from_iter(targets);
        targets.sort_by_key(|&target| distance_squared(state.men[man].at, state.men[target].at));
        let describe = |target| Choice::on_board(self.men.id(target), self.target_in_words(state, man, target));
        form.ask("/target", label).one(self.men.get(drafted), targets, describe)
    }
}
