use std::{
    fs,
    os::unix::fs::PermissionsExt,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
};

use serde_json::json;
use tempfile::TempDir;

use super::{
    QUICK_RULESET, assert_audit_passes,
    load::{Outcome, Table, Writer, while_writing},
    table_roll, umpired_game,
};
use crate::harness::{Game, Server, eventually, orderly, run};

#[test]
fn a_backup_made_under_load_can_be_restored() {
    let (server, folder) = (Server::start(), TempDir::new().unwrap());
    let mut tables = [(); 2].map(|()| Table::new(&server, QUICK_RULESET, 2));
    let (games, copied) = (tables.each_ref().map(|table| table.game.clone()), AtomicBool::new(false));
    let write = |writer: &mut Writer| {
        for _ in (0..1_000).take_while(|_| !copied.load(Ordering::Relaxed)) {
            assert!(matches!(writer.write(), Outcome::Accepted | Outcome::Refused));
        }
    };
    let acknowledged = while_writing(&mut tables, write, || {
        let seqs = || Some(games.each_ref().map(Game::seq)).filter(|seqs| seqs.iter().all(|&seq| seq > 5));
        let acknowledged = eventually("the load is under way", seqs);
        run(&["backup", "--db", &server.database_file(), folder.path().join("orderly.db").to_str().unwrap()]).exits(0);
        copied.store(true, Ordering::Relaxed);
        acknowledged
    });
    tables.iter().for_each(Table::assert_log_is_what_was_acknowledged);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a backup is one file");

    let restored = Server::start_in(folder, &[], orderly());
    assert_eq!(restored.get("/v1/server").ok()["public_key"], server.get("/v1/server").ok()["public_key"]);
    for (game, acknowledged) in games.iter().zip(acknowledged) {
        let copy = Game::made(&restored, &json!({"id": game.id, "token": game.token}));
        assert!(copy.seq() >= acknowledged);
        assert!(game.log().starts_with(&copy.log()));
        copy.take(&table_roll("after restoring"));
        assert_audit_passes(&copy);
    }
}

#[test]
fn a_backup_never_replaces_a_file() {
    let server = Server::start();
    let target = server.save("backup.db", "last week's");
    assert!(run(&["backup", "--db", &server.database_file(), &target]).exits(2).err.contains("already exists"));
    assert_eq!(fs::read_to_string(target).unwrap(), "last week's");
}

#[test]
fn only_their_owner_can_read_the_database_and_its_backups_whatever_the_umask() {
    let careless = || {
        let mut shell = Command::new("/bin/sh");
        shell.env_clear().args(["-c", r#"umask 0 && exec "$0" "$@""#]).arg(orderly().get_program());
        shell
    };
    let server = Server::start_in(TempDir::new().unwrap(), &[], careless());
    umpired_game(&server, QUICK_RULESET);
    let backup = careless().args(["backup", "--db", &server.database_file(), &server.file("backup.db")]).output();
    assert!(backup.unwrap().status.success());
    for name in ["orderly.db", "orderly.db-wal", "orderly.db-shm", "backup.db"] {
        assert_eq!(fs::metadata(server.file(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_database_file_made_by_hand_is_closed_to_others() {
    let folder = TempDir::new().unwrap();
    fs::File::create(folder.path().join("orderly.db"))
        .unwrap()
        .set_permissions(fs::Permissions::from_mode(0o666))
        .unwrap();
    let server = Server::start_in(folder, &[], orderly());
    umpired_game(&server, QUICK_RULESET);
    for name in ["orderly.db", "orderly.db-wal", "orderly.db-shm"] {
        assert_eq!(fs::metadata(server.file(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}
