//! `/compose`, as a frontend that knows no rules uses it.

use serde_json::{Value, json};

use crate::harness::{Chooser, Game, Json, Server, for_every_ruleset};

fn compose(game: &Game, draft: &Value) -> Value {
    game.post("/compose", draft).ok()
}

/// Sets a field in the command itself, as a client that does not send `value` would.
fn set(game: &Game, draft: &Value, pointer: &str, value: Value) -> Value {
    let (mut command, (parent, last)) = (draft["command"].clone(), pointer.rsplit_once('/').unwrap());
    match command.pointer_mut(parent).unwrap() {
        Value::Array(items) if last == items.len().to_string() => items.push(value),
        Value::Array(items) => items[last.parse::<usize>().unwrap()] = value,
        members => members[last] = value,
    }
    compose(game, &json!({"seat": draft["seat"], "command": command, "changed": pointer}))
}

fn any_value(field: &Value, chooser: &mut Chooser) -> Value {
    match field["kind"].text() {
        "one" => chooser.pick(field["options"].items()).unwrap()["value"].clone(),
        "many" => {
            let count = field[*chooser.pick(&["min", "max"]).unwrap()].number() as usize;
            field["options"].items().iter().rev().take(count).map(|option| option["value"].clone()).collect()
        }
        "number" => field[*chooser.pick(&["min", "max"]).unwrap()].clone(),
        "flag" => (field["value"] == false).into(),
        "text" => (*chooser.pick(&["", " ", "Because"]).unwrap()).into(),
        _ => chooser.pick(field["area"][0].items()).unwrap().clone(),
    }
}

fn field<'a>(draft: &'a Value, pointer: &str) -> &'a Value {
    draft["fields"].items().iter().find(|field| field["pointer"] == pointer).unwrap()
}

/// Composes a listed action, and changes a few of its fields.
fn vary(game: &Game, action: &Value, chooser: &mut Chooser) -> Value {
    let mut draft = compose(game, action);
    assert_eq!((&draft["ok"], &draft["rolls_dice"]), (&json!(true), &action["rolls_dice"]), "{draft}");
    assert_eq!(action["composable"], !draft["fields"].items().is_empty(), "{action}");
    for _ in 0..3 {
        let Some(field) = chooser.pick(draft["fields"].items()) else { break };
        let changed = set(game, &draft, field["pointer"].text(), any_value(field, chooser));
        assert_eq!(changed["ok"], true, "{field} of {}: {changed}", draft["command"]);
        draft = changed;
    }
    json!({"seat": draft["seat"], "command": draft["command"], "rolls_dice": draft["rolls_dice"]})
}

#[test]
fn any_offered_value_gives_a_command_that_is_accepted() {
    for_every_ruleset(|server, setup| {
        let (game, mut chooser) = (setup.create(server, json!({"umpire": "me"})), Chooser::new(15));
        for turn in 0..60 {
            let listed = game.get("/actions").ok();
            let Some(action) = chooser.pick(listed["actions"].items()) else { break };
            let asides = ["other", "umpire"].into_iter().filter(|_| turn % 30 == 15);
            for aside in asides.flat_map(|list| listed[list].items().iter().rev().take(16)) {
                game.dry_run(&vary(&game, aside, &mut chooser)).ok();
            }
            let composed = vary(&game, action, &mut chooser);
            assert_eq!(listed["seq"], game.seq(), "composing stores nothing");
            let events = game.take(&composed)["entry"]["events"].take();
            let has_rolled = events.items().iter().any(|event| event["type"] == "dice.rolled");
            assert!(composed["rolls_dice"] == true || !has_rolled, "{composed} rolled with no warning");
        }
    });
}

#[test]
fn a_refused_draft_is_kept_and_gets_the_problem_that_sending_it_would() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "scenario": "deployed", "seed": "suite"}));
    let march = game.actions().into_iter().find(|action| action["command"]["type"] == "pontiac.march").unwrap();
    for (name, wrong) in [("to", json!("atlantis")), ("to", json!(7)), ("tow", json!("pitt"))] {
        let mut draft = json!({"seat": "british", "command": march["command"]});
        draft["command"][name] = wrong.clone();
        let (answer, sent) = (compose(&game, &draft), game.post("/commands", &draft));
        assert_eq!((&answer["ok"], &answer["command"][name]), (&json!(false), &wrong));
        assert_eq!(answer["refusal"], sent.json(sent.status));
    }

    let mended = set(&game, &march, "/to", json!("atlantis"));
    assert_eq!((&mended["ok"], &mended["refusal"]), (&json!(true), &Value::Null));
    assert!(mended["warnings"][0].text().contains("moved to the nearest"), "{mended}");
    assert_eq!(mended["route"].items().last(), Some(&mended["command"]["to"]));

    game.resign("british");
    let late = set(&game, &march, "/to", march["command"]["to"].clone());
    assert_eq!((&late["refusal"]["rule"], &late["fields"]), (&json!("game.status"), &json!([])));
}

#[test]
fn only_a_seats_holder_composes_for_it() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "seats": {"british": "bot"}}));
    let resign = |seat: &str| json!({"seat": seat, "command": {"type": "game.resign"}});
    game.spectator().post("/compose", &resign("british")).problem(401, "unauthorized");
    game.post("/compose", &resign("british")).problem(403, "forbidden");
    let own = game.get("/actions").ok()["seats"][0].take();
    game.post("/compose", &json!({"seat": own, "command": {"type": "game.end"}})).problem(403, "forbidden");
    assert_eq!(compose(&game, &resign(own.text()))["warnings"].items().len(), 1);
    for (name, value) in [("changed", "to"), ("value", "pitt")] {
        let mut draft = resign(own.text());
        draft[name] = value.into();
        assert_eq!(game.post("/compose", &draft).problem(400, "malformed")["pointer"], "/changed");
    }
}

#[test]
fn the_server_can_set_the_value_and_null_takes_it_out() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish", "seats": {"umpire": "me"}}));
    let side = game.summary()["seats"][0]["seat"].take();
    let with_winner = |command: &Value, winner: &Value| {
        compose(&game, &json!({"seat": "umpire", "command": command, "changed": "/winner", "value": winner}))
    };
    let won = with_winner(&json!({"type": "game.end", "reason": "Time"}), &side);
    assert_eq!((&won["command"]["winner"], &field(&won, "/winner")["optional"]), (&side, &json!(true)));
    let drawn = with_winner(&won["command"], &Value::Null);
    assert_eq!(drawn["command"], json!({"type": "game.end", "reason": "Time"}));
    assert_eq!(drawn["label"], "End the game as a draw");

    let roll = json!({"seat": side, "command": {"type": "game.roll", "count": 1, "sides": 6, "purpose": "Volley"}});
    assert_eq!(set(&game, &roll, "/count", json!(101))["command"]["count"], 100);
}

#[test]
fn a_man_goes_to_the_point_of_the_board_that_is_clicked() {
    let server = Server::start();
    let (game, mut chooser) = (server.create(json!({"ruleset": "skirmish", "seed": "suite"})), Chooser::new(1));
    let is_move = |action: &Value| action["command"]["type"] == "skirmish.move";
    let listed = std::iter::repeat_with(|| game.step(&mut chooser).map(|_| game.actions()).unwrap());
    let action = listed.flatten().find(is_move).unwrap();
    let drawn_at = |game: &Game| {
        let pieces = game.get("/board").ok()["pieces"].take();
        let man = pieces.items().iter().find(|piece| piece["id"] == action["command"]["man"]).unwrap();
        json!({"x": man["x"], "y": man["y"]})
    };
    let (start, draft) = (drawn_at(&game), compose(&game, &action));
    assert_eq!([&draft["route"][0], draft["route"].items().last().unwrap()], [&start, &action["point"]]);

    let halfway = |axis: &str| (start[axis].number() + draft["route"][1][axis].number()) / 2;
    let moved = set(&game, &draft, "/path/0", json!({"x": halfway("x"), "y": halfway("y")}));
    let moved = set(&game, &moved, "/path/1", Value::Null);
    game.send(moved["seat"].text(), moved["command"].clone()).created();
    let end = drawn_at(&game);
    assert_eq!(end, field(&moved, "/path/0")["value"]);
    assert!(["x", "y"].iter().all(|axis| end[axis].number().abs_diff(halfway(axis)) <= 2), "{end}");
}

#[test]
fn a_point_from_the_area_is_the_boards_even_if_the_game_would_take_it_as_its_own() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish", "seats": {"umpire": "me"}}));
    let listed = game.get("/actions").ok();
    let is_placing = |action: &&Value| action["command"]["change"]["type"] == "skirmish.place_man";
    let (mut action, point) =
        (listed["umpire"].items().iter().find(is_placing).unwrap().clone(), json!({"x": 300, "y": 300}));
    let placed = set(&game, &action, "/change/at", point.clone());
    let shown = &field(&placed, "/change/at")["value"];
    assert!(["x", "y"].iter().all(|axis| shown[axis].number().abs_diff(300) <= 1), "{shown}");

    action["command"]["change"]["at"] = point;
    assert_eq!(compose(&game, &action)["command"], action["command"], "with no change, a legal command stands");
}
