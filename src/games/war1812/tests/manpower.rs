use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{Id, Ruleset, testing::ACCEPTED},
    games::war1812::{
        model::{Event, Stage, Task},
        play::Pool,
        scenario::{Options, Side::British, War1812},
    },
};

fn line(game: &mut Game, face: u32) -> String {
    let region = virginia(game);
    game.run(&[face], |rules, cx| rules.resolve_draw(region, Pool::Militia, cx));
    game.rolls().next().unwrap().outcome[5..6].to_owned()
}

#[test]
fn the_line_roll_takes_its_modifiers() {
    let mut game = empty();
    assert_eq!([line(&mut game, 1), line(&mut game, 2), line(&mut game, 3)], ["B", "B", "C"]);
    assert_eq!(line(game.at(1813, 4, Stage::Muster), 3), "B");
    game.state.has_britain_used_warriors = true;
    assert_eq!(line(&mut game, 3), "C");
    game.state.has_britain_used_warriors = false;
    game.at(1814, 4, Stage::Muster).emit(Event::Raided { place: Id::new("norfolk"), side: British });
    assert_eq!(line(&mut game, 2), "B");
    let region = virginia(&game);
    game.state.regions[region].was_ever_raided = false;
    game.emit(Event::Captured { place: Id::new("norfolk"), side: British });
    assert_eq!([line(&mut game, 3), line(&mut game, 4)], ["A", "B"]);
    for city in ["baltimore", "washington", "richmond"] {
        game.emit(Event::Captured { place: Id::new(city), side: British });
    }
    assert_eq!([line(&mut game, 2), line(&mut game, 4), line(&mut game, 5)], ["A", "A", "B"]);
}

#[test]
fn the_first_year_rolls_twice_and_a_thousand_recruits_bring_a_battery() {
    assert_eq!(begun().pass_both(&[]).rolls_for("war1812.manpower"), 9 * 2 * 2);
    for (face, men, batteries) in [(2, 660, 0), (3, 1_100, 1)] {
        let mut game = empty();
        let region = virginia(&game);
        game.run(&[face], |rules, cx| rules.resolve_draw(region, Pool::Recruits, cx));
        assert_eq!((game.state.regions[virginia(&game)].recruits, game.state.units().count()), (men, batteries));
    }
}

#[test]
fn an_invasion_calls_out_militia_who_may_form_anywhere_in_the_region() {
    let mut game = empty();
    let militia = typed("raise", json!({"place": "fort_wayne", "kind": "militia", "men": 800}));
    assert_eq!(game.verdict(US, militia.clone()), "war1812.season");
    let force = game.army(British, 1_000, "amherstburg", 4);
    assert_eq!(
        game.aim(force, Task::Attack, "fort_meigs", false).week(British, 0, &[1, 6, 6]).rolls_for("war1812.manpower"),
        2
    );
    assert_eq!(game.verdict(US, militia), ACCEPTED);
    assert_eq!(game.week(British, 1, &[]).week(British, 2, &[]).rolls_for("war1812.manpower"), 0);
}

#[test]
fn a_thousand_militia_bring_a_battery_too_since_revision_2() {
    let batteries = War1812::revisions().into_iter().map(|info| {
        let mut document = info.scenarios[0].document();
        document["regions"][4]["militia"]["c"] = 1_000.into();
        let mut game = emptied(Game::load_at(info, document, Options::default(), info.sides()).unwrap());
        assert_eq!(line(&mut game, 6), "C");
        game.state.units().count()
    });
    assert_eq!(Vec::from_iter(batteries), [0, 1]);
}
