//! The twin test at the level of the rules. The suite's HTTP twin test does the same for every route.

use serde_json::{Value, json};

use super::Table;
use crate::{
    dice::Stream,
    engine::{Happening, Ruleset, Seats, Visibility, judge},
};

/// Deals again what `viewer` cannot see, and asserts that nothing given to them tells the two apart.
pub fn assert_twins_look_alike<R: Ruleset>(real: &Table<R>, viewer: Seats, probes: &[R::Command], seed: u64) {
    let twin = redealt(real, viewer, seed);
    let rules = &*real.rules;
    assert_eq!(rules.validate(&twin.state), Ok(()), "a redealt position is valid");
    assert!(twin.rolls().all(|roll| roll.sealed_for().is_some()), "a redeal uses hidden rolls");
    if twin.state == real.state {
        return;
    }
    assert_eq!(real.view(viewer), twin.view(viewer), "the view of {viewer:?}");
    assert_eq!(rules.waiting(&real.state), rules.waiting(&twin.state));
    for seat in rules.waiting(&real.state).iter() {
        assert_eq!(rules.prompt(&real.state, seat), rules.prompt(&twin.state, seat));
    }
    let (from_real, from_twin) = (redealt(real, viewer, seed + 1), redealt(&twin, viewer, seed + 1));
    assert_eq!(from_real.state, from_twin.state, "a redeal for {viewer:?} keeps a trace of the old secrets");
    assert_eq!(
        seen(&from_real, Seats::ALL, false),
        seen(&from_twin, Seats::ALL, false),
        "a redeal's events tell of the old secrets"
    );

    for seat in viewer.iter().filter(|&seat| rules.waiting(&real.state).contains(seat)) {
        let offered = |table: &Table<R>| {
            let actions = table.actions(seat);
            let labels: Vec<_> =
                actions.iter().take(40).map(|action| rules.describe(&table.state, seat, action)).collect();
            let choice = rules.bot(&table.state, seat, &actions, &mut Stream::throwaway("bot", seed));
            let verdicts: Vec<_> = probes.iter().map(|probe| judge(rules, &table.state, seat, probe)).collect();
            (json!(actions), labels, json!(choice), verdicts)
        };
        assert_eq!(offered(real), offered(&twin), "the actions, bot or refusals of {seat:?}");

        let actions = real.actions(seat);
        let command = Stream::throwaway("pick", seed).choose(&actions).expect("an awaited seat can act");
        let after = |table: &Table<R>| {
            let mut table = Table { luck: Stream::throwaway("dice", seed), ..table.clone() };
            seen(table.play(seat, command, &[]), viewer, true)
        };
        assert_eq!(after(real), after(&twin), "{command:?} shows a secret without an event marked as a reveal");
    }
}

fn redealt<R: Ruleset>(table: &Table<R>, viewer: Seats, seed: u64) -> Table<R> {
    let mut twin = Table { luck: Stream::throwaway("redeal", seed), ..table.clone() };
    twin.run(&[], |rules, cx| rules.redeal(viewer, cx));
    twin
}

/// The latest step as `viewer` sees it, optionally only up to where they may rightly learn something.
fn seen<R: Ruleset>(table: &Table<R>, viewer: Seats, until_news: bool) -> Vec<Value> {
    let is_news = |happening: &Happening<R::Event>| match happening {
        Happening::Event(event) => R::visibility(event) == Visibility::Reveal,
        Happening::Roll(roll) => roll.sealed_for().is_some(),
    };
    let show = |happening: &Happening<R::Event>| match happening {
        Happening::Roll(roll) => json!(format!("{roll:?}")),
        Happening::Event(event) => match R::visibility(event) {
            Visibility::Sealed(seats) if seats.intersection(viewer).is_empty() && viewer != Seats::ALL => {
                json!("sealed")
            }
            _ => json!(event),
        },
    };
    table.last.iter().take_while(|happening| !(until_news && is_news(happening))).map(show).collect()
}
