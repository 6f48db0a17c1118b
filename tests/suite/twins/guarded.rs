//! Guarded dice take no seed, so these twins are two copies of one database, each sent its own sealed command.

use serde_json::{Value, json};

use super::{
    compare,
    making::{Seated, Twins},
    routes,
};
use crate::harness::{
    Chooser, Json, Server, Setup, for_every_ruleset,
    guarding::Table,
    record::{is_sealed, parts},
    rulesets_with_secrets,
};

const SCOUTED: usize = 80;

#[test]
fn no_route_tells_guarded_twins_apart_even_while_a_sealed_command_waits_for_its_dice() {
    let waited = for_every_ruleset(|server, setup| {
        if !rulesets_with_secrets().contains(&setup.ruleset) {
            return false;
        }
        let table =
            Table::seat(server, json!({"ruleset": setup.ruleset}), &["umpire", &setup.sides[0], &setup.sides[1]]);
        table.witness();
        let (mut chooser, mut at_once) = (Chooser::new(1), None);
        for _ in 0..SCOUTED {
            match sealed_rivals(&table) {
                Some((rivals, true)) => {
                    compare_after(server, setup, &table, &rivals);
                    return true;
                }
                Some((rivals, false)) if at_once.is_none() => at_once = Some((server.copy(), rivals)),
                _ => {}
            }
            table.play(&mut chooser, 1);
        }
        let (earlier, rivals) = at_once.expect("the game has sealed commands");
        compare_after(&earlier, setup, &table, &rivals);
        false
    });
    assert!(waited.contains(&true));
}

/// Two sealed commands of one seat that look alike from outside, and whether they draw anything.
fn sealed_rivals(table: &Table) -> Option<([Value; 2], bool)> {
    let umpire = &table.players["umpire"].game;
    let others = table.players.values().flat_map(|player| player.game.get("/actions").ok()["other"].items().to_vec());
    let mut listed = table.actions();
    listed.extend(others.filter(|it| it["command"]["type"].text().contains("standing")));
    let are_kin = |pair: &&[Value]| {
        pair[0]["seat"] == pair[1]["seat"] && pair[0]["command"]["type"] == pair[1]["command"]["type"]
    };
    // A list starts with the commands that finish a decision, which are the ones that may draw.
    let kin = listed.windows(2).filter(are_kin);
    kin.clone().take(1).chain(kin.rev().take(2)).find_map(|pair| {
        let [one, other] = [0, 1].map(|nth| umpire.branch(json!({})).take(&pair[nth])["entry"].take());
        let draws = |entry: &Value| parts(entry).any(|part| part["type"] == "dice.rolled");
        let shown = |entry: &Value| Vec::from_iter(parts(entry).filter(|part| !is_sealed(part)).cloned());
        let look_alike =
            draws(&one) && draws(&other) || shown(&one) == shown(&other) && one["waiting"] == other["waiting"];
        (is_sealed(&one["command"]) && look_alike).then(|| ([pair[0].clone(), pair[1].clone()], draws(&one)))
    })
}

fn compare_after(server: &Server, setup: &Setup, table: &Table, rivals: &[Value; 2]) {
    let copies = [server.copy(), server.copy()];
    let games = [0, 1].map(|nth| {
        let table = table.at(&copies[nth]);
        table.take(&rivals[nth]);
        let players = setup.sides.clone().map(|side| (side.clone(), table.players[&side].game.clone()));
        Seated { umpire: table.players["umpire"].game.clone(), players }
    });
    let secret = server
        .database()
        .query_row("SELECT secret FROM games WHERE id = ?", [&table.game.id], |row| row.get(0))
        .unwrap();
    let (keeper, parted_at) = (rivals[0]["seat"].text().to_owned(), games[0].umpire.seq());
    let (twins, routes) = (Twins { games, keeper, parted_at, secret }, routes::documented(server));
    compare(&twins, Some(setup.other_side(&twins.keeper)), &routes);
    compare(&twins, None, &routes);
}
