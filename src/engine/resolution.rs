use std::{any::type_name, fmt::Display, ops::RangeBounds};

use smallvec::{SmallVec, smallvec};

use super::{
    part::Model,
    roll::{Roll, Rolled, Throw},
    rule::text,
};
use crate::dice::{Modifier, Source, Stream};

/// All that resolving a command can do: read the state, ask for dice and emit events.
pub struct Resolution<'a, R: Model> {
    rules: &'a R,
    state: &'a mut R::State,
    chance: &'a mut dyn Chance,
    log: Option<&'a mut Vec<Happening<R::Event>>>,
    steps: u32,
}

/// Far more events and rolls than any command needs. Past it, the rules are looping.
const MOST_STEPS: u32 = 200_000;

#[derive(Clone, Debug)]
pub enum Happening<Event> {
    Event(Event),
    Roll(Rolled),
}

impl<Event> Happening<Event> {
    pub fn into_event(self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(event),
            Self::Roll(_) => None,
        }
    }
}

/// Where faces come from: the record's keys, a replay, or a throwaway stream.
pub trait Chance {
    /// Fills `faces` with numbers from 1 to `sides`.
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source;

    /// Is shown what any other faces would have meant for the roll just drawn, if it is being recorded.
    fn study(&mut self, _outcome_of: &dyn Fn(&[u32]) -> String) {}
}

impl Chance for Stream {
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source {
        faces.fill_with(|| self.face(sides));
        if hidden { Source::Hidden } else { Source::Open }
    }
}

impl<'a, R: Model> Resolution<'a, R> {
    /// Without a `log`, events are applied and dropped, and no text is written.
    pub fn new(
        rules: &'a R,
        state: &'a mut R::State,
        chance: &'a mut dyn Chance,
        log: Option<&'a mut Vec<Happening<R::Event>>>,
    ) -> Self {
        Self { rules, state, chance, log, steps: 0 }
    }

    /// The state after every event emitted so far.
    pub fn state(&self) -> &R::State {
        self.state
    }

    pub fn emit(&mut self, event: R::Event) {
        self.count_step();
        self.rules.apply(self.state, &event);
        if let Some(log) = &mut self.log {
            log.push(Happening::Event(event));
        }
    }

    /// Rolls, and lets `read` say what the dice mean: a value for the caller and the outcome in words.
    /// Of several dice it may read only the total, which lets the chance of each outcome be worked out.
    /// `cx.roll(roll, |dice| (dice.total, counted(dice.total, "hit")))`
    pub fn roll<T, Words: Display>(
        &mut self,
        roll: Roll<'_, impl Display>,
        read: impl Fn(Throw<'_>) -> (T, Words),
    ) -> T {
        self.count_step();
        let mut faces: SmallVec<[u32; 8]> = smallvec![0; roll.count as usize];
        let source = self.chance.draw(roll.sides, roll.hidden, &mut faces);
        let total_of = |faces: &[u32]| {
            let parts = faces.iter().map(|&face| face as i32).chain(roll.modifiers.iter().map(|&(value, _)| value));
            parts.fold(0, i32::saturating_add)
        };
        let total = total_of(&faces);
        let (result, outcome) = read(Throw { faces: &faces, total });
        if let Some(log) = &mut self.log {
            self.chance.study(&|faces| read(Throw { faces, total: total_of(faces) }).1.to_string());
            let itemise = |&(value, reason): &(i32, &str)| Modifier { value, reason: reason.to_owned() };
            log.push(Happening::Roll(Rolled {
                source,
                sides: roll.sides,
                faces: faces.to_vec(),
                seat: roll.seat,
                rule: roll.rule,
                purpose: roll.purpose.to_string(),
                modifiers: roll.modifiers.iter().map(itemise).collect(),
                total,
                outcome: outcome.to_string(),
            }));
        }
        result
    }

    /// A roll that passes if its total is in a range, with the words for passing and for failing.
    /// `cx.passes(roll, ..=5, "hit", "miss")`
    pub fn passes(
        &mut self,
        roll: Roll<'_, impl Display>,
        needs: impl RangeBounds<i32>,
        passed: &str,
        failed: &str,
    ) -> bool {
        self.roll(roll, |dice| if needs.contains(&dice.total) { (true, passed) } else { (false, failed) })
    }

    /// A roll that only gives a number, which the record puts between two texts.
    /// `cx.total(roll, "scores ", "")`
    pub fn total(&mut self, roll: Roll<'_, impl Display>, before: &str, after: &str) -> i32 {
        self.roll(roll, |Throw { total, .. }| (total, text!("{before}{total}{after}")))
    }

    fn count_step(&mut self) {
        self.steps += 1;
        // The referee catches this, fails the one request and appends nothing.
        assert!(self.steps < MOST_STEPS, "the rules of {} did not come to rest", type_name::<R>());
    }
}
