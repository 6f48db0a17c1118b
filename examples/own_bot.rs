//! A bot of one's own defends the skirmish against the built-in bot, thousands of times, in memory.
//!
//!     cargo run --release --no-default-features --example own_bot -- 2000

use std::{error::Error, time::Instant};

use orderly::{Command, Game};
use serde_json::json;

const OUR_SEAT: &str = "native";

/// Every man stands his ground, and shoots whenever he can.
fn stand_and_shoot(game: &Game) -> Result<Command, orderly::Error> {
    let actions = game.actions(OUR_SEAT)?;
    let find = |kind: &str| actions.iter().find(|action| action.to_json()["type"] == kind);
    if find("skirmish.write_orders").is_some() {
        return game.command(json!({ "type": "skirmish.write_orders", "rest": "fire_reload", "commit": true }));
    }
    Ok(find("skirmish.fire").or(find("skirmish.reload")).unwrap_or(&actions[0]).clone())
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(2_000), |count| count.parse())?;
    let scenario = orderly::ruleset("skirmish")?.scenario("rapahonka", json!({}))?;

    let (started, mut wins) = (Instant::now(), 0);
    for seed in 0..games {
        let mut game = scenario.start(seed);
        while let Some(&seat) = game.waiting().first() {
            let command = match seat {
                OUR_SEAT => stand_and_shoot(&game)?,
                _ => game.ask_bot(seat)?.ok_or("an awaited seat has a move")?,
            };
            game.play(seat, &command)?;
        }
        if game.outcome().is_some_and(|outcome| outcome.winner == Some(OUR_SEAT)) {
            wins += 1;
        }
    }
    println!("Our bot won {wins} of {games} games, in {:.1} s.", started.elapsed().as_secs_f64());
    Ok(())
}
