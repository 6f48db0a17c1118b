//! What games between bots should look like.

use crate::{
    engine::{
        Id,
        mark::{Chronicle, Mark, Ratio, Standard, Unit},
    },
    games::pontiac::{
        model::{Event, Stance},
        scenario::{Places, Pontiac, Side},
    },
};

type Game<'a> = Chronicle<'a, Pontiac>;

/// The last turns of May and of July.
const END_OF_MAY: u8 = 2;
const END_OF_JULY: u8 = 6;

pub const ALL: &[Mark<Pontiac>] = &[
    Mark {
        standard: Standard {
            id: "companies_lost",
            text: "Companies lost in a game",
            unit: Unit::Mean,
            expected: 7.0..=9.0,
            source: "The designer's notes: his games cost about 8 of the 42.",
        },
        measure: companies_lost,
    },
    Mark {
        standard: Standard {
            id: "casualties_recovered",
            text: "British battle casualties that come back",
            unit: Unit::Percent,
            expected: 48.0..=52.0,
            source: "The designer's rule: half of them all.",
        },
        measure: casualties_recovered,
    },
    Mark {
        standard: Standard {
            id: "forts_lost",
            text: "Forts lost at some time in a game",
            unit: Unit::Mean,
            expected: 6.0..=11.0,
            source: "Nine were destroyed (Wikipedia, Pontiac's War). The range is ours.",
        },
        measure: forts_lost,
    },
    Mark {
        standard: Standard {
            id: "great_forts_held",
            text: "Of Detroit, Pitt and Niagara, those never lost",
            unit: Unit::Percent,
            expected: 65.0..=100.0,
            source: "All three held (The History of the Dominion of Canada, 1897, page 93). The range is ours.",
        },
        measure: great_forts_held,
    },
    Mark {
        standard: Standard {
            id: "early_losses",
            text: "Losses of forts that come by the end of July",
            unit: Unit::Percent,
            expected: 70.0..=100.0,
            source: "The posts fell within six weeks (The History of the Dominion of Canada, page 93). The range is ours.",
        },
        measure: early_losses,
    },
    Mark {
        standard: Standard {
            id: "war_in_may",
            text: "Games in which war breaks out in May",
            unit: Unit::Percent,
            expected: 90.0..=100.0,
            source: "It began in May 1763 (Wikipedia, Pontiac's War). The range is ours.",
        },
        measure: war_in_may,
    },
    Mark {
        standard: Standard {
            id: "lakes_rise_first",
            text: "Games in which no area rises before the Lower Lakes",
            unit: Unit::Percent,
            expected: 60.0..=100.0,
            source: "The first outbreak was at Detroit (The History of the Dominion of Canada, page 93). The range is ours.",
        },
        measure: lakes_rise_first,
    },
    Mark {
        standard: Standard {
            id: "battles_won",
            text: "Battles that the British win",
            unit: Unit::Percent,
            expected: 35.0..=70.0,
            source: "They won at Bushy Run and lost at Devil's Hole. General history, and our estimate.",
        },
        measure: battles_won,
    },
    Mark {
        standard: Standard {
            id: "war_goes_on",
            text: "Games that end with an area still at war",
            unit: Unit::Percent,
            expected: 60.0..=100.0,
            source: "The designer has the rising collapse only in 1764. The range is ours.",
        },
        measure: war_goes_on,
    },
];

/// With those merged away or reduced to remnants.
fn companies_lost(rules: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::per_game((rules.army.infantry - game.last.companies).len())
}

fn casualties_recovered(_: &Pontiac, game: &Game<'_>) -> Ratio {
    let mut all = Ratio::NONE;
    for event in &game.events {
        if let Event::CasualtiesTaken { casualties, recovered, .. } = *event {
            all += Ratio::of(recovered.into(), casualties.into());
        }
    }
    all
}

fn ever_lost(rules: &Pontiac, game: &Game<'_>) -> Places {
    let lost = |event: &Event| match *event {
        Event::FortLost { fort, .. } => Some(rules.map.places.known(fort)),
        _ => None,
    };
    game.events.iter().filter_map(lost).collect()
}

fn forts_lost(rules: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::per_game(ever_lost(rules, game).len())
}

fn great_forts_held(rules: &Pontiac, game: &Game<'_>) -> Ratio {
    let lost = ever_lost(rules, game);
    let forts = ["detroit", "pitt", "niagara"].into_iter().filter_map(|id| rules.map.places.get(Id::new(id)));
    Ratio::share(forts.map(|fort| !lost.contains(fort)))
}

fn early_losses(_: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::share(game.gather(|now, event| matches!(event, Event::FortLost { .. }).then_some(now.turn <= END_OF_JULY)))
}

fn war_in_may(_: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::whether(game.last.first_outbreak.is_some_and(|turn| turn <= END_OF_MAY))
}

fn lakes_rise_first(rules: &Pontiac, game: &Game<'_>) -> Ratio {
    let lakes = Id::new("lower_lakes");
    if rules.map.areas.get(lakes).is_none() {
        return Ratio::NONE;
    }
    let first = game.last.first_outbreak;
    Ratio::whether(game.count(|now, event| *event == Event::WarBrokeOut { area: lakes } && first == Some(now.turn)) > 0)
}

fn battles_won(_: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::share(game.events.iter().filter_map(|event| match *event {
        Event::BattleEnded { winner, .. } => Some(winner == Side::British),
        _ => None,
    }))
}

fn war_goes_on(_: &Pontiac, game: &Game<'_>) -> Ratio {
    Ratio::whether(game.last.areas.values().any(|area| area.stance == Stance::War))
}
