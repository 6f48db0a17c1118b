//! What a player reads: sheets, the story, the board's overlays and pictures, and the chances of a roll.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Chooser, Game, Json, Server, for_every_ruleset};

fn of_kind(answer: &Value, list: &str, kind: &str) -> Vec<Value> {
    answer[list].items().iter().filter(|item| item["kind"] == kind).cloned().collect()
}

#[test]
fn every_entry_is_told_and_a_story_can_be_cut_to_what_mattered() {
    for_every_ruleset(|server, setup| {
        let game = setup.create(server, json!({}));
        game.play(&mut Chooser::new(3), 120);
        let (lines, log) = (game.spectator().pages("/story", "lines", 5_000), game.log());
        assert_eq!(lines, game.spectator().pages("/story", "lines", 7), "pages do not change a line");
        let told = BTreeSet::from_iter(lines.iter().map(|line| line["seq"].number()));
        assert_eq!(told, (1..=game.seq()).collect());
        assert!(lines.iter().all(|line| line["time"] == log[line["seq"].number() as usize - 1]["time"]));

        for (least, dropped) in [("major", &["normal", "detail"][..]), ("normal", &["detail"]), ("detail", &[])] {
            let kept = lines.iter().filter(|line| !dropped.contains(&line["importance"].text()));
            let cut = game.spectator().get(&format!("/story?limit=5000&importance={least}")).ok();
            assert_eq!(cut["lines"], kept.cloned().collect::<Value>());
        }
        game.get("/story?importance=all").problem(400, "malformed");
    });
}

#[test]
fn a_players_words_cannot_reorder_a_line() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "seats": {"native": "invite"}}));
    let joining = json!({"invitation": game.invitations["native"], "name": "\u{202E}ann\nדוד"});
    game.spectator().post("/seats", &joining).created();
    let line = game.get("/story?after=1").ok()["lines"][0]["text"].take();
    assert!(line.text().starts_with("ann \u{2068}דוד\u{2069} takes the seat"), "{line}");
}

#[test]
fn each_seat_is_briefed_and_every_sheet_can_be_read_at_any_entry() {
    for_every_ruleset(|server, setup| {
        let game = setup.create(server, json!({}));
        let first = game.get("/sheets").ok();
        game.play(&mut Chooser::new(4), 10);
        assert_eq!(game.get("/sheets?at=1").ok(), first);
        assert!(!of_kind(&first, "sheets", "score").is_empty() && !of_kind(&first, "sheets", "chart").is_empty());
        let briefed = |viewer: &Game, query: &str| {
            let briefings = of_kind(&viewer.get(&format!("/sheets{query}")).ok(), "sheets", "briefing");
            Vec::from_iter(briefings.iter().map(|sheet| sheet["seat"].text().to_owned()))
        };
        assert_eq!(briefed(&game.spectator(), ""), setup.sides);
        assert_eq!(briefed(&game, &format!("?seat={}", setup.sides[1])), setup.sides[1..]);
    });
}

#[test]
fn the_board_shows_what_moved_last_unless_it_was_taken_back() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "scenario": "deployed", "seed": "suite"}));
    let last_moves = |query: &str| of_kind(&game.get(&format!("/board{query}")).ok(), "overlays", "last_move");
    let is_quiet_march = |action: &Value| action["command"]["type"] == "pontiac.march" && action["rolls_dice"] == false;
    let march = game.actions().into_iter().find(is_quiet_march).unwrap();
    let seq = game.take(&march)["entry"]["seq"].take();

    let (shown, board) = (last_moves(""), game.get("/board").ok());
    let to = board["places"].items().iter().find(|place| place["id"] == march["command"]["to"]).unwrap();
    assert_eq!(shown.len(), 1);
    assert_eq!(shown[0]["points"].items().last(), Some(&json!({"x": to["x"], "y": to["y"]})));
    game.send("british", json!({"type": "game.undo"})).created();
    assert_eq!((last_moves(""), &last_moves(&format!("?at={seq}"))), (Vec::new(), &shown));

    // The next snapshot then falls between a move and its undo.
    let wait_until = |seq| (game.seq()..seq).for_each(|_| drop(game.roll("british", 1, 6)));
    wait_until(31);
    game.take(&march);
    game.send("british", json!({"type": "game.undo"})).created();
    assert!(last_moves("").is_empty());

    game.take(&march);
    wait_until(34 + 40);
    assert_eq!((last_moves("?at=73"), last_moves("?at=74")), (shown, Vec::new()));
}

#[test]
fn the_board_comes_as_a_png_of_the_width_asked_for() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish"}));
    let picture = game.spectator().get(&format!("/board.png?width=300&access_token={}", game.token.as_ref().unwrap()));
    assert_eq!((picture.status, picture.header("content-type")), (200, Some("image/png")));
    assert_eq!((&picture.bytes[1..4], &picture.bytes[16..20]), (&b"PNG"[..], &300_u32.to_be_bytes()[..]));
    game.get("/board.png?width=200").header("etag").unwrap();
    for width in ["199", "4001", "wide"] {
        game.get(&format!("/board.png?width={width}")).problem(400, "malformed");
    }
}

#[test]
fn a_roll_gives_the_chance_of_each_outcome() {
    for_every_ruleset(|server, setup| {
        let game = setup.create(server, json!({}));
        game.play(&mut Chooser::new(5), 60);
        let table_roll = game.roll(&setup.sides[0], 2, 6)["roll"].number();
        game.resign(&setup.sides[0]);
        for number in (1..=table_roll).rev().step_by(1 + table_roll as usize / 8) {
            let report = game.get(&format!("/rolls/{number}")).ok();
            let outcomes = report["outcomes"].items();
            let whole: f64 = outcomes.iter().map(|outcome| outcome["probability"].as_f64().unwrap()).sum();
            let happened = outcomes.iter().filter(|outcome| outcome["happened"] == true);
            assert!((whole - 1.0).abs() < 1e-9, "{report}");
            assert_eq!(Vec::from_iter(happened.map(|outcome| &outcome["outcome"])), [&report["roll"]["outcome"]]);
            let story = game.get(&format!("/story?after={}&limit=1", report["seq"].number() - 1)).ok();
            assert_eq!(
                story["lines"].items().iter().find(|line| line["roll"] == number).unwrap()["text"],
                report["text"]
            );
            assert!(report["plain"].text().starts_with("Nobody has changed these dice"), "{report}");
        }
        let seven = game.get(&format!("/rolls/{table_roll}")).ok()["outcomes"][5].take();
        assert_eq!([&seven["outcome"], &seven["ways"], &seven["of"]], ["7 on 2d6", "6", "36"]);
    });
}

#[test]
fn the_catalogue_says_which_seats_have_nothing_to_decide() {
    let rulesets = Server::start().rulesets();
    let idle = rulesets.iter().filter(|ruleset| ruleset["idle_seats"] != json!([]));
    let idle = Value::from_iter(idle.map(|ruleset| json!([ruleset["id"], ruleset["idle_seats"]])));
    assert_eq!(idle, json!([["pontiac", ["native"]]]));
}
