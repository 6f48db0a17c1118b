use std::{fs::File, io::Write, num::NonZeroUsize, path::PathBuf, time::Instant};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use rayon::ThreadPool;
use serde_json::{Value, json};

use super::{
    common::{Outcome, read_file},
    simulation::Simulation,
};
use crate::{
    engine::{Info, dynamic::to_json, self_play::Players},
    record::text,
    referee::{Error, catalogue, judging::seats_of},
};

#[derive(Args)]
pub struct Simulate {
    /// The ruleset's id
    ruleset: String,
    /// The revision of the rules. The newest is the default
    #[arg(long, value_name = "N")]
    revision: Option<u32>,
    /// A built-in scenario. The first is the default
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// Your own scenario document
    #[arg(long, value_name = "FILE", conflicts_with = "scenario")]
    components: Option<PathBuf>,
    /// The ruleset's options, as JSON
    #[arg(long, value_name = "JSON", default_value = "{}", value_parser = text::parse)]
    options: Value,
    /// How many games to play
    #[arg(long, default_value_t = 1_000, value_name = "N")]
    games: u64,
    /// Every core by default. The result is the same on any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How every seat chooses. Games between quick and strong bots are also held against the marks of the real war
    #[arg(long, value_enum, default_value = "random")]
    policy: Policy,
    /// How one seat chooses, such as british=bot. Repeat it for another
    #[arg(long = "seat-policy", value_name = "SEAT=POLICY", value_parser = seat_policy)]
    seat_policies: Vec<(String, Policy)>,
    /// The most commands that the strong bot tries out for an ordinary decision. The default takes some 30 ms
    #[arg(long, value_name = "STEPS", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    effort: Option<u64>,
    /// Write a sample of the positions, with their features and results, as JSON lines
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Let each side give the quick bot's standing orders, in a game that has them
    #[arg(long)]
    standing_orders: bool,
    /// Play each of the game's simple lines, or those named, and compare it with the quick bot in its seat
    #[arg(long, value_name = "ID", num_args = 0.., conflicts_with = "positions")]
    lines: Option<Vec<String>>,
    /// The same seed gives the same games
    #[arg(long, default_value = "orderly", value_name = "TEXT")]
    seed: String,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Policy {
    /// Any listed action
    Random,
    /// The quick bot
    Bot,
    /// The strong bot, which searches
    Strong,
    /// The quick bot, with some mistakes in the first part of the game
    Erratic,
}

fn seat_policy(text: &str) -> Result<(String, Policy), &'static str> {
    let parts =
        text.split_once('=').and_then(|(seat, policy)| Some((seat.to_owned(), Policy::from_str(policy, true).ok()?)));
    parts.ok_or("expected SEAT=random, SEAT=bot, SEAT=strong or SEAT=erratic")
}

impl Simulate {
    pub fn run(self, out: &mut dyn Write) -> Outcome {
        let ruleset = catalogue::ruleset(&self.ruleset, self.revision)?;
        let (info, players) = (ruleset.info(), self.players(ruleset.info())?);
        let document = match &self.components {
            Some(path) => read_file(path, |bytes| text::parse(&text::decode(bytes)?))?,
            None => catalogue::scenario(ruleset, self.scenario.as_deref())?.components.document(),
        };
        let options = ruleset.read_options(self.options.clone()).map_err(Error::Malformed)?;
        let unsound = |_| "the scenario has problems, which `orderly scenario check` lists";
        let setup = ruleset.load(document, &options, info.sides()).map_err(unsound)?;

        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build()?;
        let progress = ProgressBar::new(self.games)
            .with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?);
        let create =
            |path: &PathBuf| File::create(path).map_err(|error| format!("cannot write {}: {error}", path.display()));
        let positions = self.positions.as_ref().map(create).transpose()?.map(Mutex::new);
        let is_a_bot = |seat| players.quick.contains(seat) || players.strong.contains(seat);
        let simulation = Simulation {
            info,
            setup: &*setup,
            players,
            seed: &self.seed,
            games: self.games,
            measures_marks: positions.is_none() && info.sides().iter().all(is_a_bot),
            positions: positions.as_ref(),
        };
        match &self.lines {
            Some(ids) => self.report_lines(&simulation, ids, &threads, &progress, out),
            None => self.report_games(&simulation, &threads, &progress, out),
        }
    }

    fn report_games(
        &self,
        simulation: &Simulation<'_>,
        threads: &ThreadPool,
        progress: &ProgressBar,
        out: &mut dyn Write,
    ) -> Outcome {
        let started = Instant::now();
        let totals = threads.install(|| simulation.run(|| progress.inc(1)))?;
        let seconds = started.elapsed().as_secs_f64();
        progress.finish_and_clear();

        if self.json {
            let mut report = to_json(&totals);
            report["seconds"] = seconds.into();
            writeln!(out, "{report}")?;
        } else {
            let rate = totals.commands as f64 / seconds;
            writeln!(
                out,
                "{} of {} games finished: {} commands in {seconds:.2} s, {rate:.0} a second",
                totals.finished, totals.games, totals.commands
            )?;
            write!(out, "{totals}")?;
        }
        Ok(totals.finished == totals.games)
    }

    fn report_lines(
        &self,
        simulation: &Simulation<'_>,
        ids: &[String],
        threads: &ThreadPool,
        progress: &ProgressBar,
        out: &mut dyn Write,
    ) -> Outcome {
        let lines = simulation.find_lines(ids)?;
        progress.set_length(self.games.saturating_mul(lines.len() as u64));
        let trials = threads.install(|| simulation.try_lines(&lines, || progress.inc(1)))?;
        progress.finish_and_clear();
        if self.json {
            writeln!(out, "{}", json!({"lines": trials}))?;
        } else {
            writeln!(out, "Simple lines. A ! wins more often than the quick bot does in its seat.")?;
            trials.iter().try_for_each(|trial| writeln!(out, "{trial}"))?;
        }
        Ok(trials.iter().all(|trial| trial.finished == self.games))
    }

    fn players(&self, info: &Info) -> Result<Players, String> {
        seats_of(info, self.seat_policies.iter().map(|(seat, _)| seat))?;
        let policy_of = |seat| {
            self.seat_policies
                .iter()
                .rfind(|(id, _)| id == info.seat_id(seat))
                .map_or(self.policy, |&(_, policy)| policy)
        };
        let with = |policy| info.sides().iter().filter(|&seat| policy_of(seat) == policy).collect();
        let [quick, strong, erratic] = [Policy::Bot, Policy::Strong, Policy::Erratic].map(with);
        Ok(Players {
            quick,
            strong,
            erratic,
            effort: self.effort,
            line: None,
            gives_standing_orders: self.standing_orders,
        })
    }
}
