//! What games between bots should look like.

use crate::{
    engine::{
        Id,
        mark::{Chronicle, Mark, Ratio, Standard, Unit},
    },
    games::montcalm::{
        model::{Event, State},
        scenario::{Montcalm, Side, Site},
    },
};

type Game<'a> = Chronicle<'a, Montcalm>;

/// The years in which the British had not yet so much as landed at Louisbourg.
const EARLY_YEARS: usize = 3;

/// The units that we take a properly garrisoned fort to have.
const PROPER_GARRISON: u32 = 2;

const fn percent(id: &'static str, text: &'static str, least: f64, most: f64, source: &'static str) -> Standard {
    Standard { id, text, unit: Unit::Percent, expected: least..=most, source }
}

pub const ALL: &[Mark<Montcalm>] = &[
    Mark {
        standard: percent(
            "west_falls",
            "Games in which Duquesne or Niagara falls",
            33.3,
            100.0,
            "Duquesne fell in 1758 and Niagara in 1759 (SparkNotes, The French and Indian War, key events).",
        ),
        measure: |rules, game| any_falls(rules, game, &["duquesne", "niagara"]),
    },
    Mark {
        standard: percent(
            "new_york_falls",
            "Games in which New York falls",
            0.0,
            5.0,
            "No French army reached even Albany. This is general history, and the range is our estimate.",
        ),
        measure: |rules, game| any_falls(rules, game, &["new_york"]),
    },
    Mark {
        standard: percent(
            "quebec_first",
            "Québec falls before Montréal, where either falls",
            60.0,
            100.0,
            "Québec fell in 1759 and Montréal in 1760. This is general history, and the range is our estimate.",
        ),
        measure: |rules, game| falls_first(rules, game, "quebec", "montreal"),
    },
    Mark {
        standard: percent(
            "louisbourg_first",
            "Louisbourg falls before Québec, where either falls",
            75.0,
            100.0,
            "Ruhnke: the British found that they had to reduce Louisbourg before going up the St. Lawrence.",
        ),
        measure: |rules, game| falls_first(rules, game, "louisbourg", "quebec"),
    },
    Mark {
        standard: percent(
            "quebec_early",
            "Games in which Québec falls before 1758",
            0.0,
            25.0,
            "Ruhnke: Louisbourg held until the summer of 1758, and Wolfe struck at Québec in the next spring.",
        ),
        measure: quebec_falls_early,
    },
    Mark {
        standard: percent(
            "lake_forts_fall",
            "Games in which Oswego or William Henry falls",
            33.3,
            100.0,
            "Montcalm took Oswego in 1756 and William Henry in 1757 (SparkNotes, as above).",
        ),
        measure: |rules, game| any_falls(rules, game, &["oswego", "william_henry"]),
    },
    Mark {
        standard: percent(
            "shifts_by_arms",
            "Shifts that come of a siege or a battle",
            60.0,
            100.0,
            "The war's key events, as SparkNotes lists them, are battles and the fall of forts. The range is ours.",
        ),
        measure: shifts_by_arms,
    },
    Mark {
        standard: percent(
            "sieges",
            "Forts held by two units or more that were besieged before they fell",
            50.0,
            100.0,
            "Ruhnke: a well garrisoned fort was very hard to storm, and could need a long siege.",
        ),
        measure: sieges,
    },
    Mark {
        standard: percent(
            "raiding_years",
            "Years in which the French raid a settlement",
            70.0,
            100.0,
            "Ruhnke: war parties raided the colonies' frontiers in nearly every year.",
        ),
        measure: raiding_years,
    },
    Mark {
        standard: percent(
            "iroquois_at_war",
            "Iroquois nations that take a side in a year",
            0.0,
            33.3,
            "Ruhnke: but for the Mohawk, the Iroquois stayed largely neutral.",
        ),
        measure: iroquois_at_war,
    },
];

/// `None` if this map or these modules lack it.
fn site_in_play(rules: &Montcalm, id: &str) -> Option<Site> {
    rules.map.sites.get(Id::new(id)).filter(|&site| rules.map.sites_in_play.contains(site))
}

/// The place among the game's events of the site's first capture.
fn fall(rules: &Montcalm, game: &Game<'_>, site: Site) -> Option<usize> {
    let id = rules.map.sites.id(site);
    game.events.iter().position(|event| matches!(*event, Event::SiteTaken { site, .. } if site == id))
}

fn any_falls(rules: &Montcalm, game: &Game<'_>, ids: &[&str]) -> Ratio {
    let sites = Vec::from_iter(ids.iter().filter_map(|id| site_in_play(rules, id)));
    let has_fallen = sites.iter().any(|&site| fall(rules, game, site).is_some());
    if sites.is_empty() { Ratio::NONE } else { Ratio::whether(has_fallen) }
}

fn falls_first(rules: &Montcalm, game: &Game<'_>, first: &str, second: &str) -> Ratio {
    let Some(sites) = site_in_play(rules, first).zip(site_in_play(rules, second)) else { return Ratio::NONE };
    match (fall(rules, game, sites.0), fall(rules, game, sites.1)) {
        (None, None) => Ratio::NONE,
        (first, second) => Ratio::whether(first.is_some_and(|first| second.is_none_or(|second| first < second))),
    }
}

fn years_ended(events: &[Event]) -> usize {
    events.iter().filter(|event| ends_a_year(event)).count()
}

fn ends_a_year(event: &Event) -> bool {
    matches!(event, Event::YearEnded { .. } | Event::GameEnded { .. })
}

fn quebec_falls_early(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    let Some(quebec) = site_in_play(rules, "quebec") else { return Ratio::NONE };
    Ratio::whether(fall(rules, game, quebec).is_some_and(|at| years_ended(&game.events[..at]) < EARLY_YEARS))
}

/// The others come of raids, and of settlements that nobody defended. A shift follows straight on its cause.
fn shifts_by_arms(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    let mut is_by_arms = false;
    let shifts = game.gather(|before, event| {
        match *event {
            Event::TrackMoved { to } => return Some(vec![is_by_arms; to.abs_diff(before.track) as usize]),
            Event::SiteTaken { site, .. } => {
                let site = rules.map.sites.known(site);
                is_by_arms = rules.site(site).kind.has_walls() || before.this_step.fought_for.contains(site);
            }
            _ => is_by_arms = matches!(event, Event::MajorVictoryWon { .. }),
        }
        None
    });
    Ratio::share(shifts.into_iter().flatten())
}

fn sieges(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    // The units that last manned each fort's walls, or that it had as its siege began.
    let mut garrisons = rules.map.sites.map(|_| 0);
    Ratio::share(game.gather(|before, event| match *event {
        Event::WallsManned { place, .. } => {
            let place = rules.map.known(place);
            let fort = rules.map.site_in(place).filter(|&fort| !before.besieged.contains(fort))?;
            garrisons[fort] = rules.units_at(before, place, before.side.enemy()).count();
            None
        }
        Event::SiteTaken { site, .. } => {
            let site = rules.map.sites.known(site);
            (garrisons[site] >= PROPER_GARRISON).then_some(before.besieged.contains(site))
        }
        _ => None,
    }))
}

fn raiding_years(_: &Montcalm, game: &Game<'_>) -> Ratio {
    let mut has_raided = false;
    Ratio::share(game.gather(|before, event| {
        has_raided |= before.side == Side::French && matches!(event, Event::SettlementMarked { .. });
        ends_a_year(event).then(|| std::mem::take(&mut has_raided))
    }))
}

fn iroquois_at_war(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    let iroquois = rules.roster.iroquois;
    let joins = |_: &State, event: &Event| matches!(*event, Event::PiecePlaced { piece, .. } if iroquois.contains(rules.pieces.known(piece)));
    Ratio::of(game.count(joins), iroquois.len() * years_ended(&game.events))
}
