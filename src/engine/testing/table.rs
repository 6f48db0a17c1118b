use std::sync::Arc;

use serde_json::Value;

use crate::{
    dice::{Source, Stream},
    engine::{
        Chance, Happening, Info, Problem, Resolution, Rolled, Ruleset, Seat, Seats, Setting, Violation, Visibility,
        board::Board,
        judge, playout, scenario,
        self_play::{self, Notes, Players},
        shape::Shape,
        sheet::{self, Sheet},
        story::Line,
    },
};

pub const ACCEPTED: &str = "accepted";

/// A game in memory: given a position, when a command with these faces, then these events.
pub struct Table<R: Ruleset> {
    /// The revision in play.
    pub info: &'static Info,
    pub rules: Arc<R>,
    /// A test may change it directly to set the scene.
    pub state: R::State,
    /// The state before the latest step.
    pub(super) before: R::State,
    /// What the latest step did.
    pub last: Vec<Happening<R::Event>>,
    /// Gives the dice that a test does not supply.
    pub luck: Stream,
    /// If set, gives the hidden dice in its place, so that they can differ while the open ones agree.
    pub hidden_luck: Option<Stream>,
}

impl<R: Ruleset> Clone for Table<R> {
    fn clone(&self) -> Self {
        Self {
            info: self.info,
            rules: self.rules.clone(),
            state: self.state.clone(),
            before: self.before.clone(),
            last: self.last.clone(),
            luck: self.luck.clone(),
            hidden_luck: self.hidden_luck.clone(),
        }
    }
}

impl<R: Ruleset> Table<R> {
    /// A built-in scenario's document, to edit.
    pub fn document(scenario: &str) -> Value {
        let scenario = R::INFO.scenarios.iter().find(|known| known.id == scenario).expect("a built-in scenario");
        scenario.document()
    }

    /// The same with values replaced. Each must exist, or a misspelt pointer would pass as the fault under test.
    pub fn edited(scenario: &str, edits: &[(&str, Value)]) -> Value {
        let mut document = Self::document(scenario);
        for (pointer, value) in edits {
            *document.pointer_mut(pointer).expect(pointer) = value.clone();
        }
        document
    }

    /// The pointers of a document's problems.
    pub fn problems(document: Value) -> Vec<String> {
        let problems = Self::load(document, R::Options::default(), R::INFO.sides()).err().unwrap_or_default();
        problems.into_iter().map(|problem| problem.pointer).collect()
    }

    pub fn load(document: Value, options: R::Options, seats: Seats) -> Result<Self, Vec<Problem>> {
        Self::load_at(R::INFO, document, options, seats)
    }

    pub fn load_at(
        info: &'static Info,
        document: Value,
        options: R::Options,
        seats: Seats,
    ) -> Result<Self, Vec<Problem>> {
        let setting = Setting { seats, revision: info.revision };
        let rules: R = scenario::load(&Shape::of::<R::Components>(), document, options, setting)?;
        Ok(Self { info, ..Self::with(Arc::new(rules), 0) })
    }

    /// A built-in scenario between the two sides, not yet begun.
    pub fn new(scenario: &str, options: R::Options) -> Self {
        Self::load(Self::document(scenario), options, R::INFO.sides())
            .unwrap_or_else(|problems| panic!("{problems:#?}"))
    }

    /// The same as an earlier revision had it.
    pub fn at_revision(revision: usize, scenario: &str, options: R::Options) -> Self {
        let info = R::revisions()[revision - 1];
        Self::load_at(info, info.scenario(scenario).unwrap().document(), options, info.sides())
            .unwrap_or_else(|problems| panic!("{problems:#?}"))
    }

    pub fn with(rules: Arc<R>, seed: u64) -> Self {
        Self {
            info: R::INFO,
            state: rules.initial(),
            before: rules.initial(),
            rules,
            last: Vec::new(),
            luck: Stream::throwaway(R::INFO.id, seed),
            hidden_luck: None,
        }
    }

    /// Runs any part of the rules. `faces` are its first open dice, and must all be used.
    pub fn run<T>(&mut self, faces: &[u32], step: impl FnOnce(&R, &mut Resolution<'_, R>) -> T) -> T {
        self.last.clear();
        self.before.clone_from(&self.state);
        let mut dice = Loaded { faces, luck: &mut self.luck, hidden_luck: self.hidden_luck.as_mut(), drawn: (0, 0) };
        let result =
            step(&self.rules, &mut Resolution::new(&*self.rules, &mut self.state, &mut dice, Some(&mut self.last)));
        assert!(dice.faces.is_empty(), "faces left over: {:?}", dice.faces);
        result
    }

    pub fn begin(&mut self, faces: &[u32]) -> &mut Self {
        self.run(faces, |rules, cx| rules.begin(cx));
        self
    }

    pub fn command(command: Value) -> R::Command {
        serde_json::from_value(command).expect("a well-formed command")
    }

    pub fn check(&self, seat: Seat, command: Value) -> Result<(), Violation> {
        self.judge(seat, &Self::command(command))
    }

    pub fn judge(&self, seat: Seat, command: &R::Command) -> Result<(), Violation> {
        judge(&*self.rules, &self.state, seat, command).map(drop)
    }

    /// The id of the rule that refuses the command, or [`ACCEPTED`].
    pub fn verdict(&self, seat: Seat, command: Value) -> &'static str {
        self.check(seat, command).map_or_else(|violation| violation.rule.id, |()| ACCEPTED)
    }

    /// Sends a command that must be accepted.
    #[track_caller]
    pub fn send(&mut self, seat: Seat, command: Value, faces: &[u32]) -> &mut Self {
        self.play(seat, &Self::command(command), faces)
    }

    #[track_caller]
    pub fn play(&mut self, seat: Seat, command: &R::Command, faces: &[u32]) -> &mut Self {
        match judge(&*self.rules, &self.state, seat, command) {
            Ok(checked) => self.run(faces, |rules, cx| rules.resolve(seat, checked, cx)),
            Err(refusal) => panic!("{command:?} from {seat:?} was refused by {}: {}", refusal.rule.id, refusal.detail),
        }
        self
    }

    /// Makes an umpire's correction if it is accepted, and gives the verdict.
    #[track_caller]
    pub fn try_correct(&mut self, correction: Value) -> &'static str {
        let correction = serde_json::from_value(correction).expect("a well-formed correction");
        if let Err(violation) = self.run_correction(&correction) {
            return violation.rule.id;
        }
        assert_eq!(self.rules.check_invariants(&self.state), Ok(()));
        ACCEPTED
    }

    /// Checks and resolves a correction, whatever it does to the invariants.
    pub fn run_correction(&mut self, correction: &R::Correction) -> Result<(), Violation> {
        let checked = self.rules.check_correction(&self.state, correction)?;
        self.run(&[], |rules, cx| rules.resolve_correction(checked, cx));
        Ok(())
    }

    pub fn correction_verdict(&self, correction: &Value) -> &'static str {
        self.clone().try_correct(correction.clone())
    }

    #[track_caller]
    pub fn correct(&mut self, correction: Value) -> &mut Self {
        assert_eq!(self.try_correct(correction), ACCEPTED);
        self
    }

    /// Whole games from the start, with bots in these seats and the others at random: each winner and last state.
    pub fn games(&self, seed: &str, count: u64, bots: Seats) -> impl Iterator<Item = (Option<Seat>, R::State)> {
        (0..count).map(move |number| {
            let mut luck = Stream::throwaway(seed, number);
            let players = Players { quick: bots, ..Players::default() };
            let (playout, state) = self_play::play(&*self.rules, players, &mut luck, &mut Notes::default());
            (playout.outcome.expect("the game ends").winner, state)
        })
    }

    /// How many of those games a seat wins.
    pub fn wins(&self, seat: Seat, count: u64, bots: Seats) -> usize {
        self.games("balance", count, bots).filter(|(winner, _)| *winner == Some(seat)).count()
    }

    pub fn actions(&self, seat: Seat) -> Vec<R::Command> {
        let mut actions = Vec::new();
        self.rules.list_actions(&self.state, seat, &mut actions);
        actions
    }

    /// An awaited seat and its choice, as a bot or at random. `None` once the game is over.
    pub fn choose(&mut self, as_bot: bool) -> Option<(Seat, R::Command)> {
        let awaited: Vec<Seat> = self.rules.waiting(&self.state).iter().collect();
        let seat = *self.luck.choose(&awaited)?;
        Some((seat, playout::choose(&*self.rules, &self.state, seat, as_bot, &mut Vec::new(), &mut self.luck)))
    }

    pub fn view(&self, viewer: Seats) -> Value {
        serde_json::to_value(self.rules.view(&self.state, viewer)).expect("a view is JSON")
    }

    pub fn board(&self, viewer: Seats) -> Board {
        self.rules.board(&self.rules.view(&self.state, viewer))
    }

    pub fn sheets(&self, viewer: Seats) -> Vec<Sheet> {
        let briefed = viewer.intersection(self.info.all_seats());
        let briefed = if briefed.is_empty() { self.info.sides() } else { briefed };
        sheet::sheets(&*self.rules, self.info, &self.state, viewer, briefed)
    }

    /// What a viewer is told of the latest step. `sent` is its command, if it had one.
    pub fn story(&self, sent: Option<(Seat, &R::Command)>, viewer: Seats) -> Vec<Line> {
        let (rules, mut state) = (&*self.rules, self.before.clone());
        let sent = sent.filter(|&(seat, command)| viewer.contains(seat) || !R::is_sealed(command));
        let mut lines = Vec::from_iter(sent.and_then(|(seat, command)| rules.narrate_command(&state, seat, command)));
        for happening in &self.last {
            match happening {
                Happening::Roll(roll) if roll.sealed_for().is_some() && viewer != Seats::ALL => {}
                Happening::Roll(roll) => lines.push(rules.narrate_roll(&state, roll)),
                Happening::Event(event) => {
                    let is_closed = |readers: Seats| viewer != Seats::ALL && readers.intersection(viewer).is_empty();
                    if !matches!(R::visibility(event), Visibility::Sealed(readers) if is_closed(readers)) {
                        lines.extend(rules.narrate(&state, event));
                    }
                    rules.apply(&mut state, event);
                }
            }
        }
        lines
    }

    /// The latest step's events.
    pub fn events(&self) -> impl Iterator<Item = &R::Event> {
        self.last.iter().filter_map(|happening| match happening {
            Happening::Event(event) => Some(event),
            Happening::Roll(_) => None,
        })
    }

    /// The latest step's rolls.
    pub fn rolls(&self) -> impl Iterator<Item = &Rolled> {
        self.last.iter().filter_map(|happening| match happening {
            Happening::Event(_) => None,
            Happening::Roll(rolled) => Some(rolled),
        })
    }

    /// How many of them cite a rule.
    pub fn rolls_for(&self, rule: &str) -> usize {
        self.rolls().filter(|roll| roll.rule.id == rule).count()
    }
}

struct Loaded<'a> {
    faces: &'a [u32],
    luck: &'a mut Stream,
    hidden_luck: Option<&'a mut Stream>,
    /// The count and the sides of the latest dice.
    drawn: (usize, u32),
}

impl Chance for Loaded<'_> {
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source {
        self.drawn = (faces.len(), sides);
        if hidden && let Some(luck) = &mut self.hidden_luck {
            return luck.draw(sides, hidden, faces);
        }
        if hidden || self.faces.is_empty() {
            return self.luck.draw(sides, hidden, faces);
        }
        let (given, rest) = self.faces.split_at_checked(faces.len()).expect("faces for a whole roll");
        assert!(given.iter().all(|face| (1..=sides).contains(face)), "{given:?} cannot be rolled on a d{sides}");
        faces.copy_from_slice(given);
        self.faces = rest;
        Source::Supplied
    }

    /// Every face must mean something, and several dice only what their total does.
    fn study(&mut self, outcome_of: &dyn Fn(&[u32]) -> String) {
        let (count, sides) = self.drawn;
        let (lowest, highest) = (vec![1; count], vec![sides; count]);
        assert!(!outcome_of(&lowest).is_empty() && !outcome_of(&highest).is_empty());
        if count > 1 && sides > 2 {
            let [apart, together] = [[1, sides], [2, sides - 1]].map(|pair| [&pair, &lowest[2..]].concat());
            assert_eq!(outcome_of(&apart), outcome_of(&together), "a roll reads more than its total");
        }
    }
}
