use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Madison,
    components::{CardKind, Class, TroopKind},
    roster::Role,
    sets::{Cards, Place, Places, Unit},
    side::Side,
    state::{Approach, Decision, Hindrance, Season, StandingPass, State, Whereabouts, Works},
};
use crate::engine::{Id, Seats, board::PieceKind};

/// The position. Only hands and standing passes are hidden.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::View)]
pub struct View {
    /// The turn, counted from spring 1812.
    pub turn: u8,
    /// Its year.
    pub year: u16,
    pub season: Season,
    /// Whether war has been declared.
    pub at_war: bool,
    /// The American lead, negative for a British one.
    pub score: i32,
    pub awaited: Option<Side>,
    pub decision: Option<Decision>,
    pub winner: Option<Side>,
    /// The American hand, then the British.
    pub hands: Vec<HandView>,
    /// The cards that are out of the game.
    pub played: Vec<Id>,
    /// Whether the Native confederacy has dissolved.
    pub confederacy_dissolved: bool,
    pub operations: Option<OperationsView>,
    pub force: Option<ForceView>,
    pub battle: Option<BattleView>,
    /// Every lake.
    pub lakes: Vec<LakeView>,
    /// Every space.
    pub spaces: Vec<SpaceView>,
    /// All the troops, then the leaders, then the vessels.
    pub units: Vec<UnitView>,
}

/// One side's cards.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::HandView)]
pub struct HandView {
    pub id: Side,
    /// How many it holds.
    pub size: usize,
    /// Whether it has given up its plays for this turn.
    pub resting: bool,
    /// The cards, if the viewer may see them.
    pub cards: Option<Vec<CardView>>,
    pub standing_pass: Option<StandingPass>,
}

/// A card in a hand. Its effects are among the components.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::CardView)]
pub struct CardView {
    pub id: Id,
    /// Its title.
    pub name: String,
    /// Its operations value.
    pub operations: u8,
    pub kind: CardKind,
    pub side: Option<Side>,
}

/// The card that is being spent.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::OperationsView)]
pub struct OperationsView {
    pub side: Side,
    /// The operations points that it has left.
    pub points: u8,
    /// Whether it is a campaign card.
    pub campaign: bool,
    /// Forces that are announced and have yet to move.
    pub named: Vec<NamedForceView>,
}

/// An announced force, known by the place where it was named.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::NamedForceView)]
pub struct NamedForceView {
    pub id: Id,
    pub leader: Option<Id>,
    pub hindrance: Hindrance,
}

/// The force that is moving.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::ForceView)]
pub struct ForceView {
    pub side: Side,
    pub at: Id,
    pub leader: Option<Id>,
    /// All its units, with the leader and any passengers.
    pub units: Vec<Id>,
    /// The movement points that its slowest unit has left.
    pub movement_left: u8,
    pub hindrance: Hindrance,
}

/// The battle that is offered or being fought.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::BattleView)]
pub struct BattleView {
    pub at: Id,
    pub attacker: Side,
    pub from: Id,
    pub approach: Approach,
    /// The round to be fought next, from 1.
    pub round: u16,
    /// The battle cards in force.
    pub cards: Vec<Id>,
    pub attacker_lead: Option<Id>,
    pub defender_lead: Option<Id>,
}

/// A lake.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::LakeView)]
pub struct LakeView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Who has its points.
    pub holder: Option<Side>,
    /// Whether only a marker holds it, which blocks neither transport nor supply.
    pub marker: bool,
}

/// A space.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::SpaceView)]
pub struct SpaceView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// The enemy of its home side, if he is scoring its value.
    pub occupier: Option<Side>,
    pub works: Works,
    /// How many units of troops can winter here, in supply.
    pub quarters: u8,
}

/// Troops, a leader or a vessel.
#[derive(Serialize, ToSchema)]
#[schema(as = madison::UnitView)]
pub struct UnitView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub side: Side,
    pub kind: PieceKind,
    pub status: Status,
    pub at: Option<Id>,
    /// The present strength of troops.
    pub strength: Option<i32>,
    pub class: Option<Class>,
    /// Whether it is reduced, unfinished or damaged.
    pub reduced: bool,
    /// For troops in a space, whether they are in supply.
    pub supplied: Option<bool>,
    /// The movement points that it has used under the latest operations.
    pub spent: u8,
}

/// Whether a unit is in play.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = madison::Status)]
pub enum Status {
    Unarrived,
    OnMap,
    Aboard,
    Lost,
}

impl Madison {
    pub(super) fn view_for(&self, state: &State, viewer: Seats) -> View {
        let (map, roster) = (&self.map, &self.roster);
        let card_ids = |cards: Cards| cards.iter().map(|card| self.card(card).id).collect();
        let unit_id = |unit: Option<Unit>| unit.map(|unit| roster.id(unit));
        let supplied = Side::BOTH.map(|side| self.supplied_places(state, side));
        View {
            turn: state.turn.0,
            year: state.turn.year(),
            season: state.turn.season(),
            at_war: state.at_war,
            score: state.score,
            awaited: state.awaited.map(|(side, _)| side),
            decision: state.awaited.map(|(_, decision)| decision),
            winner: state.result.map(|(winner, _)| winner),
            hands: Side::BOTH.map(|side| self.hand_view(state, side, viewer.contains(side.seat()))).into(),
            played: card_ids(state.played),
            confederacy_dissolved: state.confederacy_dissolved,
            operations: state.operations.as_ref().map(|operations| OperationsView {
                side: operations.side,
                points: operations.points,
                campaign: operations.campaign,
                named: Vec::from_iter(operations.named.iter().map(|named| NamedForceView {
                    id: map.id(named.at),
                    leader: unit_id(named.leader),
                    hindrance: named.hindrance,
                })),
            }),
            force: state.force.map(|force| ForceView {
                side: force.side,
                at: map.id(force.at),
                leader: unit_id(force.leader),
                units: roster.ids(force.members).into_vec(),
                movement_left: self.points_left(state, &force, force.members),
                hindrance: force.hindrance,
            }),
            battle: state.battle.map(|battle| BattleView {
                at: map.id(battle.at),
                attacker: battle.attacker,
                from: map.id(battle.from),
                approach: battle.approach,
                round: battle.round,
                cards: card_ids(battle.cards[Side::Us] | battle.cards[Side::British]),
                attacker_lead: unit_id(battle.leads[battle.attacker]),
                defender_lead: unit_id(battle.leads[battle.defender()]),
            }),
            lakes: Vec::from_iter(map.lakes.iter().map(|lake| LakeView {
                id: map.id(lake),
                name: map.sites[lake].name.clone(),
                holder: state.lake_holder(lake),
                marker: state.lake_markers.contains(lake),
            })),
            spaces: map.spaces.iter().map(|space| self.space_view(state, space)).collect(),
            units: roster.all().iter().map(|unit| self.unit_view(state, unit, supplied)).collect(),
        }
    }

    fn hand_view(&self, state: &State, side: Side, is_visible: bool) -> HandView {
        let cards = state.hands[side].iter().map(|card| self.card(card)).map(|card| CardView {
            id: card.id,
            name: card.name.clone(),
            operations: card.operations,
            kind: card.kind,
            side: card.side,
        });
        HandView {
            id: side,
            size: state.hands[side].len(),
            resting: state.resting[side],
            cards: is_visible.then(|| cards.collect()),
            standing_pass: is_visible.then_some(state.standing_passes[side]),
        }
    }

    fn space_view(&self, state: &State, space: Place) -> SpaceView {
        let printed = &self.components.spaces[space];
        SpaceView {
            id: printed.id,
            name: printed.name.clone(),
            occupier: state.occupied.contains(space).then_some(printed.home.enemy()),
            works: state.works[space],
            quarters: self.quarters(state, space),
        }
    }

    fn unit_view(&self, state: &State, unit: Unit, supplied: [Places; 2]) -> UnitView {
        let (counter, is_troops) = (&self.roster.counters[unit], self.roster.troops.contains(unit));
        let (status, at) = match state.whereabouts[unit] {
            Whereabouts::Unarrived => (Status::Unarrived, None),
            Whereabouts::At(place) => (Status::OnMap, Some(place)),
            Whereabouts::Aboard => (Status::Aboard, state.force.map(|force| force.at)),
            Whereabouts::Lost => (Status::Lost, None),
        };
        UnitView {
            id: counter.id,
            name: counter.name.clone(),
            side: counter.side,
            kind: match counter.role {
                Role::Troops(TroopKind::Regular) => PieceKind::Regulars,
                Role::Troops(TroopKind::Militia) => PieceKind::Irregulars,
                Role::Troops(TroopKind::Native) => PieceKind::Warriors,
                Role::LandLeader | Role::NavalLeader => PieceKind::Leader,
                Role::Vessel(_) => PieceKind::Ship,
            },
            status,
            at: at.map(|place| self.map.id(place)),
            strength: is_troops.then(|| self.strength(state, unit)),
            class: (!self.roster.leaders().contains(unit)).then_some(counter.class),
            reduced: state.reduced.contains(unit),
            supplied: state.place_of(unit).filter(|_| is_troops).map(|place| supplied[counter.side].contains(place)),
            spent: state.spent[unit],
        }
    }
}
