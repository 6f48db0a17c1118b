use super::view_schema::{
    BattleView, CardView, ForceView, HandView, LakeView, NamedForceView, OperationsView, SpaceView, Status, SupplyView,
    UnitView, View,
};
use crate::{
    engine::{Seats, board::PieceKind, part},
    games::madison::{
        model::{Battle, Force, Operations, State, Whereabouts},
        scenario::{Card, Madison, Place, Places, Role, Side, TroopKind, Unit},
    },
};

impl part::View for Madison {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        let supplied = Side::BOTH.map(|side| self.supplied_places(state, side));
        View {
            turn: state.turn.0,
            year: state.turn.year(),
            season: state.turn.season(),
            at_war: state.at_war,
            score: state.score,
            awaited: state.awaited.map(|awaited| awaited.side),
            decision: state.awaited.map(|awaited| awaited.decision),
            winner: state.result.map(|result| result.winner),
            hands: Side::BOTH.map(|side| self.hand_view(state, side, viewer)).into(),
            played: self.cards.ids(state.played.iter()),
            confederacy_dissolved: state.confederacy_dissolved,
            operations: state.operations.as_ref().map(|operations| self.operations_view(operations)),
            force: state.force.map(|force| self.force_view(state, &force)),
            battle: state.battle.map(|battle| self.battle_view(&battle)),
            lakes: self.map.lakes.iter().map(|lake| self.lake_view(state, lake)).collect(),
            spaces: self.map.spaces.iter().map(|space| self.space_view(state, space)).collect(),
            units: self.units.indexes().map(|unit| self.unit_view(state, unit, supplied)).collect(),
            supply: Side::BOTH.map(|side| self.supply_view(state, side, supplied[side])).into(),
        }
    }
}

impl Madison {
    fn hand_view(&self, state: &State, side: Side, viewer: Seats) -> HandView {
        let (hand, is_visible) = (state.hands[side], viewer.contains(side.seat()));
        HandView {
            id: side,
            size: hand.len(),
            resting: state.resting[side],
            cards: is_visible.then(|| hand.iter().map(|card| self.card_view(card)).collect()),
            standing_pass: is_visible.then_some(state.standing_passes[side]),
            standing_orders: state.standing_orders[side].as_deref().filter(|_| is_visible).cloned(),
        }
    }

    fn card_view(&self, card: Card) -> CardView {
        let card = &self.cards[card];
        CardView { id: card.id, name: card.name.clone(), operations: card.operations, kind: card.kind, side: card.side }
    }

    fn operations_view(&self, operations: &Operations) -> OperationsView {
        let named = operations.named.iter().map(|force| NamedForceView {
            id: self.places.id(force.at),
            leader: force.leader.map(|leader| self.units.id(leader)),
            hindrance: force.hindrance,
        });
        OperationsView {
            side: operations.side,
            points: operations.points,
            campaign: operations.is_campaign,
            named: named.collect(),
        }
    }

    fn force_view(&self, state: &State, force: &Force) -> ForceView {
        ForceView {
            side: force.side,
            at: self.places.id(force.at),
            leader: force.leader.map(|leader| self.units.id(leader)),
            units: self.units.ids(force.members.iter()),
            movement_left: self.points_left(state, force, force.members),
            range: self.places.ids(self.range(state).iter()),
            hindrance: force.hindrance,
        }
    }

    fn battle_view(&self, battle: &Battle) -> BattleView {
        let lead = |side: Side| battle.leads[side].map(|unit| self.units.id(unit));
        BattleView {
            at: self.places.id(battle.at),
            attacker: battle.attacker,
            from: self.places.id(battle.from),
            approach: battle.approach,
            round: battle.round,
            cards: self.cards.ids((battle.cards[Side::Us] | battle.cards[Side::British]).iter()),
            attacker_lead: lead(battle.attacker),
            defender_lead: lead(battle.defender()),
        }
    }

    fn lake_view(&self, state: &State, lake: Place) -> LakeView {
        LakeView {
            id: self.places.id(lake),
            name: self.places[lake].name.clone(),
            holder: state.lake_holder(lake),
            marker: state.lake_markers.contains(lake),
        }
    }

    fn space_view(&self, state: &State, space: Place) -> SpaceView {
        SpaceView {
            id: self.places.id(space),
            name: self.places[space].name.clone(),
            occupier: state.occupied.contains(space).then(|| self.map.home_side(space).enemy()),
            works: state.works[space],
            quarters: self.quarters(state, space),
        }
    }

    fn supply_view(&self, state: &State, side: Side, supplied: Places) -> SupplyView {
        let abroad = state.garrisoned[side] & self.map.homes[side.enemy()];
        let lines = self.supply_lines(state, side, abroad).into_iter().map(|line| self.places.ids(line));
        SupplyView { id: side, places: self.places.ids(supplied.iter()), lines: lines.collect() }
    }

    fn unit_view(&self, state: &State, unit: Unit, supplied: [Places; 2]) -> UnitView {
        let counter = &self.units[unit];
        let is_troops = self.roster.troops.contains(unit);
        let is_leader = self.roster.leaders.contains(unit);
        let (status, at) = match state.whereabouts[unit] {
            Whereabouts::Unarrived => (Status::Unarrived, None),
            Whereabouts::At(place) => (Status::OnMap, Some(place)),
            Whereabouts::Aboard => (Status::Aboard, Some(state.force().at)),
            Whereabouts::Lost => (Status::Lost, None),
        };
        let is_in_supply = |place| supplied[counter.side].contains(place);
        UnitView {
            id: counter.id,
            name: counter.name.clone(),
            side: counter.side,
            kind: piece_kind(counter.role),
            status,
            at: at.map(|place| self.places.id(place)),
            strength: is_troops.then(|| self.strength(state, unit)),
            class: (!is_leader).then_some(counter.class),
            reduced: state.reduced.contains(unit),
            supplied: state.place_of(unit).filter(|_| is_troops).map(is_in_supply),
            spent: state.spent[unit],
        }
    }
}

fn piece_kind(role: Role) -> PieceKind {
    match role {
        Role::Troops(TroopKind::Regular) => PieceKind::Regulars,
        Role::Troops(TroopKind::Militia) => PieceKind::Irregulars,
        Role::Troops(TroopKind::Native) => PieceKind::Warriors,
        Role::LandLeader | Role::NavalLeader => PieceKind::Leader,
        Role::Vessel(_) => PieceKind::Ship,
    }
}
