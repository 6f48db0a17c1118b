use serde_json::{Value, json};

use super::helpers::*;
use crate::{
    engine::Ruleset,
    games::war1812::scenario::{
        Options,
        Side::{British, Us},
        Troops::Militia,
        War1812,
    },
};

fn pointers(document: Value) -> Vec<String> {
    let mut pointers = Game::problems(document);
    pointers.sort();
    pointers
}

#[test]
fn every_problem_is_reported_at_once_with_its_place() {
    let faults = [
        ("/combat/militia_abroad", json!("z")),
        ("/combat/odds/1/percent", json!(110)),
        ("/links/0/to", json!("atlantis")),
        ("/links/1/to", json!("trois_rivieres")),
        ("/nations/0/most", json!(1)),
        ("/nations/1/home", json!("nowhere")),
        ("/places/0/side", Value::Null),
        ("/quality/1/up_to", json!(2)),
        ("/ships/0/waters", json!("the_capes")),
        ("/ships/2/id", json!("royal_george")),
        ("/turnout/0/percent/5", json!(101)),
        ("/units/0/place", json!("boston")),
    ];
    let found = pointers(Game::edited("campaign", &faults));
    assert!(faults.iter().all(|(pointer, _)| found.iter().any(|it| it == pointer)), "{found:?}");
}

#[test]
fn gaps_unreachable_places_and_passed_limits_are_refused() {
    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut document = Game::document("campaign");
        edit(&mut document);
        pointers(document)
    };
    assert_eq!(edited(&|it| drop(it["quality"].as_array_mut().unwrap().pop())), ["/quality"]);
    assert_eq!(edited(&|it| drop(it["combat"]["worth"].as_array_mut().unwrap().pop())), ["/combat/worth"]);
    assert_eq!(
        edited(&|it| it["links"].as_array_mut().unwrap().retain(|link| link["to"] != "st_johns")),
        ["/places/20"]
    );
    assert_eq!(edited(&|it| it["nations"][0]["most"] = 500.into()), ["/nations/0/most"]);
    assert!(edited(&|it| it["links"][0]["to"] = "Trois-Rivières".into()).is_empty());
}

#[test]
fn the_built_in_scenario_keeps_the_published_figures() {
    let game = begun();
    let (rules, value) = (&game.rules, |place| game.rules.places[game.place(place)].points);
    assert_eq!(
        (game.points().as_str(), value("detroit"), value("plattsburg"), rules.sets.coasts.count()),
        ("100", 10, 5, 10)
    );
    let militia = game.state.units().filter(|(force, unit)| force.side == British && unit.kind == Militia);
    assert_eq!(militia.map(|(_, unit)| unit.men).sum::<u32>(), 3_500);
    let ocean = rules.fleet(&game.state, Us, rules.sets.coasts.iter().next().unwrap());
    let (guns, gun_value) = ocean.fold((0, 0), |(guns, value), ship| (guns + ship.guns, value + ship.gun_value));
    assert_eq!((guns, gun_value / 60), (428, 1), "the whole navy is one block of gun value");
}

#[test]
fn revision_1_refuses_a_home_guard_and_revision_2_a_nameless_component() {
    let faults = |list: &str, field: &str, value: Value| {
        let mut document = War1812::revisions()[0].scenarios[0].document();
        document[list][0][field] = value;
        let load = |info| Game::load_at(info, document.clone(), Options::default(), War1812::INFO.sides());
        Vec::from_iter(War1812::revisions().into_iter().map(|info| load(info).err().unwrap_or_default().len()))
    };
    assert_eq!(faults("places", "home_guard", json!(500)), [1, 0]);
    for list in ["places", "waters", "units", "squadrons", "ships", "commanders", "regions", "ship_classes", "nations"]
    {
        assert_eq!(faults(list, "name", json!(" ")), [0, 1], "{list}");
    }
}
