//! What a card would do if it were played now.

use crate::{
    engine::{
        part::Dispatch,
        wording::{counted, series},
    },
    games::madison::{
        model::{Command, State},
        play::EventPlay,
        scenario::{Card, Effect, Madison, Side},
        show::phrases::{lead_in_words, people},
    },
};

impl Madison {
    /// `after` is the position in which the card's operations are asked for.
    pub(super) fn operations_warnings(&self, side: Side, card: Card, after: &State) -> Vec<String> {
        let mut actions = Vec::new();
        self.list_actions(after, side.seat(), &mut actions);
        let leaders = actions.iter().filter_map(|action| match *action {
            Command::ActivateLeader { leader } => Some(self.unit_name(leader)),
            _ => None,
        });
        let units = counted(self.cards[card].operations, "unit");
        let activation = match series(leaders, "or") {
            nobody if nobody.is_empty() => format!("It can activate no leader, only {units} without one."),
            leaders => format!("It can activate {leaders}, or else {units} without a leader."),
        };
        let effects = self.effects_in_words(card, Some(side));
        let forgone = self.deck.usable[side].contains(card).then(|| format!("You give up its effect: {effects}."));
        [activation].into_iter().chain(forgone).collect()
    }

    pub(super) fn keeping_warnings(&self, state: &State, side: Side) -> Vec<String> {
        let useless = (state.hands[side] - self.deck.usable[side]).iter();
        let useless = useless
            .map(|card| format!("{} is the enemy's event, so you cannot play it in winter.", self.cards[card].name));
        ["Kept cards give no operations, now or in winter.".into()].into_iter().chain(useless).collect()
    }

    pub(super) fn event_warnings(&self, state: &State, side: Side, play: EventPlay) -> Vec<String> {
        let points = if play.is_alternative { 0 } else { self.event_points(play.card) };
        let lead = lead_in_words(state.score + side.signed(points));
        let score = (points > 0).then(|| format!("You score {}, after which {lead}.", counted(points, "point")));
        // An attack on a port is foretold as the battle that it is.
        let effects = self.effects_of(play).filter(|effect| play.at.is_none() || !effect.is_aimed());
        let effects = effects.filter_map(|effect| self.effect_now(state, side, &effect));
        score.into_iter().chain(effects).collect()
    }

    /// `None` where the card's own words, or the score, say it all.
    fn effect_now(&self, state: &State, side: Side, effect: &Effect) -> Option<String> {
        if !self.can_change_something(state, side, effect) {
            return Some(format!("This part does nothing now: {}.", self.effect_in_words(effect, Some(side))));
        }
        let pool = self.affected_units(state, side, effect);
        let names = self.a_few_names(pool);
        let some_of = |count: u8| match pool.len() > usize::from(count) {
            true => format!("{count} of these, at random: {names}"),
            false => names.clone(),
        };
        Some(match *effect {
            Effect::Reinforce { at, .. } => format!("It brings {names} to {}.", self.place_name(at)),
            Effect::Remove { .. } => format!("It takes {names} out of the war."),
            Effect::Wear { steps, .. } if pool.len() > 1 => {
                format!("It takes {} at random from among {names}.", counted(steps, "step"))
            }
            Effect::Wear { steps, .. } => {
                let left = if pool.is_within(self.roster.two_sided - state.reduced) { 2 } else { 1 };
                format!("It {} {names}.", if steps < left { "reduces" } else { "destroys" })
            }
            Effect::Recover { steps } => format!("It restores {}.", some_of(steps)),
            Effect::Sink { vessels, .. } => format!("It destroys {}.", some_of(vessels)),
            Effect::Launch { vessels, .. } => format!("It makes ready {}.", some_of(vessels)),
            Effect::Fortify { at, fort } => {
                let old = state.works[self.places.known(at)].fort;
                format!("It raises the fort at {} from strength {old} to {fort}.", self.place_name(at))
            }
            Effect::Burn { at } => {
                let fort = state.works[self.places.known(at)].fort;
                let fort = if fort > 0 { format!(" and its fort of strength {fort}") } else { String::new() };
                format!("It destroys {}{fort}, leaving little shelter for the winter.", self.place_name(at))
            }
            Effect::Depot { at } => {
                let quarters = self.quarters(state, self.places.known(at)) + self.tables.limits.depot_quarters;
                format!("{} will have winter quarters for {}.", self.place_name(at), counted(quarters, "unit"))
            }
            _ => return None,
        })
    }

    /// It asks what the enemy could hold, and never what he does.
    pub(super) fn treaty_warnings(&self, state: &State, side: Side) -> Vec<String> {
        let (hand, enemy) = (state.hands[side], side.enemy());
        let late = self.unplayed(state).filter(|card| self.cards[card].after_treaty);
        let own = (late & hand).filter(|card| self.check_event(state, side, EventPlay::plain(card)).is_ok());
        let score = state.score + side.signed(own.iter().map(|card| self.event_points(card)).sum());
        let mut warnings =
            Vec::from_iter(own.iter().map(|card| format!("First you play {}.", self.card_in_words(card, side))));
        warnings.push(format!(
            "This ends the game. As it stands, {}, which is {}.",
            lead_in_words(score),
            self.victory_in_words(score)
        ));
        if state.hands[enemy].any() {
            warnings.extend(((late - hand) & self.deck.usable[enemy]).iter().map(|card| {
                format!("If {} hold it, they first play {}.", people(enemy), self.card_in_words(card, enemy))
            }));
        }
        warnings
    }
}
