//! What games between bots should look like. The ranges are our estimates, for the whole war.

use crate::{
    engine::{
        Id,
        mark::{Chronicle, Mark, Ratio, Standard, Unit},
    },
    games::madison::{
        model::{Approach, Battle, Ending, Event, State},
        scenario::{Madison, Place, Places, Season, Side},
    },
};

type Game<'a> = Chronicle<'a, Madison>;

const NIAGARA: [&str; 8] =
    ["fort_george", "queenston", "beaverdams", "fort_erie", "fort_niagara", "lewiston", "schlosser", "buffalo"];

macro_rules! marks {
    ($($measure:ident $unit:ident $expected:expr, $text:literal, $source:literal;)*) => {
        pub const ALL: &[Mark<Madison>] = &[$(Mark {
            standard: Standard {
                id: stringify!($measure),
                text: $text,
                unit: Unit::$unit,
                expected: $expected,
                source: $source,
            },
            measure: $measure,
        }),*];
    };
}

marks! {
    conquests Percent 0.0..=10.0, "Games that end by conquest",
        "The war ended by treaty, and the Play Book (pages 11 and 15) expects a balanced game on points.";
    niagara_battles Percent 60.0..=100.0, "Games with a battle on the Niagara",
        "It was fought over in all three years (Encyclopedia.com, Niagara Campaigns).";
    niagara_forts Percent 30.0..=100.0, "Games in which Fort George or Fort Niagara falls",
        "Both fell in 1813 (Encyclopedia.com, Niagara Campaigns).";
    champlain_battles Percent 25.0..=90.0, "Games with a naval battle on Lake Champlain",
        "One decided the invasion of 1814 (Wikipedia, Battle of Plattsburgh).";
    opposed_landings Percent 40.0..=100.0, "Games with an opposed landing",
        "York was struck twice from the lake (Play Book, page 11), and Sackets Harbour once \
         (Wikipedia, War of 1812 campaigns).";
    naval_battles Mean 0.5..=4.0, "Naval battles in a game",
        "The designer wanted few, and each decisive (Play Book, page 14).";
    bases_lost Percent 0.0..=25.0, "Games that end with Kingston or Sackets Harbour in enemy hands",
        "Each side must hold its base at all costs (Play Book, pages 10 and 11).";
    lake_erie Percent 50.0..=100.0, "Games that end with Lake Erie American",
        "The Americans should outbuild the British there in the end (Play Book, page 11).";
    american_1813 Percent 50.0..=95.0, "Games in which the Americans gain points over 1813",
        "It is their year to attack, and to get ahead (Play Book, pages 10 and 11).";
    british_1814 Percent 50.0..=95.0, "Games in which the British gain points over 1814",
        "It is their year, though the Americans can come back (Play Book, page 11).";
}

fn conquests(_: &Madison, game: &Game<'_>) -> Ratio {
    Ratio::whether(game.last.result.is_some_and(|result| result.ending == Ending::Conquest))
}

fn niagara_battles(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_at(rules, NIAGARA, |front| battles(game).iter().any(|battle| front.contains(battle.at)))
}

fn niagara_forts(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_at(rules, ["fort_george", "fort_niagara"], |forts| {
        let is_fort = |at| forts.contains(rules.places.known(at));
        let falls = |event: &Event| matches!(*event, Event::OccupationChanged { at, occupier: Some(_) } if is_fort(at));
        game.events.iter().any(falls)
    })
}

fn champlain_battles(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_at(rules, ["lake_champlain"], |lake| {
        battles(game).iter().any(|battle| battle.is_naval() && rules.map.lake_of[battle.at] == lake.first())
    })
}

fn opposed_landings(_: &Madison, game: &Game<'_>) -> Ratio {
    Ratio::whether(battles(game).iter().any(|battle| battle.approach == Approach::Amphibious))
}

fn naval_battles(_: &Madison, game: &Game<'_>) -> Ratio {
    Ratio::per_game(battles(game).iter().filter(|battle| battle.is_naval()).count())
}

fn bases_lost(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_at(rules, ["kingston", "sackets_harbour"], |bases| game.last.occupied.meets(bases))
}

fn lake_erie(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_at(rules, ["lake_erie"], |lake| game.last.lakes_held[Side::Us].meets(lake))
}

fn american_1813(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_gained(rules, game, Side::Us, 1813)
}

fn british_1814(rules: &Madison, game: &Game<'_>) -> Ratio {
    whether_gained(rules, game, Side::British, 1814)
}

/// Those in which a round was fought.
fn battles(game: &Game<'_>) -> Vec<Battle> {
    let ended = |before: &State, event: &Event| before.battle.filter(|_| matches!(event, Event::BattleEnded { .. }));
    game.gather(|before, event| ended(before, event).filter(Battle::has_been_fought))
}

/// It says nothing of a map that lacks one of the places.
fn whether_at<const N: usize>(rules: &Madison, ids: [&str; N], happened: impl FnOnce(Places) -> bool) -> Ratio {
    let find = |id| -> Option<Place> { rules.places.get(Id::new(id)) };
    let places: Option<Places> = ids.into_iter().map(find).collect();
    places.map_or(Ratio::NONE, |places| Ratio::whether(happened(places)))
}

/// It says nothing of a game that does not see the year begin.
fn whether_gained(rules: &Madison, game: &Game<'_>, side: Side, year: u16) -> Ratio {
    let shifts = game.gather(|before, event| match *event {
        Event::Scored { score, .. } if before.turn.year() == year => Some(score - before.score),
        _ => None,
    });
    let first = rules.opening.turn;
    let is_whole = first.year() < year || (first.year() == year && first.season() == Season::Spring);
    match is_whole && game.last.turn.year() >= year {
        true => Ratio::whether(side.signed(shifts.iter().sum()) > 0),
        false => Ratio::NONE,
    }
}
