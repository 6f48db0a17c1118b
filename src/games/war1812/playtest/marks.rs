//! What games between bots should look like.

use crate::{
    engine::{
        Id,
        mark::{Chronicle, Mark, Ratio, Standard, Unit},
    },
    games::war1812::{
        model::{Event, Phase, State},
        scenario::{FIRST_YEAR, Side, War1812},
    },
};

type Game<'a> = Chronicle<'a, War1812>;

/// The year in which Britain could first spare an army from Europe.
const YEAR_OF_REINFORCEMENT: u16 = 1814;
const MONTHS_PER_YEAR: usize = 12;
/// The frontier is all that lies north and west of either corner: latitude and longitude, in thousandths of a degree.
/// That takes in the lakes and the St Lawrence, and leaves out Albany and the coast.
const FRONTIER_CORNERS: [(i32, i32); 2] = [(41_000, -75_000), (43_000, -71_000)];

pub const ALL: &[Mark<War1812>] = &[
    Mark {
        standard: Standard {
            id: "great_city_in_1812",
            text: "Games in which Boston, New York, Philadelphia or Albany falls in 1812",
            unit: Unit::Percent,
            expected: 0.0..=5.0,
            source: "None ever fell. The designer says that operations were very slow (section 4.1).",
        },
        measure: |rules, game| falls(rules, game, &["boston", "new_york", "philadelphia", "albany"], FIRST_YEAR),
    },
    Mark {
        standard: Standard {
            id: "northern_battles",
            text: "Land battles that are on the northern frontier",
            unit: Unit::Percent,
            expected: 50.0..=100.0,
            source: "Most of the land actions in the timeline at mrnussbaum.com, from Mackinac to Plattsburgh, were.",
        },
        measure: northern_battles,
    },
    Mark {
        standard: Standard {
            id: "battles_a_year",
            text: "Land battles in a year of war",
            unit: Unit::Mean,
            expected: 4.0..=15.0,
            source: "That timeline names about six a year. The room for lesser actions is our estimate.",
        },
        measure: battles_a_year,
    },
    Mark {
        standard: Standard {
            id: "lake_battles",
            text: "Battles on the lakes in a game",
            unit: Unit::Mean,
            expected: 1.0..=6.0,
            source: "Erie and Champlain had one each, and Ontario only skirmishes (militaryhistory.ca). The range is ours.",
        },
        measure: lake_battles,
    },
    Mark {
        standard: Standard {
            id: "detroit_river",
            text: "Games in which Detroit or Amherstburg falls",
            unit: Unit::Percent,
            expected: 50.0..=100.0,
            source: "Hull surrendered Detroit in 1812 (The Mariners' Museum, \"Battle on the Lakes\"). The range is ours.",
        },
        measure: |rules, game| falls(rules, game, &["detroit", "amherstburg"], u16::MAX),
    },
    Mark {
        standard: Standard {
            id: "british_bases",
            text: "Games in which Quebec or Halifax falls",
            unit: Unit::Percent,
            expected: 0.0..=10.0,
            source: "Neither was attacked. This is general history, and our estimate.",
        },
        measure: |rules, game| falls(rules, game, &["quebec", "halifax"], u16::MAX),
    },
    Mark {
        standard: Standard {
            id: "late_blockade",
            text: "Months from 1814 on in which the blockade is whole",
            unit: Unit::Percent,
            expected: 80.0..=100.0,
            source: "It covered the whole coast from 1814, and no fleet broke it. This is general history, and our estimate.",
        },
        measure: late_blockade,
    },
    Mark {
        standard: Standard {
            id: "long_wars",
            text: "Games that last into 1814",
            unit: Unit::Percent,
            expected: 80.0..=100.0,
            source: "The war lasted until February 1815, and the designer allows until 1816 (section 1.0). The range is ours.",
        },
        measure: |_, game| Ratio::whether(game.last.date().year >= YEAR_OF_REINFORCEMENT),
    },
    Mark {
        standard: Standard {
            id: "stalemates",
            text: "Games that are drawn",
            unit: Unit::Percent,
            expected: 25.0..=75.0,
            source: "The war was a stalemate, and the designer draws all short of a collapse (section 3.0). The range is ours.",
        },
        measure: |_, game| Ratio::whether(game.last.phase == Phase::Over { winner: None }),
    },
];

/// Whether any of the places is taken from its first owner by the end of a year.
fn falls(rules: &War1812, game: &Game<'_>, places: &[&str], year: u16) -> Ratio {
    if places.iter().any(|&place| rules.places.get(Id::new(place)).is_none()) {
        return Ratio::NONE;
    }
    let is_a_fall = |before: &State, event: &Event| {
        let Event::Captured { place, side } = *event else { return false };
        let owner = rules.places[rules.places.known(place)].side;
        places.contains(&place.as_str()) && owner == Some(Side::enemy(side)) && before.date().year <= year
    };
    Ratio::whether(game.count(is_a_fall) > 0)
}

fn northern_battles(rules: &War1812, game: &Game<'_>) -> Ratio {
    Ratio::share(game.events.iter().filter_map(|event| {
        let Event::BattleBegan { near, .. } = *event else { return None };
        let place = &rules.places[rules.places.known(near)];
        Some(FRONTIER_CORNERS.iter().any(|&(lat, lon)| place.lat >= lat && place.lon <= lon))
    }))
}

fn battles_a_year(rules: &War1812, game: &Game<'_>) -> Ratio {
    let battles = game.events.iter().filter(|event| matches!(event, Event::BattleBegan { .. })).count();
    Ratio::of(MONTHS_PER_YEAR * battles, usize::from(game.last.month.next().0 - rules.first_month().0))
}

fn lake_battles(rules: &War1812, game: &Game<'_>) -> Ratio {
    let is_on_a_lake = |event: &&Event| matches!(**event, Event::SeaBattleBegan { waters, .. } if rules.sets.lakes.contains(rules.waters.known(waters)));
    Ratio::per_game(game.events.iter().filter(is_on_a_lake).count())
}

fn late_blockade(_: &War1812, game: &Game<'_>) -> Ratio {
    Ratio::share(game.gather(|before, event| match *event {
        Event::CommerceRaided { blockaded, .. } if before.date().year >= YEAR_OF_REINFORCEMENT => Some(blockaded),
        _ => None,
    }))
}
