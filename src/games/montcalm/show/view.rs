//! The position as everyone sees it.

use std::collections::BTreeSet;

use super::view_schema::{BattleView, FleetView, ForceView, Marker, PieceView, SiteView, Status, View};
use crate::{
    engine::{Seats, part},
    games::montcalm::{
        model::{Battle, Force, Location, State, Task},
        play::{Lodging, Traveller},
        scenario::{Montcalm, Piece, Pieces, Role, Side, Site},
    },
};

impl part::View for Montcalm {
    type View = View;

    fn view(&self, state: &State, _: Seats) -> View {
        let mut view = View {
            turn: state.turn,
            date: self.tables.calendar.date(state.turn),
            season: self.tables.calendar.season(state.turn),
            step: state.step,
            side: state.side,
            activations: state.activations,
            track: state.track,
            ascendant: state.ascendant,
            force: None,
            battle: None,
            raid: None,
            fleets: Side::BOTH.map(|side| fleet_view(state, side)).into(),
            tribes_tried: self.pieces.ids(state.this_step.tribes_tried.iter()),
            rangers_offered: match self.revision.shows_only_open_ranger_offers() {
                true => Side::BOTH.into_iter().any(|side| self.can_take_rangers(state, side)),
                false => state.rangers_offered && state.due.meets(self.roster.light),
            },
            pieces: self.pieces.indexes().map(|piece| self.piece_view(state, piece)).collect(),
            sites: state.standing.iter().map(|site| self.site_view(state, site)).collect(),
            foraging: self.pieces.ids(self.foraging(state).iter()),
            winner: None,
        };
        match state.task {
            Task::None => {}
            Task::Moving(force) => view.force = Some(self.force_view(state, force)),
            Task::Battle(battle) => view.battle = Some(self.battle_view(state, battle)),
            Task::Settlement(site) => view.raid = Some(self.map.sites.id(site)),
            Task::Over { winner, .. } => view.winner = Some(winner),
        }
        view
    }
}

impl Montcalm {
    fn force_view(&self, state: &State, force: Force) -> ForceView {
        let traveller = Traveller::new(self, state, force);
        let in_reach = BTreeSet::from_iter(traveller.ways_in_reach().iter().map(|way| way.stop.place));
        ForceView {
            lead: self.pieces.id(force.lead),
            pieces: self.pieces.ids(force.pieces.iter()),
            place: self.map.id(force.place),
            purpose: force.purpose,
            half_points_left: traveller.points_left,
            guided: force.is_guided,
            in_reach: self.map.places.ids(in_reach),
        }
    }

    fn foraging(&self, state: &State) -> Pieces {
        let mut foraging = Pieces::NONE;
        for side in Side::BOTH {
            for (place, _) in state.stacks_of(state.own(side, state.on_map)) {
                if let Some((units, Lodging::Field)) = self.exposed(state, place, side) {
                    foraging |= units;
                }
            }
        }
        foraging
    }

    fn battle_view(&self, state: &State, battle: Battle) -> BattleView {
        BattleView {
            place: self.map.id(battle.place),
            stage: battle.stage,
            rounds: battle.rounds,
            attackers: self.pieces.ids(state.fighting(battle, state.side).iter()),
            defenders: self.pieces.ids(state.fighting(battle, state.side.enemy()).iter()),
            walls: battle.is_at_walls,
            garrison: battle.garrison_hits,
        }
    }

    pub(super) fn piece_view(&self, state: &State, piece: Piece) -> PieceView {
        let counter = &self.pieces[piece];
        let is_neutral = (self.roster.natives - state.on_map).contains(piece);
        let is_hit = matches!(state.task, Task::Battle(battle) if battle.hit.contains(piece));
        let markers = [
            state.activated.contains(piece).then_some(Marker::Activated),
            state.reserve.contains(piece).then_some(Marker::Reserve),
            state.afloat.contains(piece).then_some(Marker::Afloat),
            state.disordered.contains(piece).then_some(Marker::Disordered),
            state.inside.contains(piece).then_some(Marker::Besieged),
            is_hit.then_some(Marker::Hit),
        ];
        PieceView {
            id: counter.id,
            name: counter.name.clone(),
            side: if is_neutral { None } else { Some(state.side_of(piece)) },
            kind: match counter.role {
                Role::Leader(_) => None,
                Role::Unit(kind) => Some(kind),
            },
            status: match state.location(piece) {
                Location::At(_) => Status::OnMap,
                Location::Pool => Status::Pool,
                Location::Due => Status::Due,
                Location::Captive => Status::Captive,
                Location::Gone => Status::Gone,
            },
            place: state.place_of(piece).map(|place| self.map.id(place)),
            markers: markers.into_iter().flatten().collect(),
        }
    }

    fn site_view(&self, state: &State, site: Site) -> SiteView {
        let spec = self.site(site);
        SiteView {
            id: spec.id,
            name: spec.name.clone(),
            kind: spec.kind,
            place: self.map.place_id_of(site),
            holder: state.holder(site),
            raided: state.raided.contains(site),
            burned: state.burned.contains(site),
            siege_turns: state.besieged.contains(site).then(|| state.siege_turns(site)),
            attack_ordered: state.attacks.contains(site),
            landing_commander: state.landing_on(site).map(|landing| self.pieces.id(landing.commander)),
        }
    }
}

fn fleet_view(state: &State, side: Side) -> FleetView {
    let sailings = state.sailings[side];
    FleetView { id: side, shipped: sailings.free, convoy: sailings.has_convoy, assault: sailings.has_assault }
}
