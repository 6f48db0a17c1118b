use std::{fmt, sync::Arc};

use serde_json::Value;

use super::{command::Command, error::Error};
use crate::{
    dice::Stream,
    engine::{
        Seat, Seats,
        dynamic::{AnyRuleset, Play, Step},
        nearest,
    },
};

/// A game in memory, with its own dice. Seats are named by their ids.
///
/// A clone is cheap and exact: it holds the same secrets, and will roll the same dice. To look
/// ahead as a player might, use [`redeal`](Self::redeal).
#[derive(Clone)]
pub struct Game {
    ruleset: &'static dyn AnyRuleset,
    position: Arc<dyn Play>,
    dice: Stream,
    seed: u64,
    commands_played: u64,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winning side, or `None` for a draw.
    pub winner: Option<&'static str>,
    /// A sentence that says why.
    pub reason: String,
    /// Final points, for the sides that keep any.
    pub scores: Vec<(&'static str, i32)>,
}

impl Game {
    /// The seats that must act. It is empty once the game is over.
    pub fn waiting(&self) -> Vec<&'static str> {
        self.ruleset.info().seat_ids(self.position.waiting())
    }

    /// What a seat may do: nothing unless it is awaited. Where a choice is open-ended, such as a
    /// path, these are samples, and [`command`](Self::command) makes any other.
    pub fn actions(&self, seat: &str) -> Result<Vec<Command>, Error> {
        let Some(seat) = self.awaited(seat)? else { return Ok(Vec::new()) };
        Ok(self.position.typed_actions(seat).into_iter().map(Command).collect())
    }

    /// Reads a command as the HTTP API takes it. [`play`](Self::play) judges it.
    ///
    /// ```
    /// # use serde_json::json;
    /// let mut game = orderly::ruleset("skirmish")?.scenario("rapahonka", json!({}))?.start(1);
    /// let advance = json!({ "type": "skirmish.write_orders", "rest": "move", "commit": true });
    /// game.play("colonial", &game.command(advance)?)?;
    /// assert_eq!(game.waiting(), ["native"]);
    /// # Ok::<(), orderly::Error>(())
    /// ```
    pub fn command(&self, json: Value) -> Result<Command, Error> {
        self.ruleset.read_typed_command(json).map(Command).map_err(Error::invalid)
    }

    /// What the command would do, in words, or why it would be refused.
    pub fn label(&self, seat: &str, command: &Command) -> Result<String, Error> {
        let label = self.position.label_typed(self.seat(seat)?, &*command.0);
        Ok(label.map_err(Error::refused)?.text)
    }

    /// Plays a command, and every following step that needs no decision.
    pub fn play(&mut self, seat: &str, command: &Command) -> Result<(), Error> {
        let seat = self.seat(seat)?;
        own(&mut self.position).run_typed(seat, &*command.0, &mut self.dice).map_err(Error::refused)?;
        self.commands_played += 1;
        while let Some((seat, command)) = self.standing_order() {
            self.take(Step::Command(seat, &command));
        }
        Ok(())
    }

    /// The position as a seat may see it: the `state` of the HTTP API.
    pub fn view(&self, seat: &str) -> Result<Value, Error> {
        Ok(self.position.view(Seats::only(self.seat(seat)?)))
    }

    /// The position as a spectator sees it.
    pub fn public_view(&self) -> Value {
        self.position.view(Seats::NONE)
    }

    /// A game that `seat` cannot tell from this one. All that it cannot see is dealt again, and
    /// the dice to come are new.
    ///
    /// ```
    /// # use serde_json::json;
    /// let game = orderly::ruleset("madison")?.scenario("1812", json!({}))?.start(1);
    /// let guess = game.redeal("us", 2)?;
    /// assert_eq!(guess.view("us")?, game.view("us")?);
    /// assert_ne!(guess.view("british")?, game.view("british")?);
    /// # Ok::<(), orderly::Error>(())
    /// ```
    pub fn redeal(&self, seat: &str, seed: u64) -> Result<Self, Error> {
        let viewer = Seats::only(self.seat(seat)?);
        let mut game = Self { dice: Stream::throwaway("redealt game", seed), seed, ..self.clone() };
        if !self.position.waiting().is_empty() {
            game.take(Step::Redeal(viewer));
        }
        Ok(game)
    }

    /// What the built-in bot would send from a seat, if it is awaited. The bot knows only that
    /// seat's view, and asking does not disturb the dice.
    pub fn ask_bot(&self, seat: &str) -> Result<Option<Command>, Error> {
        let mut luck = Stream::throwaway(&format!("bot {}", self.seed), self.commands_played);
        let choice = self.position.bot(self.seat(seat)?, &mut luck);
        Ok(choice.map(|json| self.command(json).expect("a bot's command fits its schema")))
    }

    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let id = |seat| self.ruleset.info().seat_id(seat);
        self.position.outcome().map(|outcome| Outcome {
            winner: outcome.winner.map(id),
            reason: outcome.reason,
            scores: outcome.scores.into_iter().map(|(seat, points)| (id(seat), points)).collect(),
        })
    }
}

impl Game {
    pub(super) fn start(ruleset: &'static dyn AnyRuleset, setup: &Arc<dyn Play>, seed: u64) -> Self {
        let dice = Stream::throwaway("game", seed);
        let mut game = Self { ruleset, position: setup.fork(), dice, seed, commands_played: 0 };
        game.take(Step::Begin);
        game
    }

    fn seat(&self, id: &str) -> Result<Seat, Error> {
        let info = self.ruleset.info();
        info.seat(id).filter(|&seat| info.sides().contains(seat)).ok_or_else(|| {
            Error::Unknown(format!("There is no side `{id:.64}`.{}", nearest(id, info.seat_ids(info.sides()))))
        })
    }

    fn awaited(&self, id: &str) -> Result<Option<Seat>, Error> {
        Ok(Some(self.seat(id)?).filter(|&seat| self.position.waiting().contains(seat)))
    }

    fn standing_order(&self) -> Option<(Seat, Value)> {
        self.position.waiting().iter().find_map(|seat| Some((seat, self.position.standing_order(seat)?)))
    }

    fn take(&mut self, step: Step<'_>) {
        own(&mut self.position).run(step, &mut self.dice).expect("the rules accept their own steps");
    }
}

/// Clones share a position until one of them moves.
fn own(position: &mut Arc<dyn Play>) -> &mut dyn Play {
    if Arc::get_mut(position).is_none() {
        *position = position.fork();
    }
    Arc::get_mut(position).expect("a fork is not shared")
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("ruleset", &self.ruleset.info().id)
            .field("seed", &self.seed)
            .field("commands_played", &self.commands_played)
            .finish_non_exhaustive()
    }
}
