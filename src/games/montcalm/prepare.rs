//! From a scenario document to a ruleset: the checks of its tables and set-up.

use std::sync::OnceLock;

use super::{
    Montcalm,
    atlas::Atlas,
    components::{Amendable, Components},
    options::Options,
    roster::Roster,
    state::{Location, State},
    terms::{Piece, Side, Site, Sites},
};
use crate::engine::{Numbered, Problems};

/// More would let the enemy's interruptions go on for too long.
const MOST_ENEMY_FACES: usize = 5;

/// A 10, with the Political Track's whole favour.
const HIGHEST_REINFORCEMENT_ROLL: i32 = 12;

impl Montcalm {
    pub(super) fn from_document(components: Components, options: Options, problems: &mut Problems) -> Option<Self> {
        let atlas = Atlas::new(&components, options, problems);
        check_tables(&components, &atlas, problems);
        let roster = Roster::new(&components, &atlas, problems)?;
        let opening = set_up(&components, options, &atlas, &roster, problems);
        let tables = Amendable::in_force(&components.base, &components.amended, options);
        Some(Self { components, options, tables, atlas, roster, opening, distances: OnceLock::new() })
    }
}

fn check_tables(components: &Components, atlas: &Atlas, problems: &mut Problems) {
    if components.command.faces.iter().filter(|face| face.enemy).count() > MOST_ENEMY_FACES {
        problems.add("/command/faces", format_args!("At most {MOST_ENEMY_FACES} faces may go to the enemy."));
    }
    if components.politics.start.abs() > components.politics.end {
        problems.add("/politics/start", "The Political Track must start between its ends.");
    }
    let raid = components.raid;
    if raid.burns_up_to > raid.succeeds_up_to || raid.succeeds_up_to >= raid.repulsed_from {
        problems.add("/raid", "Burning must lie within success, and success below a repulse.");
    }
    let table = &components.reinforcements;
    for (side, rows) in [("british", &table.british), ("french", &table.french)] {
        for position in (1..rows.len()).filter(|&row| rows[row].up_to <= rows[row - 1].up_to) {
            problems.add(format_args!("/reinforcements/{side}/{position}/up_to"), "Rows must run from low to high.");
        }
        if rows.iter().all(|row| row.up_to < HIGHEST_REINFORCEMENT_ROLL) {
            let detail = format_args!("No row covers a modified roll of {HIGHEST_REINFORCEMENT_ROLL}.");
            problems.add(format_args!("/reinforcements/{side}"), detail);
        }
    }
    for (version, tables) in [("base", &components.base), ("amended", &components.amended)] {
        if tables.plunder.plunder_from > tables.plunder.massacre_from {
            problems.add(format_args!("/{version}/plunder"), "Plunder cannot start above a massacre.");
        }
        if let Some(prestige) = tables.alliance.prestige {
            problems.find_in_index(format_args!("/{version}/alliance/prestige/site"), &atlas.site_ids, prestige.site);
            if !components.boxes.iter().any(|spec| spec.id == prestige.edge && !spec.entries.is_empty()) {
                let detail = format_args!("`{}` is not a box with entry hexes.", prestige.edge);
                problems.add(format_args!("/{version}/alliance/prestige/edge"), detail);
            }
        }
    }
}

fn set_up(components: &Components, options: Options, atlas: &Atlas, roster: &Roster, problems: &mut Problems) -> State {
    let mut state = State::empty(atlas.places.len(), roster.british, components.politics.start);
    let spec = |site: &Site| &components.sites[site.position()];
    state.standing = atlas.in_play.iter().filter(|site| spec(site).built.is_none()).collect();
    state.held =
        Side::BOTH.map(|side| state.standing.iter().filter(|site| spec(site).side == Some(side)).collect::<Sites>());
    for (number, deployment) in components.setup.iter().enumerate() {
        let place = atlas.locate(&format!("/setup/{number}/at"), deployment.at, problems);
        for (position, &id) in deployment.pieces.iter().enumerate() {
            let pointer = format!("/setup/{number}/pieces/{position}");
            let piece = problems.find_in_index(&pointer, &roster.ids, id).map(Piece::numbered);
            let applies = options.includes(deployment.with, deployment.without);
            let Some((piece, place)) = piece.zip(place).filter(|_| applies) else { continue };
            let (ground, side) = (atlas.get(place), state.side_of(piece));
            let fault = if roster.natives().contains(piece) {
                "is a Native unit, which enters play only by alliance"
            } else if state.on_map.contains(piece) {
                "is set up twice"
            } else if !ground.in_play {
                "is set up in the box of a module that is not in use"
            } else if ground.is_edge() && (side == Side::British || roster.units.contains(piece)) {
                "is set up off a map edge, where only French leaders go"
            } else if state.present(place, side.enemy()).any()
                || ground.site.is_some_and(|site| state.holds(side.enemy(), site))
            {
                "is set up among enemy pieces or at an enemy site"
            } else {
                state.relocate(piece, Location::At(place));
                continue;
            };
            problems.add(pointer, format_args!("`{id}` {fault}."));
        }
    }
    state
}
