//! Your own components, over HTTP and on the command line.

use serde_json::{Value, json};

use crate::harness::{Chooser, Game, Json, Server, for_every_ruleset, for_every_scenario, run, spellings};

#[test]
fn a_shown_scenario_is_the_served_one_and_makes_the_same_game() {
    for_every_scenario(|server, setup| {
        let shown = run(&["scenario", "show", &setup.ruleset, &setup.scenario]).exits(0);
        let served = server.get(&format!("/v1/rulesets/{}/scenarios/{}", setup.ruleset, setup.scenario)).ok();
        assert!(shown.json() == served);
        run(&["scenario", "check", &setup.ruleset, &server.save("shown.json", &shown.out)]).exits(0);
        let own = server.create(json!({"ruleset": setup.ruleset, "components": served, "seed": "suite"}));
        assert!(own.state() == setup.create(server, json!({})).state());
    });
}

/// The pointer of the first item, in any list at the top of the document, that has this field.
fn first_with(document: &Value, field: &str) -> String {
    let lists =
        document.as_object().unwrap().iter().filter(|(_, list)| list[0].get(field).is_some() && list.get(1).is_some());
    format!("/{}/0", lists.map(|(name, _)| name).next().unwrap())
}

#[test]
fn a_game_keeps_its_own_components_through_a_restart_an_export_and_a_branch() {
    for_every_ruleset(|server, setup| {
        let mut components = run(&["scenario", "show", &setup.ruleset]).exits(0).json();
        let pointer = first_with(&components, "name");
        components.pointer_mut(&pointer).unwrap()["name"] = json!("Île <aux> Noix & Co");
        let game = server.create(json!({"ruleset": setup.ruleset, "components": components}));
        game.play(&mut Chooser::new(1), 3);
        server.restart();
        assert!(game.branch(json!({})).get("/components").ok() == components);
        assert!(!game.get("/board.svg").text().contains("<aux>"));
        game.resign(&setup.sides[0]);
        Server::start().request("POST", "/v1/imports", &game.get("/export").bytes).created();
    });
}

#[test]
fn a_misspelt_field_and_a_repeated_id_are_refused_in_every_ruleset() {
    for_every_ruleset(|server, setup| {
        let sound = run(&["scenario", "show", &setup.ruleset]).exits(0).json();
        let refusal = |components| {
            server
                .post("/v1/games", &json!({"ruleset": setup.ruleset, "components": components}))
                .problem(400, "malformed")
        };
        let (pointer, mut misspelt, mut repeated) = (first_with(&sound, "id"), sound.clone(), sound);
        let item = misspelt.pointer_mut(&pointer).unwrap().as_object_mut().unwrap();
        let name = item.remove("name").unwrap();
        item.insert("nmae".to_owned(), name);
        let problems = refusal(misspelt)["problems"].take();
        let found = problems.items().iter().find(|problem| problem["pointer"] == format!("/components{pointer}/nmae"));
        assert!(found.is_some_and(|problem| problem["detail"].text().contains("`name`")), "{problems}");

        let list = pointer.strip_suffix("/0").unwrap();
        let items = repeated.pointer_mut(list).unwrap();
        items[1]["id"] = items[0]["id"].clone();
        let problems = refusal(repeated)["problems"].take();
        let is_there = |problem: &Value| problem["pointer"] == format!("/components{list}/1/id");
        assert!(problems.items().iter().any(is_there), "{problems}");
    });
}

#[test]
fn the_check_reports_every_problem_at_once_each_on_its_line() {
    let server = Server::start();
    let mut document = run(&["scenario", "show", "pontiac"]).exits(0).json();
    document["links"][0]["to"] = json!("trentno");
    document["deployment"][0]["units"][0] = json!("the_ghost_company");
    document["placement"]["most_in_forts"] = json!(19);
    let text = format!("{document:#}");
    let file = server.save("faulty.json", &text);
    let problems = run(&["scenario", "check", "pontiac", &file, "--json"]).exits(1).json()["problems"].take();
    let told = run(&["scenario", "check", "pontiac", &file]).exits(1).out;
    for (pointer, quoted) in
        [("/links/0/to", "trentno"), ("/deployment/0/units/0", "ghost"), ("/placement/most_in_forts", "19")]
    {
        let problem = problems.items().iter().find(|problem| problem["pointer"] == pointer);
        let line = problem.unwrap_or_else(|| panic!("{pointer} is not in {problems}"))["line"].number();
        assert!(text.lines().nth(line as usize - 1).unwrap().contains(quoted), "{pointer}");
        assert!(told.contains(&format!("{file}:{line}: {pointer}")), "{told}");
    }
    assert!(told.contains("`trenton`"), "{told}");
    let refusal = server.post("/v1/games", &json!({"ruleset": "pontiac", "components": document}));
    assert_eq!(refusal.problem(400, "malformed")["problems"].items().len(), problems.items().len());
    assert!(
        run(&["scenario", "check", "pontiac", &server.save("cut.json", &text[..99])]).exits(2).err.contains("cut off")
    );
}

#[test]
fn a_passed_limit_does_not_hide_an_unknown_id() {
    let server = Server::start();
    let mut document = run(&["scenario", "show", "pontiac"]).exits(0).json();
    (document["links"][0]["to"], document["squalls"]["usual"]) = (json!("trentno"), json!(["none"]));
    let told = run(&["scenario", "check", "pontiac", &server.save("faulty.json", document.to_string())]).exits(1).out;
    assert!(told.contains("/links/0/to") && told.contains("/squalls/usual"), "{told}");
}

#[test]
fn how_a_file_is_saved_and_how_its_names_are_cased_make_no_difference() {
    let server = Server::start();
    let mut document = run(&["scenario", "show", "pontiac"]).exits(0).json();
    document["deployment"][0]["place"] = json!("PÎTT");
    let expected = server.create(json!({"ruleset": "pontiac", "seed": "saved"})).state();
    for (name, bytes) in spellings(&document) {
        run(&["scenario", "check", "pontiac", &server.save(name, bytes)]).exits(0);
    }
    for (name, bytes) in spellings(&json!({"ruleset": "pontiac", "seed": "saved", "components": document})) {
        let game = Game::made(&server, &server.request("POST", "/v1/games", &bytes).created());
        assert!(game.state() == expected, "{name}");
    }
}
