//! The rules. `dispatch` hands each command to its chapter, and `sequence` says what comes next.

mod correction;
mod decisions;
mod dispatch;
mod sequence;
mod victory;

// The chapters, in the order of play. The army is placed.
mod commanders;
mod setup;
mod setup_limits;

// 1. Areas go to war.
mod uprising;

// The news spreads.
mod news;

// 2. The British move.
mod movement;
mod routes;
mod ships;

// They may be attacked on the way, and may sortie.
mod encounters;
mod sorties;

// Of all the orders that they could give, these are listed.
mod picking;
mod unusual_orders;
mod usual_moves;

// Ships that are still out meet the weather.
mod squalls;

// 3. Battles are fought.
mod battle;

// They are decided with dice, or on the table.
mod auto_battle;
mod tabletop;

// Their losses are counted.
mod aftermath;
mod merging;
mod recovery;

// 4. Supplies and forts are adjusted.
mod forts;

// Then the indexes.
mod activity;

pub use self::{
    activity::WARRIORS_PER_INDEX_POINT,
    auto_battle::FIGURES_PER_DIE,
    battle::WARRIORS_IN_A_BAND,
    encounters::{FACES, THROWS_OF_FOUR_DICE, bands_for},
    forts::TURNS_TO_REBUILD,
    movement::{MOST_COMPANIES_IN_A_COLUMN, MOST_HEADQUARTERS_IN_A_COLUMN, Party},
    news::{TURNS_TO_GO_FAR, TURNS_TO_GO_NEAR},
    routes::Move,
    squalls::FACE_FOR_A_SQUALL,
    uprising::{HEADQUARTERS_AGAINST_SURPRISE, TURNS_OF_STORES},
};
use crate::{engine::part, games::pontiac::scenario::Pontiac};

impl part::NoSecrets for Pontiac {}
