//! The twin test at the level of the rules. The suite's HTTP twin test does the same for every route.
//!
//! Twins are two positions that differ only in what a viewer cannot see. Some are made by the game's
//! own `redeal`. Others are made by playing one step twice, with another sealed command or other
//! hidden dice, so that a secret which `redeal` forgets is found too.

use serde_json::{Value, json};

use super::{searching::foreseen, table::Table};
use crate::{
    dice::Stream,
    engine::{Happening, Ruleset, Seat, Seats, Visibility, composing, search::imagined_prospects, story::Line},
};

/// A search costs as much as all the rest of a comparison.
const SEEDS_PER_SEARCH: u64 = 5;
pub const VIEWERS: [Seats; 3] = [Seats::NONE, Seats::only(Seat(0)), Seats::only(Seat(1))];
const MOST_PROBES: usize = 13;

pub struct TwinTest<R: Ruleset> {
    /// Recent commands, whose refusals might tell twins apart.
    probes: Vec<R::Command>,
    /// How many pairs really differed, by the way in which they were made.
    redealt_pairs: usize,
    played_pairs: usize,
}

impl<R: Ruleset> Default for TwinTest<R> {
    fn default() -> Self {
        Self { probes: Vec::new(), redealt_pairs: 0, played_pairs: 0 }
    }
}

impl<R: Ruleset> TwinTest<R> {
    pub fn remember(&mut self, command: &R::Command) {
        self.probes.insert(0, command.clone());
        self.probes.truncate(MOST_PROBES);
    }

    pub fn vary_by_redealing(&mut self, real: &Table<R>, seed: u64) {
        for viewer in VIEWERS {
            let twin = redealt(real, viewer, seed);
            assert_eq!(real.rules.check_invariants(&twin.state), Ok(()), "a redealt position is valid");
            assert!(twin.rolls().all(|roll| roll.sealed_for().is_some()), "a redeal uses hidden rolls");
            self.redealt_pairs += usize::from(twin.state != real.state);
            if R::HAS_SECRETS {
                self.assert_alike(real, &twin, viewer, seed);
            } else {
                assert_eq!(real.view(viewer), real.view(Seats::ALL), "a game with no secrets hides something");
            }
        }
    }

    pub fn vary_the_opening(&mut self, fresh: &Table<R>) {
        let [mut one, mut other] = with_other_hidden_dice(fresh, 0);
        self.compare_if_twins(one.begin(&[]), other.begin(&[]), &VIEWERS, 0);
    }

    pub fn vary_the_command(&mut self, before: &Table<R>, seat: Seat, command: &R::Command, seed: u64) {
        let [mut one, mut other] = with_other_hidden_dice(before, seed);
        self.compare_if_twins(one.play(seat, command, &[]), other.play(seat, command, &[]), &VIEWERS, seed);

        let mut sealed = before.actions(seat);
        before.rules.list_extras(&before.state, seat, &mut sealed);
        sealed.retain(R::is_sealed);
        let mut luck = Stream::throwaway("sealed commands", seed);
        if let Some((first, second)) = luck.choose(&sealed).zip(luck.choose(&sealed)) {
            let [mut one, mut other] = with_other_hidden_dice(before, seed);
            let outsiders = Vec::from_iter(VIEWERS.into_iter().filter(|viewer| !viewer.contains(seat)));
            self.compare_if_twins(one.play(seat, first, &[]), other.play(seat, second, &[]), &outsiders, seed);
        }
    }

    /// A test that met no twins has proved nothing.
    pub fn finish(self) {
        assert_eq!(self.played_pairs > 0, R::HAS_SECRETS, "play has secrets only if the game says so");
        assert_eq!(self.redealt_pairs > 0, R::HAS_SECRETS, "a redeal changes something only if there are secrets");
    }

    /// Two results of one step are twins to each viewer who was shown the same of both.
    fn compare_if_twins(&mut self, one: &Table<R>, other: &Table<R>, viewers: &[Seats], seed: u64) {
        let shown =
            |table: &Table<R>, viewer| (seen(&table.last, viewer, R::visibility), table.rules.waiting(&table.state));
        for &viewer in viewers {
            if one.state != other.state && shown(one, viewer) == shown(other, viewer) {
                self.played_pairs += 1;
                assert_eq!(one.story(None, viewer), other.story(None, viewer), "the story of {viewer:?}");
                self.assert_alike(one, other, viewer, seed);
            }
        }
    }

    /// Asserts that nothing given to `viewer` tells the two apart.
    fn assert_alike(&self, real: &Table<R>, twin: &Table<R>, viewer: Seats, seed: u64) {
        let rules = &*real.rules;
        assert_eq!(real.view(viewer), twin.view(viewer), "the view of {viewer:?}");
        assert_eq!(real.sheets(viewer), twin.sheets(viewer), "the sheets of {viewer:?}");
        assert_eq!(rules.date(&real.state), rules.date(&twin.state));
        let awaited = rules.waiting(&real.state);
        if !awaited.is_empty() {
            let [one, other] = [real, twin].map(|table| imagined_prospects(&*table.rules, &table.state, viewer));
            assert_eq!(one, other, "the estimate for {viewer:?}");
        }
        assert_eq!(awaited, rules.waiting(&twin.state));
        for seat in awaited.iter() {
            assert_eq!(rules.prompt(&real.state, seat), rules.prompt(&twin.state, seat));
        }
        // A finished game's seals are open, so nobody deals it again.
        if !awaited.is_empty() {
            let [one, other] = [real, twin].map(|table| redealt(table, viewer, seed + 1));
            assert_eq!(one.state, other.state, "a redeal for {viewer:?} keeps a trace of the old secrets");
            assert_eq!(format!("{:?}", one.last), format!("{:?}", other.last), "a redeal tells of the old secrets");
        }
        for seat in awaited.iter() {
            assert_told_alike(real, twin, seat, viewer, seed);
        }
        for seat in awaited.intersection(viewer).iter() {
            self.assert_offered_alike(real, twin, seat, seed);
            assert_played_alike(real, twin, seat, seed);
            if seed.is_multiple_of(SEEDS_PER_SEARCH) {
                let [one, other] = [real, twin].map(|table| foreseen(&*table.rules, &table.state, seat));
                assert_eq!(one, other, "the strong bot of {seat:?}");
            }
        }
    }

    fn assert_offered_alike(&self, real: &Table<R>, twin: &Table<R>, seat: Seat, seed: u64) {
        let offered = |table: &Table<R>| {
            let actions = table.actions(seat);
            let label = |action| table.rules.label(&table.state, seat, action);
            let labels = Vec::from_iter(actions.iter().take(40).map(label));
            let sample = actions.iter().step_by(1 + actions.len() / 6).chain(self.probes.iter().take(4));
            let composed = Vec::from_iter(sample.map(|draft| composed(table, seat, draft)));
            let choice = table.rules.choose(&table.state, seat, &actions, &mut Stream::throwaway("bot", seed));
            let verdicts = Vec::from_iter(self.probes.iter().map(|probe| table.judge(seat, probe)));
            (json!(actions), labels, composed, json!(choice), verdicts)
        };
        assert_eq!(offered(real), offered(twin), "the actions, fields, previews, bot or refusals of {seat:?}");
    }
}

/// All that composing tells of a draft.
fn composed<R: Ruleset>(table: &Table<R>, seat: Seat, draft: &R::Command) -> impl PartialEq + std::fmt::Debug + use<R> {
    let (rules, state) = (&*table.rules, &table.state);
    let preview = || (rules.preview(state, seat, draft), composing::rolls_dice(rules, state, seat, draft));
    (composing::fill(rules, state, seat, draft, None), table.judge(seat, draft).is_ok().then(preview))
}

/// A command that shows a viewer the same in both must be told to him in the same words.
fn assert_told_alike<R: Ruleset>(real: &Table<R>, twin: &Table<R>, seat: Seat, viewer: Seats, seed: u64) {
    let mut actions = real.actions(seat);
    actions.retain(|action| twin.judge(seat, action).is_ok());
    let Some(command) = Stream::throwaway("told", seed).choose(&actions) else { return };
    let told = |table: &Table<R>| -> (Vec<Value>, Vec<Line>) {
        let mut table = Table { luck: Stream::throwaway("dice", seed), hidden_luck: None, ..table.clone() };
        table.play(seat, command, &[]);
        (seen(&table.last, viewer, R::visibility), table.story(Some((seat, command)), viewer))
    };
    let ((shown, story), (also_shown, other_story)) = (told(real), told(twin));
    if shown == also_shown {
        assert_eq!(story, other_story, "the story of {command:?} tells {viewer:?} a secret");
    }
}

/// One command must go alike in both, up to where the seat may rightly learn something.
fn assert_played_alike<R: Ruleset>(real: &Table<R>, twin: &Table<R>, seat: Seat, seed: u64) {
    let is_news = |happening: &Happening<R::Event>| match happening {
        Happening::Event(event) => R::visibility(event) == Visibility::Reveal,
        Happening::Roll(roll) => roll.sealed_for().is_some(),
    };
    let actions = real.actions(seat);
    let command = Stream::throwaway("pick", seed).choose(&actions).expect("an awaited seat can act");
    let after = |table: &Table<R>| {
        let mut table = Table { luck: Stream::throwaway("dice", seed), hidden_luck: None, ..table.clone() };
        table.play(seat, command, &[]);
        seen(table.last.iter().take_while(|happening| !is_news(happening)), Seats::only(seat), R::visibility)
    };
    assert_eq!(after(real), after(twin), "{command:?} shows a secret without an event marked as a reveal");
}

fn redealt<R: Ruleset>(table: &Table<R>, viewer: Seats, seed: u64) -> Table<R> {
    let mut twin = Table { luck: Stream::throwaway("redeal", seed), hidden_luck: None, ..table.clone() };
    twin.run(&[], |rules, cx| rules.redeal(viewer, cx));
    twin
}

fn with_other_hidden_dice<R: Ruleset>(table: &Table<R>, seed: u64) -> [Table<R>; 2] {
    ["one", "other"].map(|name| Table { hidden_luck: Some(Stream::throwaway(name, seed)), ..table.clone() })
}

/// Rolls and events as `viewer` sees them.
fn seen<'a, Event: serde::Serialize + 'a>(
    happenings: impl IntoIterator<Item = &'a Happening<Event>>,
    viewer: Seats,
    visibility: fn(&Event) -> Visibility,
) -> Vec<Value> {
    let show = |happening: &Happening<Event>| match happening {
        Happening::Roll(roll) if roll.sealed_for().is_some() => json!("a hidden roll"),
        Happening::Roll(roll) => json!(format!("{roll:?}")),
        Happening::Event(event) => match visibility(event) {
            Visibility::Sealed(seats) if seats.intersection(viewer).is_empty() => json!("a sealed event"),
            _ => json!(event),
        },
    };
    happenings.into_iter().map(show).collect()
}
