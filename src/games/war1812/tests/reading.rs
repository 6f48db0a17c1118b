use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::helpers::*;
use crate::{
    engine::{
        Seats,
        part::{Sheets, Story},
        story::{Importance, group_keys},
    },
    games::war1812::{
        model::{Event, Task},
        scenario::{
            Side::{British, Us},
            Troops::{Militia, Regulars},
        },
    },
};

fn cells(game: &Game, viewer: Seats, sheet: &str) -> Vec<String> {
    let sheet = game.sheets(viewer).into_iter().find(|it| it.id == sheet).unwrap();
    sheet.rows.iter().map(|row| row.cells.join(" | ")).collect()
}

#[test]
fn the_score_is_worked_in_real_points_and_dates() {
    let mut game = begun();
    game.set_half_points(193);
    assert_eq!(cells(&game, Seats::NONE, "ledger")[1], "June 1812 | The umpire's correction | -3½ | 96½");
    assert_eq!(cells(&game, Seats::NONE, "score")[2], "In all | 100 | 3½ | +96½");
}

#[test]
fn only_its_sender_reads_an_order_on_a_sheet_or_the_board() {
    let mut game = empty();
    let force = game.army(British, 900, "montreal", 4);
    game.send(BRITISH, order(force, "raid", "plattsburg"), &[]);
    assert!(cells(&game, Seats::only(BRITISH), "couriers")[0].ends_with("1 June 1812 | Raid Plattsburg"));
    assert!(cells(&game, Seats::only(US), "couriers")[0].ends_with("1 June 1812 | Sealed"));
    assert_eq!([BRITISH, US].map(|seat| game.board(Seats::only(seat)).overlays.len()), [2, 1]);
}

#[test]
fn a_force_keeps_its_title_as_others_join_it() {
    let mut game = empty();
    game.put(Us, Regulars, 800, "albany");
    game.put(Us, Militia, 1_000, "albany");
    assert_eq!(json!(game.board(Seats::NONE).pieces[0].name), "38th Provisional Regulars force");
}

#[test]
fn a_month_reads_in_a_few_major_lines_and_each_battle_is_one_group() {
    let (mut game, mut major_lines) = (begun(), BTreeMap::<String, usize>::new());
    let (mut groups, mut battles) = (BTreeSet::new(), 0);
    while let Some((seat, command)) = game.choose(true) {
        let month = game.rules.date(&game.state);
        let lines = game.play(seat, &command, &[]).story(Some((seat, &command)), Seats::NONE);
        *major_lines.entry(month).or_default() +=
            lines.iter().filter(|line| line.importance == Importance::Major).count();
        groups.extend(group_keys(&lines).into_iter().flatten());
        battles += game.events().filter(|event| matches!(event, Event::BattleEnded { .. })).count();
    }
    assert!(major_lines.values().all(|&lines| lines <= 14), "{major_lines:?}");
    assert!(battles > 0 && groups.len() == battles, "{battles} battles: {groups:?}");
}

#[test]
fn rolls_are_stored_with_titles_since_revision_2() {
    let purposes = at_both(|mut game| {
        let force = game.put(Us, Regulars, 800, "albany");
        let roll =
            game.aim(force, Task::March, "rome", false).week(Us, 0, &[6]).rolls().next().unwrap().purpose.clone();
        roll.split_once(" tries").unwrap().0.to_owned()
    });
    assert!(purposes[0].starts_with("Force ") && purposes[1] == "The 38th Provisional Regulars force", "{purposes:?}");
}

#[test]
fn a_chart_has_the_wording_of_its_own_revision() {
    let says_so = at_both(|game| format!("{:?}", game.rules.charts()).contains("We go on adding 2"));
    assert_eq!(says_so, [true, false]);
}
