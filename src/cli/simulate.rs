use std::{fs::File, io::Write, num::NonZeroUsize, path::PathBuf, time::Instant};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use serde_json::Value;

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
    /// How every seat chooses
    #[arg(long, value_enum, default_value = "random")]
    policy: Policy,
    /// How one seat chooses, such as british=bot. Repeat it for another
    #[arg(long = "seat-policy", value_name = "SEAT=POLICY", value_parser = seat_policy)]
    seat_policies: Vec<(String, Policy)>,
    /// The most commands that the strong bot tries out for an ordinary decision. The default takes about 50 ms
    #[arg(long, value_name = "STEPS", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    effort: Option<u64>,
    /// Write a sample of the positions, with their features and results, as JSON lines
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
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
        let options = ruleset.read_options(self.options).map_err(Error::Malformed)?;
        let unsound = |_| "the scenario has problems, which `orderly scenario check` lists";
        let setup = ruleset.load(document, &options, info.sides()).map_err(unsound)?;

        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build()?;
        let progress = ProgressBar::new(self.games)
            .with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")?);
        let create =
            |path: &PathBuf| File::create(path).map_err(|error| format!("cannot write {}: {error}", path.display()));
        let positions = self.positions.as_ref().map(create).transpose()?.map(Mutex::new);
        let simulation = Simulation { info, setup: &*setup, players, seed: &self.seed, games: self.games, positions };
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
            for (result, count) in
                totals.wins.iter().map(|(&side, &wins)| (side, wins)).chain([("draws", totals.draws)])
            {
                writeln!(out, "{result:<10} {count:>7} {:>5.1}%", 100.0 * count as f64 / totals.games.max(1) as f64)?;
            }
        }
        Ok(totals.finished == totals.games)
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
        Ok(Players { quick, strong, erratic, effort: self.effort })
    }
}
