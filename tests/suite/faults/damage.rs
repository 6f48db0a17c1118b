//! A database file that is damaged, or is somewhere awkward.

use std::{
    fs,
    os::unix::{fs::PermissionsExt, process::CommandExt},
};

use serde_json::json;
use tempfile::TempDir;

use super::{QUICK_RULESET, assert_audit_passes, table_roll, umpired_game};
use crate::harness::{Game, Json, Server, orderly, run};

const PAGE: usize = 4_096;

/// Changes the stopped database where some bytes are.
fn damage(server: &Server, near: &[u8], change: impl Fn(&mut [u8], usize)) {
    let mut file = fs::read(server.database_file()).unwrap();
    let place = file.windows(near.len()).rposition(|bytes| bytes == near).unwrap();
    change(&mut file, place);
    fs::write(server.database_file(), file).unwrap();
}

fn failed_backup(server: &Server) -> String {
    let complaint = run(&["backup", "--db", &server.database_file(), &server.file("copy.db")]).exits(2).err;
    assert!(!fs::exists(server.file("copy.db")).unwrap() && fs::exists(server.file("copy.db.damaged")).unwrap());
    complaint
}

#[test]
fn a_zeroed_page_is_named_by_the_audit_and_stops_neither_the_export_nor_other_games() {
    let mut server = Server::start();
    let (other, game) = (umpired_game(&server, QUICK_RULESET), umpired_game(&server, QUICK_RULESET));
    (2..=40).for_each(|seq| drop(game.take(&table_roll(&format!("number {seq}.")))));
    server.stop();
    damage(&server, b"number 20.", |file, place| file[place / PAGE * PAGE..][..PAGE].fill(0));
    assert!(failed_backup(&server).contains("the database is damaged"));
    server.restart();

    let exported = game.get("/export").ok()["entries"].take();
    let seqs = Vec::from_iter(exported.items().iter().map(|entry| entry["seq"].number()));
    assert!(!seqs.contains(&20) && seqs.contains(&10) && seqs.ends_with(&[40]), "{seqs:?}");
    let (audit, first_lost) = (game.get("/audit").ok(), (1..).find(|seq| !seqs.contains(seq)).unwrap());
    assert_eq!((&audit["ok"], &audit["problems"][0]["seq"]), (&json!(false), &json!(first_lost)), "{audit}");
    for route in ["/story", "/story?limit=20", "/rolls?to_seq=20", "/state?at=20"] {
        assert!(game.get(route).problem(503, "unavailable")["detail"].text().contains("damaged"), "{route}");
    }
    other.take(&table_roll("elsewhere"));
    assert_audit_passes(&other);
}

#[test]
fn a_backup_with_one_altered_entry_is_not_called_good() {
    let mut server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    game.take(&table_roll("a volley"));
    server.stop();
    damage(&server, b"a volley", |file, place| file[place] ^= 2);
    assert!(failed_backup(&server).contains(&format!("entry 2 of game {} does not match its hash", game.id)));
}

#[test]
fn a_backup_with_an_altered_secret_is_not_called_good() {
    let mut server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    let secret: [u8; 32] = server.database().query_row("SELECT secret FROM games", [], |row| row.get(0)).unwrap();
    server.stop();
    damage(&server, &secret, |file, place| file[place] ^= 1);
    assert!(failed_backup(&server).contains(&format!("the secret of game {} is not", game.id)));
}

#[test]
fn a_game_takes_no_more_moves_once_any_read_has_met_damage_behind_its_snapshots() {
    for (route, status) in [("/audit", 200), ("/story", 503)] {
        let mut server = Server::start();
        let game = umpired_game(&server, QUICK_RULESET);
        (2..=70).for_each(|seq| drop(game.take(&table_roll(&format!("number {seq}.")))));
        server.stop();
        damage(&server, b"number 5.", |file, place| file[place] ^= 2);
        server.restart();
        assert_eq!((game.seq(), game.get(route).status), (70, status));
        for _ in 0..2 {
            game.post("/commands", &table_roll("too late")).problem(503, "unavailable");
            game.get("/rolls/60").problem(503, "unavailable");
            server.stop();
            server.restart();
        }
    }
}

#[test]
fn damage_that_a_busy_branch_meets_stops_its_parent_only_if_the_entry_is_the_parent_s() {
    for (damaged, parents_status) in [("parent 5.", 503), ("branch 5.", 201)] {
        let mut server = Server::start();
        let fill =
            |game: &Game, name| (0..70).for_each(|count| drop(game.take(&table_roll(&format!("{name} {count}.")))));
        let parent = umpired_game(&server, QUICK_RULESET);
        fill(&parent, "parent");
        let branch = parent.branch(json!({}));
        fill(&branch, "branch");
        server.stop();
        damage(&server, damaged.as_bytes(), |file, place| file[place] ^= 2);
        server.restart();
        let status_of = |game: &Game| game.post("/commands", &table_roll("more")).status;
        assert_eq!([&parent, &branch].map(status_of), [201, 201]);
        std::thread::scope(|scope| {
            (0..2).for_each(|_| drop(scope.spawn(|| (0..100).take_while(|_| status_of(&branch) == 201).count())));
            branch.get("/luck").problem(503, "unavailable");
            assert_eq!([&parent, &branch].map(status_of), [parents_status, 503]);
        });
    }
}

#[test]
fn an_export_never_signs_the_hash_of_one_entry_for_another_that_is_lost() {
    let server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    (0..3).for_each(|_| drop(game.take(&table_roll("a volley"))));
    server.unguarded_database().execute("DELETE FROM entries WHERE seq = 4", []).unwrap();
    let receipt = game.get("/export").ok()["receipt"].take();
    assert_eq!((receipt["seq"].number(), receipt["hash"].text()), (4, "0".repeat(64).as_str()));
}

#[test]
fn a_backup_clears_away_what_a_killed_one_left_but_not_what_a_running_one_holds() {
    let server = Server::start();
    let [killed, running] = ["1", "2"].map(|id| server.save(&format!(".orderly-partial-backup-{id}"), "half"));
    let held = fs::File::open(&running).unwrap();
    held.lock().unwrap();
    run(&["backup", "--db", &server.database_file(), &server.file("copy.db")]).exits(0);
    assert_eq!([killed, running].map(|file| fs::exists(file).unwrap()), [false, true]);
}

#[test]
fn a_server_does_not_start_with_a_flipped_signing_key_or_an_emptied_file() {
    let mut server = Server::start();
    let seed = server.signing_seed();
    server.stop();
    damage(&server, &seed, |file, place| file[place + 7] ^= 1);
    assert!(server.refusal_to_restart().contains("signing key is damaged"));
    assert!(failed_backup(&server).contains("signing key is damaged"));

    server.save("orderly.db", "");
    assert!(server.refusal_to_restart().contains("is empty, though a server has used it"));
    fs::remove_file(server.database_file()).unwrap();
    server.restart();
    umpired_game(&server, QUICK_RULESET);
}

#[test]
fn a_name_that_looks_like_a_uri_is_a_file_name() {
    let mut server = Server::start();
    let game = umpired_game(&server, QUICK_RULESET);
    server.stop();
    fs::rename(server.database_file(), server.file("file:x.db")).unwrap();
    let deleting =
        orderly().current_dir(server.file("")).args(["games", "delete", "--db", "file:x.db", &game.id]).output();
    assert!(deleting.unwrap().status.success());
    assert!(!fs::exists(server.file("x.db")).unwrap());
}

#[test]
fn a_stopped_database_in_a_read_only_folder_can_be_listed_and_copied() {
    const NOBODY: u32 = 65_534;
    let (mut server, elsewhere) = (Server::start(), TempDir::new().unwrap());
    let game = umpired_game(&server, QUICK_RULESET);
    server.stop();
    let allow = |path: &str, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let (program, copy) = (elsewhere.path().join("orderly"), elsewhere.path().join("copy.db"));
    fs::hard_link(orderly().get_program(), &program)
        .or_else(|_| fs::copy(orderly().get_program(), &program).map(drop))
        .unwrap();
    allow(elsewhere.path().to_str().unwrap(), 0o777);
    allow(&server.database_file(), 0o444);
    allow(&server.file(""), 0o555);
    let outputs = [vec!["games", "list"], vec!["backup", copy.to_str().unwrap()]].map(|arguments| {
        let mut command = std::process::Command::new(&program);
        // Root can write anywhere.
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY);
        }
        command.args(arguments).args(["--db", &server.database_file()]).output().unwrap()
    });
    allow(&server.file(""), 0o700);
    assert!(outputs.iter().all(|output| output.status.success()), "{outputs:?}");
    assert!(String::from_utf8_lossy(&outputs[0].stdout).contains(&game.id));
}
