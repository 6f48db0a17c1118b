use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{
        Seats,
        part::Sheets,
        sheet::Sheet,
        story::{Importance, group_keys},
    },
    games::pontiac::{model::FortStatus, scenario::Options},
};

fn sheet(game: &Game, id: &str) -> Sheet {
    game.sheets(Seats::NONE).into_iter().find(|sheet| sheet.id == id).expect(id)
}

#[test]
fn the_native_briefing_says_when_there_is_nothing_to_decide() {
    let is_idle = |options| Game::new("deployed", options).rules.briefing(NATIVE).goal.contains("no decision");
    assert_eq!([Options::default(), TABLETOP].map(is_idle), [true, false]);
}

#[test]
fn the_score_shows_its_working() {
    let mut game = at_war(4);
    game.set_fort("pitt", FortStatus::Lost, 0).state.points = [200, 100];
    let rows = Vec::from_iter(sheet(&game, "score").rows.iter().skip(1).map(|row| row.cells.join("|")));
    assert_eq!(
        rows,
        [
            "Forts lost or empty: Fort Pitt 20||20",
            "The Michigan, afloat|4|",
            "The Huron, afloat|2|",
            "The Frontier, at war||25",
            "The Lower Lakes, at war||20",
            "The Upper Lakes, at war||15",
            "In all, for a turn|80|80",
            "Scored so far|200|100",
            "At the end, if nothing changes|1160|1060",
        ]
    );
}

#[test]
fn a_battle_sheet_gives_the_forces_and_the_latest_report() {
    let mut game = two_battles(&[]);
    game.send(NATIVE, report(1, losing("55th_3", 5, true)), &[]);
    let rows = Vec::from_iter(sheet(&game, "battle_1").rows.into_iter().filter_map(|row| row.text));
    assert_eq!(
        rows,
        [
            "2 wagons. With 1 destroyed the British are beaten, and fall back to Fort Pitt.",
            "16 warriors in 2 bands.",
            "16 figures, under the British command.",
            "Centre company: 8 figures. Reported down: 5, with its officer.",
            "Centre company: 8 figures.",
            "From the Native nations: a British victory, with 0 of 2 wagons destroyed, and 5 British and 0 Native \
             casualties. It awaits an answer. Disputes so far: 0.",
        ]
    );
}

#[test]
fn the_squall_chart_follows_the_option() {
    let on_a_three = |options| sheet(&Game::new("deployed", options), "squalls").rows[2].cells[1].clone();
    let mild = Options { mild_squalls: true, ..Options::default() };
    assert_eq!([Options::default(), mild].map(on_a_three), ["Half speed next turn", "No harm"]);
}

#[test]
fn the_overlays_give_the_areas_and_a_fort_in_need() {
    let labels =
        Vec::from_iter(besieged("pitt", 0).board(Seats::NONE).overlays.into_iter().map(|overlay| overlay.label));
    assert_eq!(labels[..2], ["East", "Frontier: index 4, at war"]);
    assert_eq!(labels[4..], ["Relieve Fort Pitt this turn"]);
}

#[test]
fn a_battle_is_one_group_from_its_ambush_to_its_losses() {
    let mut game = at_war_with(4, Options::default(), &[]);
    let setting_out = game.order(march(&["55th_3"], "bushy_run"), &[1]).story(None, Seats::NONE);
    let key = Some("battle-1".to_owned());
    assert_eq!(group_keys(&setting_out), [key.clone(), None, key.clone()]);

    let lines = game.order(json!({"type": "pontiac.end_turn"}), &[1, 1, 1, 1, 1, 4]).story(None, Seats::NONE);
    let battle = Vec::from_iter(lines.iter().zip(group_keys(&lines)).filter(|(_, group)| *group == key));
    let major = battle.iter().filter(|(line, _)| line.importance == Importance::Major).map(|(line, _)| &line.text);
    assert_eq!(battle.len(), 7);
    assert_eq!(
        Vec::from_iter(major),
        ["A British column is ambushed and beaten at Bushy Run, with 3 British and 1 Native casualties."]
    );
}
