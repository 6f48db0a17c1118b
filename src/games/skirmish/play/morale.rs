//! The test after a hit or a melee, and flight.

use std::fmt::{self, Display};

use smallvec::SmallVec;

use crate::{
    engine::{Resolution, Roll, Rule, text},
    games::skirmish::{
        model::{Event, State},
        scenario::{Man, Skirmish, distance_squared, nearest_whole_inches},
    },
};

const MOST_ALLIES: usize = 2;
const ALLY_MODIFIERS: [&str; MOST_ALLIES] = ["inches to the first ally", "inches to the second ally"];

/// A friend whom a man calls on.
struct Ally {
    man: Man,
    inches_away: i32,
}

impl Skirmish {
    /// The morale or post-melee test, as `rule` says. A man who has just died takes neither.
    pub(super) fn resolve_morale(&self, man: Man, rule: &'static Rule, winners_bonus: i32, cx: &mut Resolution<Self>) {
        if cx.state().men[man].is_on_table() && !self.roll_to_stand(man, rule, winners_bonus, cx) {
            // `skirmish.flight`
            cx.emit(Event::Fled { man: self.men.id(man) });
        }
    }

    /// The allies' distances go on the die rather than come off the level, which is the same test
    /// and lets the record itemise them.
    fn roll_to_stand(&self, man: Man, rule: &'static Rule, winners_bonus: i32, cx: &mut Resolution<Self>) -> bool {
        let allies = self.allies(cx.state(), man);
        let (points, level) = (self.points_with(&allies), self.level_with(&allies) + winners_bonus);
        let distances = allies.iter().map(|ally| ally.inches_away);

        let (name, company) = (self.name(man), self.company(&allies));
        let purpose = text!("{name} tests morale {company}, needing {points} or less");
        let roll = Roll::new(rule, 1, 100, purpose).by(self.side(man).seat());
        let roll = roll.modifiers(distances.zip(ALLY_MODIFIERS));
        cx.roll(roll.modifier(-winners_bonus, "he won the melee"), |die| {
            let stands = die.total <= points;
            let verb = if stands { "stands" } else { "flees" };
            (stands, text!("he {verb} at morale level {level}"))
        })
    }

    /// The highest face of a d100 on which a man would stand, if he tested now.
    pub fn morale_level(&self, state: &State, man: Man) -> i32 {
        self.level_with(&self.allies(state, man))
    }

    fn points_with(&self, allies: &[Ally]) -> i32 {
        self.morale.worth * (1 + allies.len() as i32)
    }

    fn level_with(&self, allies: &[Ally]) -> i32 {
        self.points_with(allies) - allies.iter().map(|ally| ally.inches_away).sum::<i32>()
    }

    /// The nearest friends, but for any too far off to add anything (`skirmish.allies`).
    fn allies(&self, state: &State, man: Man) -> SmallVec<[Ally; MOST_ALLIES]> {
        let at = |man: Man| state.men[man].at;
        let mut friends: SmallVec<[Man; 16]> = self.friends(state, man).collect();
        friends.sort_by_key(|&friend| distance_squared(at(man), at(friend)));
        let call_on = |friend| {
            let inches_away = nearest_whole_inches(at(man), at(friend));
            (inches_away < self.morale.worth).then_some(Ally { man: friend, inches_away })
        };
        friends.into_iter().take(MOST_ALLIES).filter_map(call_on).collect()
    }

    fn company(&self, allies: &[Ally]) -> impl Display {
        let name = |ally: &Ally| self.name(ally.man);
        fmt::from_fn(move |f| match allies {
            [] => f.write_str("alone"),
            [only] => write!(f, "with {}", name(only)),
            [first, second, ..] => write!(f, "with {} and {}", name(first), name(second)),
        })
    }
}
