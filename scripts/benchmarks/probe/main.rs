//! The benchmark's native half: the floor, the load generator, and the yardstick for a cold rebuild.

mod floor;
mod load;

use std::{error::Error, time::Instant};

use load::Manner;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["floor", database] => floor::serve(database),
        ["load", port, plan, seconds] => load::run(port.parse()?, plan, seconds.parse()?, Manner::Measure),
        ["flood", port, plan, seconds] => load::run(port.parse()?, plan, seconds.parse()?, Manner::Flood),
        ["parse", database, games @ ..] => parse(database, games),
        _ => Err("usage: probe floor DB | load PORT PLAN SECONDS | flood PORT PLAN SECONDS | parse DB GAME...".into()),
    }
}

/// Prints the seconds that it takes to read these games' rows and parse them as JSON.
fn parse(database: &str, games: &[&str]) -> Outcome {
    let connection = rusqlite::Connection::open(database)?;
    let query = "SELECT entry FROM entries WHERE game = (SELECT number FROM games WHERE id = ?) ORDER BY seq";
    let mut statement = connection.prepare(query)?;
    let started = Instant::now();
    for game in games {
        let mut rows = statement.query([game])?;
        while let Some(row) = rows.next()? {
            std::hint::black_box(serde_json::from_str::<serde_json::Value>(row.get_ref(0)?.as_str()?)?);
        }
    }
    println!("{}", started.elapsed().as_secs_f64());
    Ok(())
}
