//! A bot of one's own defends the skirmish against the built-in bot, thousands of times, in memory.
//!
//!     cargo run --release --no-default-features --example own_bot -- 2000

use std::{error::Error, time::Instant};

use orderly::{Command, Game};
use serde_json::json;

const OUR_SEAT: &str = "native";

/// A hothead: it charges or shoots whenever it can, and otherwise takes the built-in bot's advice.
fn choose(game: &Game) -> Result<Option<Command>, orderly::Error> {
    let is_attack =
        |action: &Command| matches!(action.to_json()["type"].as_str(), Some("skirmish.contact" | "skirmish.fire"));
    match game.actions(OUR_SEAT)?.into_iter().find(is_attack) {
        Some(attack) => Ok(Some(attack)),
        None => game.ask_bot(OUR_SEAT),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(2_000), |count| count.parse())?;
    let scenario = orderly::ruleset("skirmish")?.scenario("rapahonka", json!({}))?;

    let (started, mut wins) = (Instant::now(), 0);
    for seed in 0..games {
        let mut game = scenario.start(seed);
        while let Some(&seat) = game.waiting().first() {
            let command = if seat == OUR_SEAT { choose(&game)? } else { game.ask_bot(seat)? };
            game.play(seat, &command.ok_or("an awaited seat has a move")?)?;
        }
        if game.outcome().is_some_and(|outcome| outcome.winner == Some(OUR_SEAT)) {
            wins += 1;
        }
    }
    println!("Our bot won {wins} of {games} games, in {:.1} s.", started.elapsed().as_secs_f64());
    Ok(())
}
