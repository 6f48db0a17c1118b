use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::{
        Id, Problem, Problems, Ruleset, Seats, Setting,
        part::{Invariants, Model, Scenario},
    },
    games::montcalm::scenario::{Components, Module, Montcalm, Options, Side::British},
};

fn edited(edits: &[(&str, Value)]) -> Result<Game, Vec<String>> {
    let pointers = |problems: Vec<Problem>| problems.into_iter().map(|problem| problem.pointer).collect();
    Game::load(Game::edited("campaign", edits), all(), Montcalm::INFO.sides()).map_err(pointers)
}

#[test]
fn the_map_agrees_with_every_hex_that_ruhnke_gives() {
    let (amended, base) = (scene(all(), British), scene(none(), British));
    let added = [("st_frederic", "2117"), ("winchester", "1104"), ("schenectady", "1613"), ("st_francois", "2418")];
    for (site, hex) in added {
        assert_eq!([&amended.site_view(site)["place"], &base.site_view(site)], [&json!(hex), &Value::Null]);
    }
    assert_eq!([&amended.site_view("edward")["place"], &base.site_view("edward")["place"]], ["1716", "1715"]);
    assert_eq!(amended.rules.map.known(Id::new("william_henry")), amended.rules.map.known(Id::new("1815")));
    let link = |game: &Game, hexside: &str| {
        let [from, to] = [&hexside[..4], &hexside[5..]].map(|hex| game.rules.map.find(Id::new(hex)).unwrap());
        let link = game.rules.map.links.between(from, to).unwrap();
        (link.water.is_some(), link.is_navigable, link.is_road)
    };
    for hexside in ["1601/1701", "1602/1702", "1703/1802", "1704/1803", "1904/1905"] {
        assert_eq!([link(&amended, hexside), link(&base, hexside)], [(true, true, false), (false, false, false)]);
    }
    assert_eq!([link(&amended, "1716/1815"), link(&base, "1716/1815")], [(false, false, true), (true, true, false)]);
}

#[test]
fn every_problem_is_reported_at_once_with_its_place() {
    let faults = [
        ("/map/hexes/0/id", json!("nowhere")),
        ("/boxes/2/entries/1", json!("2615")),
        ("/sites/3/place", json!("2407")),
        ("/sites/6/place", json!("2522")),
        ("/sites/12/side", Value::Null),
        ("/sea_chain/1", json!("albany")),
        ("/waterways/0/hexsides/0", json!("1112/1614")),
        ("/waterways/0/hexsides/1", json!("1112")),
        ("/roads/2/hexes/1", json!("9999")),
        ("/units/20/id", json!("wolfe")),
        ("/units/19/kind", json!("native")),
        ("/tribes/0/home", json!("albany")),
        ("/setup/0/pieces/0", json!("washington")),
        ("/setup/2/pieces/0", json!("johnson")),
        ("/setup/3/pieces/0", json!("huron")),
        ("/setup/4/pieces/0", json!("montcalm")),
        ("/politics/start", json!(6)),
        ("/reinforcements/british/1/up_to", json!(1)),
        ("/amended/alliance/prestige/site", json!("pitt")),
    ];
    let found = edited(&faults).err().unwrap();
    for (pointer, _) in &faults {
        assert!(found.iter().any(|found| found == pointer), "{pointer} is not among {found:#?}");
    }
}

#[test]
fn gaps_limits_and_unreachable_places_are_reported() {
    let found = |edits: &[(&str, Value)]| edited(edits).err().unwrap();
    assert_eq!(found(&[("/reinforcements/french/3/up_to", json!(11))]), ["/reinforcements/french"]);
    assert_eq!(found(&[("/unit_kinds/1/kind", json!("regular"))]), ["/unit_kinds"]);
    assert_eq!(
        found(&[("/command/faces", json!(vec![json!({"activations": 1, "enemy": true}); 10]))]),
        ["/command/faces"]
    );
    assert_eq!(found(&[("/map/hexes/20/terrain", json!("clear"))]), ["/map/hexes/20"]);
    let unit = |number| json!({"id": format!("unit_{number}"), "name": "A unit", "side": "french", "kind": "militia", "origin": "ruling"});
    assert_eq!(found(&[("/units", (0..103).map(unit).collect())]), ["/units"]);
}

#[test]
fn an_edited_scenario_is_the_one_played() {
    let edits = [("/setup/2/at", json!("Trenton")), ("/command/sure", json!(2)), ("/calendar/years", json!(1))];
    let mut game = edited(&edits).ok().unwrap();
    assert!(game.is_at("braddock", "trenton"));
    assert_eq!(game.begin(&[]).go(plain("take_activation")).state.activations, 2);
    while let Some((seat, command)) = game.choose(false) {
        game.play(seat, &command, &[]);
    }
    assert_eq!(game.state.turn, LATE_WINTER);
}

#[test]
fn the_scenario_loads_under_every_combination_of_modules() {
    let components: Components = serde_json::from_value(Game::document("campaign")).unwrap();
    for modules in 0..128u8 {
        let options = Options::choosing(|module| modules & 1 << module as u8 != 0);
        let mut problems = Problems::default();
        let setting = Setting { seats: Seats::ALL, revision: Montcalm::INFO.revision };
        let rules = Montcalm::prepare(components.clone(), options, setting, &mut problems).unwrap();
        assert_eq!(
            (problems.into_vec(), rules.check_invariants(&rules.initial())),
            (Vec::new(), Ok(())),
            "{options:?}"
        );
    }
}

#[test]
fn the_louisbourg_module_adds_its_boxes_and_their_forces() {
    let mut game = Game::new("campaign", only(Module::Louisbourg));
    let base = Game::new("campaign", none());
    assert!(game.is_at("drucour", "louisbourg") && game.is_at("monckton", "boston"));
    assert_eq!((game.state.on_map - base.state.on_map).count(), 6);
    assert_eq!([&game.site_view("louisbourg")["kind"], &game.site_view("halifax")["kind"]], ["fortress", "port"]);
    assert_eq!(army_at(none(), "boston").answer(ship("wolfe", "halifax")), "game.names");
    game.run(&[], |rules, cx| rules.resolve_capture(rules.map.sites.known(Id::new("louisbourg")), British, cx));
    assert_eq!(game.state.track, 2);
}

/// Revision 1's campaign with one field changed or added, at a revision.
fn old_campaign_with(
    revision: u32,
    list: &str,
    number: usize,
    field: &str,
    value: Value,
) -> Result<Game, Vec<Problem>> {
    let mut document = Montcalm::revisions()[0].scenarios[0].document();
    document.pointer_mut(list).unwrap()[number][field] = value;
    let info = Montcalm::revisions()[revision as usize - 1];
    Game::load_at(info, document, all(), info.sides())
}

#[test]
fn since_revision_2_a_blank_name_is_refused() {
    for list in ["/boxes", "/sites", "/leaders", "/units", "/tribes", "/calendar/turns"] {
        let [old, new] = REVISIONS.map(|revision| old_campaign_with(revision, list, 0, "name", json!(" ")));
        assert!(old.is_ok());
        assert_eq!(new.err().unwrap()[0].pointer, format!("{list}/0/name"));
    }
}

#[test]
fn since_revision_2_a_village_is_settled_in_its_turn() {
    const MOHAWK_TOWN: usize = 37;
    let stands = |revision, turn| {
        let mut game = old_campaign_with(revision, "/sites", MOHAWK_TOWN, "built", json!(JULY)).ok().unwrap();
        game.run(&[], |rules, cx| rules.resolve_start_of_turn(turn, cx));
        !game.site_view("mohawk_town").is_null()
    };
    assert_eq!([stands(1, JULY), stands(2, JULY - 1), stands(2, JULY)], [false, false, true]);
}
