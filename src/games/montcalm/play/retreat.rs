//! Leaving a battle. As a place to retreat to, the battle's own hex stands for the inside of its fort.

use smallvec::{SmallVec, smallvec};

use crate::{
    engine::{Id, Resolution, Violation, require},
    games::montcalm::{
        model::{Battle, Event, State},
        rulebook::{RELIEF, RETREAT},
        scenario::{Montcalm, Place, Side},
    },
};

impl Montcalm {
    /// Where the choosing side can go: into its fort, back to sea, and then to each hex.
    pub(super) fn retreats(&self, state: &State, battle: Battle) -> SmallVec<[Place; 8]> {
        let side = state.chooser(battle);
        // A garrison that came out by itself can only go back in.
        if self.field_units_at(state, battle.place, side).is_empty() {
            return smallvec![battle.place];
        }

        let mut retreats = SmallVec::new();
        if self.can_retreat_inside(state, battle, side) {
            retreats.push(battle.place);
        }
        let port = self.port_of_retreat(state, battle, side);
        retreats.extend(port);

        let neighbours = self.map.links.exits(battle.place).iter().map(|exit| exit.to);
        let open_hexes = neighbours
            .filter(|&hex| !self.map.places[hex].is_box && Some(hex) != port)
            .filter(|&hex| !self.is_hostile(state, hex, side));
        let attackers = state.fighting(battle, state.side);
        let is_way_in = |hex| attackers.iter().any(|piece| state.came_from(piece) == Some(hex));
        if side != state.side {
            retreats.extend(open_hexes.filter(|&hex| !is_way_in(hex)));
        } else if port.is_some() || open_hexes.clone().any(is_way_in) {
            // The attacker goes back the way he came, if he can.
            retreats.extend(open_hexes.filter(|&hex| is_way_in(hex)));
        } else {
            retreats.extend(open_hexes);
        }
        retreats
    }

    fn can_retreat_inside(&self, state: &State, battle: Battle, side: Side) -> bool {
        let Some(fort) = self.fort_at(state, battle.place, side) else { return false };
        if state.besieged.contains(fort) {
            // `RELIEF` keeps a relieving force from slipping past the besiegers.
            return !self.options.forts_and_sieges;
        }
        let is_defender = side != state.side;
        is_defender && self.check_manning(state, battle).is_ok()
    }

    /// The port that a British landing here came from, if it can still be reached.
    fn port_of_retreat(&self, state: &State, battle: Battle, side: Side) -> Option<Place> {
        let landing = state.landing_on(self.site_at(state, battle.place)?)?;
        let can_return = side == Side::British
            && self.is_secure(state, landing.from, side)
            && self.check_waters(state, side, landing.on, landing.from).is_ok();
        can_return.then(|| self.map.place_of(landing.from))
    }

    pub(super) fn check_retreat(&self, state: &State, battle: Battle, to: Id) -> Result<Place, Violation> {
        let to = self.map.find(to)?;
        let retreats = self.retreats(state, battle);
        let is_shut_out = to == battle.place && self.shut_out(state, battle).any();
        let is_relief = is_shut_out || self.is_besieged(state, battle.place, state.chooser(battle));
        let rule = if is_relief && self.options.forts_and_sieges { &RELIEF } else { &RETREAT };
        require!(
            retreats.contains(&to),
            rule,
            "The retreat cannot go to {}. It can go to {}.",
            self.map.name(to),
            self.any_of(retreats)
        );
        Ok(to)
    }

    pub fn resolve_retreat(&self, battle: Battle, to: Place, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let side = state.chooser(battle);
        let is_attacker = side == state.side;
        // A garrison stays where it is, and so do defenders who fall back on a fort that is not yet
        // besieged: they go on to man its walls.
        let mut pieces = state.fighting(battle, side) - state.inside;
        // So does one that came out to meet a reserve, if it can hold them.
        let reserves = pieces & self.shut_out(state, battle);
        let garrison = (pieces - reserves) & self.roster.units;
        if reserves.meets(self.roster.units) && garrison.any() && !self.is_war_party(garrison) {
            pieces = reserves;
        }
        let falls_back_on_walls = to == battle.place && self.siege_at(state, to).is_none();
        if pieces.any() && !falls_back_on_walls {
            cx.emit(Event::Retreated { pieces: self.pieces.ids(pieces.iter()), to: self.map.id(to) });
        }
        if is_attacker {
            self.resolve_defeat_of_attacker(cx);
        } else {
            self.resolve_defeat_of_defender(cx);
        }
    }
}
