//! The bot's estimates of strength, danger and time.

use super::Bot;
use crate::games::montcalm::{
    components::{Season, SiteKind, Terrain, UnitKind},
    terms::{Pieces, Place, Side, Site, Sites},
};

/// An enemy this near, in half movement points, could arrive within about a turn.
const STRIKING_DISTANCE: i32 = 14;

impl Bot<'_> {
    /// Firepower times numbers, since both count in a fight to the finish.
    fn strength(&self, pieces: Pieces, extra_fire: i32) -> i32 {
        let units = pieces & self.rules.roster.units;
        let fire: i32 = units.iter().map(|unit| self.rules.roster.get(unit).rating).sum();
        (fire + extra_fire).max(1) * units.count() as i32
    }

    pub(super) fn attack_strength(&self, pieces: Pieces, against_walls: bool) -> i32 {
        let (rules, roster) = (self.rules, &self.rules.roster);
        let irregulars = (pieces & roster.units) - roster.of(UnitKind::Regular) - roster.of(UnitKind::Light);
        let penalty = if against_walls { rules.tables.walls.irregular_attack * irregulars.count() as i32 } else { 0 };
        self.strength(pieces, penalty + rules.senior(pieces).map_or(0, |leader| rules.leader(leader).attack.into()))
    }

    pub(super) fn defence_strength(&self, place: Place, pieces: Pieces, behind_walls: bool) -> i32 {
        let (rules, ground) = (self.rules, self.rules.atlas.get(place));
        let bonus = match ground.site.map(|site| rules.site(site).kind) {
            Some(SiteKind::Fortress) if behind_walls => rules.tables.walls.fortress,
            _ if behind_walls => rules.tables.walls.fort,
            _ => i32::from(ground.terrain != Terrain::Clear),
        };
        let units = (pieces & rules.roster.units).count() as i32;
        if units == 0 {
            return if behind_walls { i32::from(rules.components.combat.garrison) + bonus } else { 0 };
        }
        self.strength(
            pieces,
            bonus * units + rules.senior(pieces).map_or(0, |leader| rules.leader(leader).defence.into()),
        )
    }

    pub(super) fn distance(&self, pieces: Pieces, from: Place, to: Site) -> i32 {
        self.distances.between(from, to, (pieces & self.rules.scouts()).any())
    }

    /// The strength of the strongest enemy stack that could soon reach the site here.
    pub(super) fn threat_near(&self, place: Place) -> i32 {
        let (rules, state) = (self.rules, self.state);
        let Some(site) = rules.site_at(state, place) else { return 0 };
        let has_walls = rules.site(site).kind.has_walls();
        let stacks = state.stacks_of(state.own(self.side.enemy(), state.on_map & rules.roster.units));
        let can_strike = |&(from, units): &(Place, Pieces)| {
            !(has_walls && rules.is_war_party(units)) && self.distance(units, from, site) <= STRIKING_DISTANCE
        };
        stacks.filter(can_strike).map(|(_, units)| self.attack_strength(units, has_walls)).max().unwrap_or(0)
    }

    /// How many units our site here would lack for its guard, if these pieces left.
    pub(super) fn shortfall(&self, place: Place, leaving: Pieces) -> u32 {
        let (rules, state) = (self.rules, self.state);
        let Some(site) = rules.source_at(state, place, self.side) else { return 0 };
        let spec = rules.site(site);
        let faces_a_landing = || {
            let mut ports = (rules.atlas.harbours & state.held[Side::British]).iter();
            self.side == Side::French && ports.any(|port| !rules.options.louisbourg || rules.are_linked(port, site))
        };
        let guard: u32 = match spec.kind {
            SiteKind::Fortress if faces_a_landing() => 4,
            SiteKind::Fortress => 2,
            SiteKind::Port if spec.key && self.side == Side::French => 1 + 2 * u32::from(faces_a_landing()),
            SiteKind::Port | SiteKind::Fort => u32::from(self.threat_near(place) > 0),
            SiteKind::Settlement | SiteKind::Village => 0,
        };
        guard.saturating_sub((rules.units_at(state, place, self.side) - rules.roster.natives() - leaving).count())
    }

    /// How many more units our leaders here could command. Below zero, units lack a leader.
    pub(super) fn room_at(&self, place: Place) -> i32 {
        let stack = self.state.present(place, self.side);
        self.rules.capacity(stack) as i32 - (stack & self.rules.roster.units).count() as i32
    }

    /// The turns left for campaigning, this one included.
    pub(super) fn turns_to_winter(&self) -> i32 {
        let rest = &self.rules.components.calendar.turns[self.rules.month(self.state.turn)..];
        rest.iter().take_while(|month| month.season != Season::Winter).count() as i32
    }

    /// The enemy ports that a British landing from this site could reach.
    pub(super) fn landing_targets(&self, from: Site) -> Sites {
        let (rules, state) = (self.rules, self.state);
        if self.side != Side::British || !rules.atlas.harbours.contains(from) {
            return Sites::NONE;
        }
        let targets = rules.atlas.harbours & state.held[Side::French];
        targets.iter().filter(|&to| !rules.options.louisbourg || rules.are_linked(from, to)).collect()
    }
}
