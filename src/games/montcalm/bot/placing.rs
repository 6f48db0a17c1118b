//! Where reinforcements go: to a site that lacks its guard, and otherwise toward the front.

use super::situation::{Situation, best};
use crate::{
    dice::Stream,
    games::montcalm::{
        model::Command,
        scenario::{Piece, Pieces, Place, Role, Site, UnitKind},
    },
};

/// A site loses 1 of its worth for so many half points from the nearest enemy site.
const DISTANCE_PER_WORTH: i32 = 3;

/// For a leader: with no unit, for each unit that lacks a leader, and for each unit at all.
const LEADER_ALONE: i32 = -30;
const PER_LEADERLESS_UNIT: i32 = 6;
const PER_UNIT: i32 = 2;

/// For a guard: each point of the site's value, and for using militia and not field troops.
const PER_VALUE_GUARDED: i32 = 10;
const MILITIA_ON_GUARD: i32 = 12;

/// For any other unit: a leader with room for it, and the most that company adds.
const ROOM_UNDER_A_LEADER: i32 = 12;
const MOST_FOR_COMPANY: i32 = 5;
const MILITIA_OVERSEAS: i32 = 15;

impl Situation<'_> {
    pub(super) fn placement(&self, actions: &[Command], luck: &mut Stream) -> Command {
        best(actions, luck, |action| {
            let Command::Place { piece, at } = *action else {
                unreachable!("this step lists only placements");
            };
            Some(self.worth_of_placement(self.rules.pieces.known(piece), self.rules.map.known(at)))
        })
    }

    fn worth_of_placement(&self, piece: Piece, place: Place) -> i32 {
        let Self { rules, state, side, .. } = *self;
        let site = rules.site_at(state, place).expect("reinforcements arrive at a site");
        let units = self.units_in(state.present(place, side));
        let remoteness = self.distance_to_front(site) / DISTANCE_PER_WORTH;
        match rules.pieces[piece].role {
            Role::Leader(_) if units == 0 => LEADER_ALONE - remoteness,
            Role::Leader(_) => {
                let leaderless = (-self.room_at(place)).max(0);
                PER_LEADERLESS_UNIT * leaderless + PER_UNIT * units - remoteness
            }
            Role::Unit(kind) if self.shortfall(place, Pieces::NONE) > 0 => {
                let militia = if kind == UnitKind::Militia { MILITIA_ON_GUARD } else { 0 };
                PER_VALUE_GUARDED * i32::from(rules.site(site).value) + militia
            }
            Role::Unit(kind) => {
                let room = if self.room_at(place) > 0 { ROOM_UNDER_A_LEADER } else { 0 };
                // Militia would only drift home from an expedition.
                let is_overseas = kind == UnitKind::Militia && rules.map.places[place].is_box;
                room + units.min(MOST_FOR_COMPANY) - remoteness - if is_overseas { MILITIA_OVERSEAS } else { 0 }
            }
        }
    }

    /// A port from which a landing could start or be fed is at the front. With no enemy site left, all are.
    fn distance_to_front(&self, site: Site) -> i32 {
        let chain = &self.rules.map.sea_chain;
        let feeds_expedition =
            chain.first() == Some(&site) && chain.iter().any(|&port| self.state.holds(self.side.enemy(), port));
        if feeds_expedition || self.landing_targets(site).any() {
            return 0;
        }
        let place = self.rules.map.place_of(site);
        let targets = self.state.held[self.side.enemy()].iter();
        targets.map(|target| self.distance(Pieces::NONE, place, target)).min().unwrap_or(0)
    }
}
