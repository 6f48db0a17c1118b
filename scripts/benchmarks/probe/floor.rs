//! The least that a durable service can do: parse a body, and group-commit one indexed row of 300 bytes.

use std::sync::mpsc;

use actix_web::{App, HttpResponse, HttpServer, web};
use rusqlite::Connection;
use tokio::sync::oneshot;

use super::Outcome;

type Job = (String, oneshot::Sender<()>);

pub fn serve(database: &str) -> Outcome {
    let connection = Connection::open(database)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE entries (game TEXT, entry TEXT); CREATE INDEX by_game ON entries (game)",
    )?;
    let (queue, jobs) = mpsc::channel();
    std::thread::spawn(move || write(connection, &jobs));
    let queue = web::Data::new(queue);
    actix_web::rt::System::new().block_on(async {
        let app = move || App::new().app_data(queue.clone()).route("/v1/games/{id}/commands", web::post().to(append));
        let server = HttpServer::new(app).bind("127.0.0.1:0")?;
        server.addrs().iter().for_each(|address| println!("The floor is listening on http://{address}"));
        Ok(server.run().await?)
    })
}

async fn append(
    queue: web::Data<mpsc::Sender<Job>>,
    game: web::Path<String>,
    body: web::Json<serde_json::Value>,
) -> HttpResponse {
    let (reply, committed) = oneshot::channel();
    match queue.send((game.into_inner(), reply)).is_ok() && committed.await.is_ok() {
        true => HttpResponse::Created().json(body),
        false => HttpResponse::ServiceUnavailable().finish(),
    }
}

fn write(mut connection: Connection, jobs: &mpsc::Receiver<Job>) -> rusqlite::Result<()> {
    let row = "x".repeat(300);
    while let Ok(first) = jobs.recv() {
        let group: Vec<Job> = std::iter::once(first).chain(jobs.try_iter()).collect();
        let transaction = connection.transaction()?;
        for (game, _) in &group {
            transaction.prepare_cached("INSERT INTO entries VALUES (?, ?)")?.execute([game, &row])?;
        }
        transaction.commit()?;
        for (_, reply) in group {
            let _caller_left = reply.send(());
        }
    }
    Ok(())
}
