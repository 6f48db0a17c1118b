use serde::Deserialize;
use serde_json::Value;

use super::{command::to_json, in_play::InPlay, refusal::cite};
use crate::{
    dice::Stream,
    engine::{
        Resolution, Ruleset, Seat, Seats, Violation, composing,
        estimate::Prospects,
        judge,
        playout::Playout,
        search::{self, Effort, Improvement, Line, Plan, Search},
    },
};

/// Looks ahead from a position. A plan is a run of one seat's commands, which have all been read by its ruleset.
pub trait Analyse {
    /// What the strong bot sends from an awaited seat.
    fn strong_bot(&self, seat: Seat, effort: Effort, luck: &Stream) -> Value;

    fn prospects(&self, viewer: Seats) -> Prospects;
    /// A spectator's estimate after a command with throwaway dice. `None` if `viewer`'s guess makes it illegal.
    fn prospects_after(&self, seat: Seat, command: &Value, viewer: Seats, luck: &mut Stream) -> Option<Prospects>;
    fn is_mid_decision(&self) -> bool;
    /// See [`Search::doubt`].
    fn doubt(&self, seat: Seat, played: &[Value], luck: &Stream) -> f64;
    /// See [`Search::improve_on`].
    fn improve_on(&self, seat: Seat, played: &[Value], effort: Effort, luck: &Stream) -> Option<Improvement<Value>>;

    /// Judges a plan as far as it is sure to go. A refusal comes with its command's place.
    fn check_plan(&self, seat: Seat, plan: &[Value], viewer: Seats) -> Result<(), (usize, Violation)>;
    /// See [`Search::shortlist`].
    fn shortlist(&self, asker: &Asker, commands: &[Value], count: usize) -> Vec<usize>;
    /// See [`Search::finish`].
    fn finish(&self, asker: &Asker, plan: &[Value]) -> Vec<Value>;
    /// Follows a plan in a position that `viewer` imagines, and lets the quick bots end the game.
    fn play_plan_out(&self, seat: Seat, plan: &[Value], viewer: Seats, luck: &Stream) -> Playout;
}

/// Someone who weighs a seat's moves.
pub struct Asker {
    pub seat: Seat,
    pub viewer: Seats,
    pub effort: Effort,
    pub luck: Stream,
}

impl<R: Ruleset> InPlay<R> {
    fn search(&self, seat: Seat, luck: &Stream) -> Search<'_, R> {
        Search::new(&self.rules, &self.state, seat, luck)
    }

    fn search_for(&self, asker: &Asker) -> Search<'_, R> {
        Search::knowing(&self.rules, &self.state, asker.seat, asker.viewer, &asker.luck)
    }
}

impl<R: Ruleset> Analyse for InPlay<R> {
    fn strong_bot(&self, seat: Seat, effort: Effort, luck: &Stream) -> Value {
        to_json(&self.search(seat, luck).choose(effort.steps::<R>()))
    }

    fn prospects(&self, viewer: Seats) -> Prospects {
        search::imagined_prospects(&*self.rules, &self.state, viewer)
    }

    fn prospects_after(&self, seat: Seat, command: &Value, viewer: Seats, luck: &mut Stream) -> Option<Prospects> {
        let (rules, command) = (&*self.rules, read::<R>(command));
        let mut state = search::imagine(rules, &self.state, viewer, luck);
        let checked = judge(rules, &state, seat, &command).ok()?;
        rules.resolve(seat, checked, &mut Resolution::new(rules, &mut state, luck, None));
        Some(search::imagined_prospects(rules, &state, Seats::NONE))
    }

    fn is_mid_decision(&self) -> bool {
        self.rules.beat(&self.state).is_none()
    }

    fn doubt(&self, seat: Seat, played: &[Value], luck: &Stream) -> f64 {
        self.search(seat, luck).doubt(read_plan::<R>(played))
    }

    fn improve_on(&self, seat: Seat, played: &[Value], effort: Effort, luck: &Stream) -> Option<Improvement<Value>> {
        let Improvement { plan, gain } =
            self.search(seat, luck).improve_on(read_plan::<R>(played), effort.steps::<R>())?;
        Some(Improvement { plan: plan.iter().map(to_json).collect(), gain })
    }

    fn check_plan(&self, seat: Seat, plan: &[Value], viewer: Seats) -> Result<(), (usize, Violation)> {
        let (rules, mut luck) = (&*self.rules, Stream::throwaway("plan", 0));
        let mut state = search::imagine(rules, &self.state, viewer, &mut luck);
        for (at, command) in read_plan::<R>(plan).iter().enumerate() {
            let checked = judge(rules, &state, seat, command).map_err(|violation| (at, cite(self.info, violation)))?;
            let is_chancy = composing::rolls_dice(rules, &state, seat, command);
            rules.resolve(seat, checked, &mut Resolution::new(rules, &mut state, &mut luck, None));
            if is_chancy || !rules.waiting(&state).contains(seat) {
                break;
            }
        }
        Ok(())
    }

    fn shortlist(&self, asker: &Asker, commands: &[Value], count: usize) -> Vec<usize> {
        let plans = commands.iter().map(|command| vec![read::<R>(command)]).collect();
        self.search_for(asker).shortlist(plans, count, asker.effort.steps::<R>())
    }

    fn finish(&self, asker: &Asker, plan: &[Value]) -> Vec<Value> {
        self.search_for(asker).finish(read_plan::<R>(plan), asker.effort.steps::<R>()).iter().map(to_json).collect()
    }

    fn play_plan_out(&self, seat: Seat, plan: &[Value], viewer: Seats, luck: &Stream) -> Playout {
        let (rules, plan) = (&*self.rules, read_plan::<R>(plan));
        let state = search::imagine(rules, &self.state, viewer, &mut luck.clone());
        let mut line = Line::new(rules, state, seat, &plan, luck.clone());
        line.play_to_end();
        Playout { commands: line.steps, hand_offs: 0, outcome: rules.outcome(&line.state) }
    }
}

fn read<R: Ruleset>(command: &Value) -> R::Command {
    R::Command::deserialize(command).expect("a command that its ruleset has read can be read again")
}

fn read_plan<R: Ruleset>(plan: &[Value]) -> Plan<R> {
    plan.iter().map(read::<R>).collect()
}
