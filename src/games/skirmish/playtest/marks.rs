//! What games between bots should look like. The skirmish is fiction, so its war is the one game that Simon reports.

use crate::{
    engine::mark::{Chronicle, Mark, Ratio, Standard, Unit},
    games::skirmish::{
        model::{Cause, Event, Order, Phase},
        scenario::{FeatureKind, Men, Side, Skirmish},
    },
};

type Game<'a> = Chronicle<'a, Skirmish>;

const TURNS_OF_APPROACH: u8 = 4;

pub const ALL: &[Mark<Skirmish>] = &[
    Mark {
        standard: Standard {
            id: "first_shot",
            text: "The turn of the first shot",
            unit: Unit::Mean,
            expected: 5.5..=6.5,
            source: "Simon's article: the sides came into range at about turn 6.",
        },
        measure: first_shot,
    },
    Mark {
        standard: Standard {
            id: "quiet_opening",
            text: "Games with no fighting in the first four turns",
            unit: Unit::Percent,
            expected: 90.0..=100.0,
            source: "Simon's article: some four turns went on the approach and on taking up positions.",
        },
        measure: quiet_opening,
    },
    Mark {
        standard: Standard {
            id: "length",
            text: "Turns played",
            unit: Unit::Mean,
            expected: 10.0..=12.0,
            source: "Simon's article: his game ran all 12 turns. The allowance for rescues is our estimate.",
        },
        measure: |_, game| Ratio::per_game(game.last.turn.into()),
    },
    Mark {
        standard: Standard {
            id: "flights",
            text: "Flights to the Rally Zone in a game",
            unit: Unit::Mean,
            expected: 3.0..=12.0,
            source: "Simon's article speaks of a first man to flee, and of others. The range is our estimate.",
        },
        measure: |_, game| Ratio::per_game(flights(game)),
    },
    Mark {
        standard: Standard {
            id: "returns",
            text: "Men who flee and come back",
            unit: Unit::Percent,
            expected: 0.0..=25.0,
            source: "Simon's article: hardly anyone who fled was seen again. The limit is our estimate.",
        },
        measure: |_, game| Ratio::of(game.count(|_, event| matches!(event, Event::Rallied { .. })), flights(game)),
    },
    Mark {
        standard: Standard {
            id: "climbers",
            text: "Colonials who get up the hill, when the rescue fails",
            unit: Unit::Mean,
            expected: 1.0..=5.0,
            source: "Simon's article: two of the 16 did, and the camp held. The range is our estimate.",
        },
        measure: climbers,
    },
    Mark {
        standard: Standard {
            id: "crossings",
            text: "Colonials who cross the river",
            unit: Unit::Mean,
            expected: 9.0..=12.0,
            source: "Simon's article: three sections of four men had to. The allowance for losses is our estimate.",
        },
        measure: crossings,
    },
    Mark {
        standard: Standard {
            id: "hasty_orders",
            text: "FIRE/RELOAD, among orders of FIRE and FIRE/RELOAD",
            unit: Unit::Percent,
            expected: 50.0..=100.0,
            source: "Simon's article: his players chose FIRE/RELOAD more often than FIRE.",
        },
        measure: hasty_orders,
    },
];

fn first_shot(_: &Skirmish, game: &Game<'_>) -> Ratio {
    let turns = game.gather(|before, event| matches!(event, Event::Fired { .. }).then_some(before.turn));
    turns.first().map_or(Ratio::NONE, |&turn| Ratio::per_game(turn.into()))
}

fn quiet_opening(_: &Skirmish, game: &Game<'_>) -> Ratio {
    let is_fighting = |event: &Event| matches!(event, Event::Fired { .. } | Event::MeleeFought { .. });
    Ratio::whether(game.count(|before, event| before.turn <= TURNS_OF_APPROACH && is_fighting(event)) == 0)
}

fn flights(game: &Game<'_>) -> usize {
    game.count(|_, event| matches!(event, Event::Fled { .. }))
}

fn climbers(rules: &Skirmish, game: &Game<'_>) -> Ratio {
    let hills = || rules.features.values().filter(|feature| feature.kind == FeatureKind::Hill);
    if hills().next().is_none() || game.last.phase != (Phase::Over { rescuer: None }) {
        return Ratio::NONE;
    }
    let climbers = game.gather(|_, event| match event {
        Event::Moved { man, path, .. } if path.iter().any(|&at| hills().any(|hill| hill.shape.contains(at))) => {
            Some(rules.men.known(*man)).filter(|&man| rules.side(man) == Side::Colonial)
        }
        _ => None,
    });
    Ratio::per_game(Men::from_iter(climbers).len())
}

fn crossings(rules: &Skirmish, game: &Game<'_>) -> Ratio {
    if !rules.features.values().any(|feature| feature.kind == FeatureKind::River) {
        return Ratio::NONE;
    }
    let swimmers = game.gather(|_, event| match *event {
        Event::BoxesLost { man, cause: Cause::River, left: 1.., .. } => Some(rules.men.known(man)),
        _ => None,
    });
    Ratio::per_game(Men::from_iter(swimmers).len())
}

fn hasty_orders(_: &Skirmish, game: &Game<'_>) -> Ratio {
    let given = |wanted: Order| {
        let holders = game.gather(|_, event| match event {
            Event::OrderCardDrawn { order, men } if *order == wanted => Some(men.len()),
            _ => None,
        });
        holders.into_iter().sum::<usize>()
    };
    Ratio::of(given(Order::FireReload), given(Order::FireReload) + given(Order::Fire))
}
