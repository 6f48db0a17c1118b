//! How each mark is counted in a game.

use crate::{
    engine::{
        Id,
        mark::{Chronicle, Ratio},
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

/// `None` if this map or these modules lack it.
fn site_in_play(rules: &Montcalm, id: &str) -> Option<Site> {
    rules.map.sites.get(Id::new(id)).filter(|&site| rules.map.sites_in_play.contains(site))
}

/// The place among the game's events of the site's first capture.
fn fall(rules: &Montcalm, game: &Game<'_>, site: Site) -> Option<usize> {
    let id = rules.map.sites.id(site);
    game.events.iter().position(|event| matches!(*event, Event::SiteTaken { site, .. } if site == id))
}

pub(super) fn any_falls(rules: &Montcalm, game: &Game<'_>, ids: &[&str]) -> Ratio {
    let sites = Vec::from_iter(ids.iter().filter_map(|id| site_in_play(rules, id)));
    let has_fallen = sites.iter().any(|&site| fall(rules, game, site).is_some());
    if sites.is_empty() { Ratio::NONE } else { Ratio::whether(has_fallen) }
}

pub(super) fn falls_first(rules: &Montcalm, game: &Game<'_>, first: &str, second: &str) -> Ratio {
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

pub(super) fn quebec_falls_early(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    let Some(quebec) = site_in_play(rules, "quebec") else { return Ratio::NONE };
    Ratio::whether(fall(rules, game, quebec).is_some_and(|at| years_ended(&game.events[..at]) < EARLY_YEARS))
}

/// The others come of raids, and of settlements that nobody defended. A shift follows straight on its cause.
pub(super) fn shifts_by_arms(rules: &Montcalm, game: &Game<'_>) -> Ratio {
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

pub(super) fn sieges(rules: &Montcalm, game: &Game<'_>) -> Ratio {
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

pub(super) fn raiding_years(_: &Montcalm, game: &Game<'_>) -> Ratio {
    let mut has_raided = false;
    Ratio::share(game.gather(|before, event| {
        has_raided |= before.side == Side::French && matches!(event, Event::SettlementMarked { .. });
        ends_a_year(event).then(|| std::mem::take(&mut has_raided))
    }))
}

pub(super) fn iroquois_at_war(rules: &Montcalm, game: &Game<'_>) -> Ratio {
    let iroquois = rules.roster.iroquois;
    let joins = |_: &State, event: &Event| matches!(*event, Event::PiecePlaced { piece, .. } if iroquois.contains(rules.pieces.known(piece)));
    Ratio::of(game.count(joins), iroquois.len() * years_ended(&game.events))
}
