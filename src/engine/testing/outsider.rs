//! Follows a game from outside its seals, as an audit does, to test a game's guesses.

use serde_json::json;

use super::table::Table;
use crate::{
    dice::{Source, Stream},
    engine::{Clues, Happening, Rolled, Ruleset, Seat, Seats, Visibility},
};

/// What made an entry.
pub enum Sent<R: Ruleset> {
    Nothing,
    Command(Seat, R::Command),
    Correction(R::Correction),
}

pub struct Outsider<R: Ruleset> {
    viewer: Seats,
    unseen: Seats,
    /// Its hidden dice are not the real game's.
    guessed: Table<R>,
}

impl<R: Ruleset> Outsider<R> {
    pub fn of(fresh: &Table<R>, viewer: Seats) -> Self {
        let guessed = Table { hidden_luck: Some(Stream::throwaway("outsider", 0)), ..fresh.clone() };
        Self { viewer, unseen: Seats::NONE, guessed }
    }

    /// Runs the latest step of `real` again, and asserts that all its open parts come out alike.
    pub fn follow(&mut self, real: &Table<R>, sent: &Sent<R>) {
        let rules = &*real.rules;
        let waiting = rules.waiting(&real.state);
        // The entry that ends a game opens every seal.
        if waiting.is_empty() {
            return;
        }
        if let Sent::Command(seat, command) = sent
            && R::is_sealed(command)
            && !self.viewer.contains(*seat)
        {
            self.unseen = self.unseen.with(*seat);
        }
        let events = real.events().filter(|event| !matches!(R::visibility(event), Visibility::Sealed(_)));
        let clues = Clues { unseen: self.unseen, events: events.cloned().collect(), waiting };
        for guess in rules.guess_secrets(&self.guessed.state, &clues) {
            assert!(self.is_closed(&guess), "the guess {guess:?} is not sealed from {:?}", self.viewer);
            rules.apply(&mut self.guessed.state, &guess);
        }
        let mut state = self.guessed.state.clone();
        self.run_again(real, sent, &clues);
        assert_eq!(open_parts(&self.guessed), open_parts(real), "as {:?} follows it", self.viewer);
        assert_eq!(rules.waiting(&self.guessed.state), waiting);

        for (event, guessed) in real.events().zip(self.guessed.events()) {
            let is_closed = self.is_closed(event);
            rules.apply(&mut state, if is_closed { guessed } else { event });
            if let Visibility::Sealed(readers) = R::visibility(event)
                && is_closed
            {
                self.unseen = self.unseen.iter().chain(readers.iter()).collect();
            }
        }
        self.guessed.state = state;
    }

    fn run_again(&mut self, real: &Table<R>, sent: &Sent<R>, clues: &Clues<R::Event>) {
        let open_rolls = real.rolls().filter(|roll| roll.sealed_for().is_none());
        let faces = Vec::from_iter(open_rolls.flat_map(|roll| roll.faces.iter().copied()));
        let table = &mut self.guessed;
        match sent {
            Sent::Nothing => drop(table.begin(&faces)),
            Sent::Command(seat, command) if R::is_sealed(command) && !self.viewer.contains(*seat) => {
                let guess = table.rules.guess_command(&table.state, *seat, clues).expect("there is a guess");
                assert!(R::is_sealed(&guess));
                table.play(*seat, &guess, &faces);
            }
            Sent::Command(seat, command) => drop(table.play(*seat, command, &faces)),
            Sent::Correction(correction) => {
                let checked = table.rules.check_correction(&table.state, correction).expect("it was accepted");
                table.run(&faces, |rules, cx| rules.resolve_correction(checked, cx));
                assert_eq!(table.rules.check_invariants(&table.state), Ok(()), "after {correction:?}");
            }
        }
    }

    fn is_closed(&self, event: &R::Event) -> bool {
        matches!(R::visibility(event), Visibility::Sealed(readers) if readers.intersection(self.viewer).is_empty())
    }
}

fn open_parts<R: Ruleset>(table: &Table<R>) -> Vec<String> {
    let describe = |happening: &Happening<R::Event>| match happening {
        Happening::Roll(roll) if roll.sealed_for().is_some() => "a hidden roll".to_owned(),
        Happening::Roll(roll) => format!("{:?}", Rolled { source: Source::Open, ..roll.clone() }),
        Happening::Event(event) => match R::visibility(event) {
            Visibility::Sealed(readers) => format!("an event for {readers:?}"),
            Visibility::Open | Visibility::Reveal => json!(event).to_string(),
        },
    };
    table.last.iter().map(describe).collect()
}
