//! The choices that an event gives: its alternative, and where it falls.

use std::borrow::Cow;

use crate::{
    engine::{Id, Violation, require},
    games::madison::{
        model::{Command, State},
        rulebook::{CHOICES, EVENTS},
        scenario::{Card, Effect, Madison, Place, Places, Side},
    },
};

/// One way to play a card for its event.
#[derive(Clone, Copy)]
pub struct EventPlay {
    pub card: Card,
    pub is_alternative: bool,
    pub at: Option<Place>,
}

impl EventPlay {
    /// With no choice made.
    pub fn plain(card: Card) -> Self {
        Self { card, is_alternative: false, at: None }
    }
}

impl Madison {
    /// Every way to play a card that would change something, whether or not its time has come.
    pub fn event_plays(&self, state: &State, side: Side, card: Card) -> impl Iterator<Item = EventPlay> {
        let plays = [false, true].into_iter().flat_map(move |is_alternative| {
            let targets = self.targets(state, side, self.cards[card].course(is_alternative));
            let places = targets.iter().map(Some).chain(targets.is_empty().then_some(None));
            places.map(move |at| EventPlay { card, is_alternative, at })
        });
        plays.filter(move |&play| self.has_an_effect(state, side, play))
    }

    pub(super) fn event_command(&self, EventPlay { card, is_alternative, at }: EventPlay) -> Command {
        Command::PlayEvent {
            card: self.cards.id(card),
            alternative: is_alternative,
            at: at.map(|at| self.places.id(at)),
        }
    }

    /// What an accepted command names.
    pub fn known_play(&self, card: Id, is_alternative: bool, at: Option<Id>) -> EventPlay {
        EventPlay { card: self.cards.known(card), is_alternative, at: at.map(|at| self.places.known(at)) }
    }

    pub(super) fn check_choices(&self, state: &State, side: Side, play: EventPlay) -> Result<EventPlay, Violation> {
        let is_plain = !play.is_alternative && play.at.is_none();
        require!(
            is_plain || self.revision.has_causes_and_choices(),
            EVENTS,
            "In this revision no event gives a choice."
        );
        let effects = self.cards[play.card].course(play.is_alternative);
        require!(!effects.is_empty(), CHOICES, "That card has no alternative.");
        let targets = self.targets(state, side, effects);
        if targets.is_empty() {
            require!(play.at.is_none(), CHOICES, "That event has no place for you to choose now.");
        } else {
            let is_target = play.at.is_some_and(|at| targets.contains(at));
            require!(is_target, CHOICES, "Choose where it falls: {}.", self.any_one_of(targets));
        }
        require!(self.has_an_effect(state, side, play), EVENTS, "That event would change nothing now.");
        Ok(play)
    }

    fn has_an_effect(&self, state: &State, side: Side, play: EventPlay) -> bool {
        let effects = self.cards[play.card].course(play.is_alternative);
        play.at.is_some() || effects.iter().any(|effect| self.can_change_something(state, side, effect))
    }

    /// Each aimed effect as it falls on the chosen place.
    pub fn effects_of(&self, play: EventPlay) -> impl Iterator<Item = Cow<'_, Effect>> {
        let effects = self.cards[play.card].course(play.is_alternative).iter();
        effects.map(move |effect| play.at.map_or(Cow::Borrowed(effect), |at| self.aimed(effect, at)))
    }

    fn aimed<'a>(&self, effect: &'a Effect, place: Place) -> Cow<'a, Effect> {
        let at = self.places.id(place);
        Cow::Owned(match *effect {
            Effect::Raid { steps, .. } => Effect::Wear { steps, troops: None, at: Some(at) },
            Effect::Entrench { fort } => Effect::Fortify { at, fort },
            Effect::Muster { ref units } => Effect::Reinforce { units: units.clone(), at },
            Effect::Refit { vessels } => Effect::Launch { lake: at, vessels },
            _ => return Cow::Borrowed(effect),
        })
    }

    /// Where the last of these effects would change something, if it is aimed.
    pub fn targets(&self, state: &State, side: Side, effects: &[Effect]) -> Places {
        let map = &self.map;
        let camps = || state.garrisoned[side] & self.supplied_places(state, side);
        match effects.last() {
            Some(&Effect::Raid { by_water, .. }) => state.garrisoned[side.enemy()].filter(|space| match by_water {
                true => map.lake_of[space].is_some_and(|lake| self.has_lake_control(state, side, lake)),
                false => map.neighbours[space].meets(state.garrisoned[side]),
            }),
            Some(&Effect::Entrench { fort }) => camps().filter(|space| state.works[space].fort < fort),
            Some(Effect::Muster { units }) if state.unarrived(self.units.all_known(units)).any() => {
                camps() & map.homes[side] & map.valuable
            }
            Some(Effect::Refit { .. }) => {
                map.lakes.filter(|lake| self.vessels_on(state, side, lake).meets(state.reduced))
            }
            Some(&Effect::AttackPort { lake }) => self.ports_open_to_attack(state, side, lake),
            _ => Places::NONE,
        }
    }
}
