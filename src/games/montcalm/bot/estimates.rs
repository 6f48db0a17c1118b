//! The bot's estimates of strength, danger and time.

use super::situation::Situation;
use crate::games::montcalm::scenario::{Pieces, Place, Season, Side, Site, SiteKind, Sites, Terrain};

/// An enemy this near, in half movement points, could arrive within about a turn.
const STRIKING_DISTANCE: i32 = 14;

/// The units that a site is thought to need.
const FORTRESS_GUARD: i32 = 2;
const FORTRESS_GUARD_AGAINST_LANDING: i32 = 4;
const KEY_PORT_GUARD: i32 = 2;
const KEY_PORT_GUARD_AGAINST_LANDING: i32 = 3;
const LAST_KEY_SITE_GUARD: i32 = 5;
const THREATENED_FORT_GUARD: i32 = 1;

/// A key site also matches this share, in percent, of the largest enemy army within so many half points.
const KEY_SITE_SHARE: i32 = 70;
const KEY_SITE_WARNING: i32 = 20;

/// What any terrain but clear is taken to add to a defender's rating.
const ROUGH_GROUND: i32 = 1;

/// Whether our strength is at least so many percent of theirs.
pub(super) fn has_odds(ours: i32, theirs: i32, percent: i32) -> bool {
    100 * ours >= percent * theirs
}

impl Situation<'_> {
    /// Firepower times numbers, since both count in a fight to the finish.
    fn strength(&self, pieces: Pieces, extra_fire: i32) -> i32 {
        let units = pieces & self.rules.roster.units;
        let fire: i32 = units.iter().map(|unit| self.rules.pieces[unit].rating).sum();
        (fire + extra_fire).max(1) * self.units_in(units)
    }

    pub(super) fn attack_strength(&self, pieces: Pieces, is_at_walls: bool) -> i32 {
        let rules = self.rules;
        let undrilled = self.units_in(pieces - rules.roster.drilled_troops());
        let walls = if is_at_walls { rules.tables.walls.irregular_attack * undrilled } else { 0 };
        let leadership = rules.senior_leader(pieces).map_or(0, |leader| leader.attack);
        self.strength(pieces, walls + i32::from(leadership))
    }

    pub(super) fn defence_strength(&self, place: Place, pieces: Pieces, is_at_walls: bool) -> i32 {
        let rules = self.rules;
        let cover = match rules.map.site_in(place).map(|site| rules.site(site).kind) {
            Some(SiteKind::Fortress) if is_at_walls => rules.tables.walls.fortress,
            _ if is_at_walls => rules.tables.walls.fort,
            _ if rules.map.places[place].terrain == Terrain::Clear => 0,
            _ => ROUGH_GROUND,
        };
        match self.units_in(pieces) {
            0 if is_at_walls => i32::from(rules.tables.combat.garrison) + cover,
            0 => 0,
            units => {
                let leadership = rules.senior_leader(pieces).map_or(0, |leader| leader.defence);
                self.strength(pieces, cover * units + i32::from(leadership))
            }
        }
    }

    /// The enemy's pieces here, and the militia that would join them.
    pub(super) fn defenders_of(&self, place: Place) -> Pieces {
        let enemy = self.side.enemy();
        self.state.present(place, enemy) | self.rules.turnout(self.state, place, enemy)
    }

    pub(super) fn distance(&self, pieces: Pieces, from: Place, to: Site) -> i32 {
        self.distances.between(from, to, pieces.meets(self.rules.scouts()))
    }

    /// The strength of the strongest enemy stack that could soon reach the site here, or 0.
    pub(super) fn threat_near(&self, place: Place) -> i32 {
        let Self { rules, state, side, .. } = *self;
        let Some(site) = rules.site_at(state, place) else { return 0 };
        let has_walls = rules.site(site).kind.has_walls();
        let enemies = state.own(side.enemy(), state.on_map & rules.roster.units);
        let mut threat = 0;
        for (from, units) in state.stacks_of(enemies) {
            let is_kept_out = has_walls && rules.is_war_party(units);
            if !is_kept_out && self.distance(units, from, site) <= STRIKING_DISTANCE {
                threat = threat.max(self.attack_strength(units, has_walls));
            }
        }
        threat
    }

    /// How many units our site here would lack for its guard, if these pieces left.
    pub(super) fn shortfall(&self, place: Place, leaving: Pieces) -> i32 {
        let Self { rules, state, side, .. } = *self;
        let Some(site) = rules.source_at(state, place, side) else { return 0 };
        let spec = rules.site(site);
        let is_french_key = spec.key && side == Side::French;
        let is_last_key = || spec.key && (rules.key_sites(side) & state.held[side]).sole().is_some();
        let guard = match spec.kind {
            // Its loss would end the war.
            _ if is_last_key() && self.threat_near(place) > 0 => LAST_KEY_SITE_GUARD,
            SiteKind::Fortress if self.is_open_to_landing(site) => FORTRESS_GUARD_AGAINST_LANDING,
            SiteKind::Fortress => FORTRESS_GUARD,
            SiteKind::Port if is_french_key && self.is_open_to_landing(site) => KEY_PORT_GUARD_AGAINST_LANDING,
            SiteKind::Port if is_french_key => KEY_PORT_GUARD,
            SiteKind::Port | SiteKind::Fort if self.threat_near(place) > 0 => THREATENED_FORT_GUARD,
            _ => 0,
        };
        let guard = if spec.key { guard.max(self.largest_army_near(site) * KEY_SITE_SHARE / 100) } else { guard };
        (guard - self.soldiers_in(state.present(place, side) - leaving)).max(0)
    }

    /// The soldiers in the largest enemy stack that could soon march or sail here.
    fn largest_army_near(&self, site: Site) -> i32 {
        let Self { rules, state, side, .. } = *self;
        let can_sail = |from| {
            let port = rules.source_at(state, from, Side::British).filter(|&port| rules.map.harbours.contains(port));
            side == Side::French && port.is_some_and(|port| rules.is_in_landing_range(state, port, site))
        };
        let stacks = state.stacks_of(state.own(side.enemy(), state.on_map & rules.roster.units));
        let near =
            stacks.filter(|&(from, units)| self.distance(units, from, site) <= KEY_SITE_WARNING || can_sail(from));
        near.map(|(_, units)| self.soldiers_in(units)).max().unwrap_or(0)
    }

    fn is_open_to_landing(&self, site: Site) -> bool {
        let mut ports = (self.rules.map.harbours & self.state.held[Side::British]).iter();
        self.side == Side::French && ports.any(|port| self.rules.is_in_landing_range(self.state, port, site))
    }

    /// The enemy ports that a British landing from this site could reach.
    pub(super) fn landing_targets(&self, from: Site) -> Sites {
        let harbours = self.rules.map.harbours;
        if self.side != Side::British || !harbours.contains(from) {
            return Sites::NONE;
        }
        let targets = harbours & self.state.held[Side::French];
        targets.filter(|to| self.rules.is_in_landing_range(self.state, from, to))
    }

    pub(super) fn room_at(&self, place: Place) -> i32 {
        self.room_in(self.state.present(place, self.side))
    }

    /// The turns left for campaigning, this one included.
    pub(super) fn turns_to_winter(&self) -> i32 {
        let months = self.rules.tables.calendar.rest_of_year(self.state.turn).iter();
        months.take_while(|month| month.season != Season::Winter).count() as i32
    }
}
