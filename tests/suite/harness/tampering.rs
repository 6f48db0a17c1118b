//! What someone with the database file can do.

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::{Game, Json, Server, record};

impl Server {
    /// The database, with the triggers that guard it dropped.
    pub fn unguarded_database(&self) -> Connection {
        let database = self.database();
        let query = "SELECT group_concat('DROP TRIGGER ' || name, ';') FROM sqlite_schema
                     WHERE type = 'trigger' AND sql LIKE '%RAISE%'";
        let drops: Option<String> = database.query_row(query, [], |row| row.get(0)).unwrap();
        database.execute_batch(&drops.unwrap_or_default()).unwrap();
        database
    }

    /// Stores these in place of a game's entries. The game must not be a branch.
    pub fn rewrite_log(&self, game: &Game, entries: &[Value]) {
        let mut database = self.unguarded_database();
        let number: i64 =
            database.query_row("SELECT number FROM games WHERE id = ?", [&game.id], |row| row.get(0)).unwrap();
        let writing = database.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate).unwrap();
        writing.execute("DELETE FROM entries WHERE game = ?", [number]).unwrap();
        for (seq, entry) in (1..).zip(entries) {
            let row = params![number, seq, entry.to_string()];
            writing.execute("INSERT INTO entries (game, seq, entry) VALUES (?, ?, ?)", row).unwrap();
        }
        writing.commit().unwrap();
    }

    /// Adds entries with the fields of `like` and no events. They are not chained, which only an audit would notice.
    pub fn pad_log(&self, game: &Game, like: &Value, count: usize) {
        let last = game.log().pop().unwrap();
        let mut filler = json!({"time": last["time"], "revision": last["revision"], "events": []});
        filler.as_object_mut().unwrap().extend(like.as_object().unwrap().clone());
        let (mut database, after) = (self.database(), last["seq"].number() as i64);
        let padding = database.transaction().unwrap();
        let query = "INSERT INTO entries (game, seq, entry) SELECT number, ?, ? FROM games WHERE id = ?";
        let mut insert = padding.prepare(query).unwrap();
        for seq in after + 1..=after + count as i64 {
            filler["seq"] = json!(seq);
            filler["hash"] = record::hash(&filler);
            insert.execute(params![seq, filler.to_string(), game.id]).unwrap();
        }
        drop(insert);
        let query = "UPDATE heads SET seq = seq + ? WHERE game = (SELECT number FROM games WHERE id = ?)";
        padding.execute(query, params![count as i64, game.id]).unwrap();
        padding.commit().unwrap();
    }

    pub fn signing_seed(&self) -> [u8; 32] {
        self.database().query_row("SELECT signing_seed FROM server", [], |row| row.get(0)).unwrap()
    }
}
