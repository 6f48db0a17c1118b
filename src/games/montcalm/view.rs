//! The position as everyone sees it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Montcalm,
    components::{Season, SiteKind, UnitKind},
    routes::Traveller,
    state::{Battle, Force, Location, Purpose, Stage, State, Step, Task},
    terms::{Piece, Side, Site},
};
use crate::engine::{Id, Numbered};

/// The whole position. Nothing in this game is hidden.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::View)]
pub struct View {
    /// Counted from 1 over the whole game.
    pub turn: u8,
    /// Such as "May 1755".
    pub date: String,
    pub season: Season,
    pub step: Step,
    /// The side whose step it is, and so the attacker in any battle.
    pub side: Side,
    /// The activations left to the side that last gained some.
    pub activations: u8,
    /// The Political Track: above 0 for the British, below for the French.
    pub track: i32,
    /// The side that wins if the track is at its end again when this year closes.
    pub ascendant: Option<Side>,
    pub force: Option<ForceView>,
    pub battle: Option<BattleView>,
    /// The settlement where raiders are deciding what to do.
    pub raid: Option<Id>,
    /// Each side's use of the sea this turn.
    pub fleets: Vec<FleetView>,
    /// The nations that have been approached in this step.
    pub tribes_tried: Vec<Id>,
    /// Whether the Rangers may come instead of a Light unit that is due.
    pub rangers_offered: bool,
    /// Every leader and unit, in play or not.
    pub pieces: Vec<PieceView>,
    /// The sites that stand.
    pub sites: Vec<SiteView>,
    pub winner: Option<Side>,
}

/// The force that is moving.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::ForceView)]
pub struct ForceView {
    pub lead: Id,
    /// All its pieces.
    pub pieces: Vec<Id>,
    pub place: Id,
    pub purpose: Purpose,
    /// The half movement points that it can still spend.
    pub half_points_left: u8,
    /// Whether it must stay together, having moved at its scouts' costs.
    pub guided: bool,
}

/// The battle being fought.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::BattleView)]
pub struct BattleView {
    pub place: Id,
    pub stage: Stage,
    /// The rounds fought.
    pub rounds: u32,
    /// The attacking leaders and units.
    pub attackers: Vec<Id>,
    /// The defending leaders and units.
    pub defenders: Vec<Id>,
    /// Whether the defence is inside the walls.
    pub walls: bool,
    /// The hits that a nominal garrison can still take.
    pub garrison: u8,
}

/// A side's use of the sea this turn.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::FleetView)]
pub struct FleetView {
    pub id: Side,
    /// The pieces shipped for nothing.
    pub shipped: u8,
    /// Whether a convoy has sailed.
    pub convoy: bool,
    /// Whether an Amphibious Assault has sailed.
    pub assault: bool,
}

/// A leader or unit.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::PieceView)]
pub struct PieceView {
    pub id: Id,
    /// Its name.
    pub name: String,
    /// Null for a nation that is not allied.
    pub side: Option<Side>,
    /// Null for a leader.
    pub kind: Option<UnitKind>,
    pub status: Status,
    /// Its hex or box.
    pub place: Option<Id>,
    /// The markers on it.
    pub markers: Vec<Marker>,
}

/// Whether a piece is on the map, in the pool, due as a reinforcement, a captive, or gone: for
/// good if a leader, and for the year if a nation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Status)]
pub enum Status {
    OnMap,
    Pool,
    Due,
    Captive,
    Gone,
}

/// A marker on a piece. A `disordered` unit was caught landing from batteaux this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Marker)]
pub enum Marker {
    Activated,
    Reserve,
    Afloat,
    Disordered,
    Besieged,
    Hit,
}

/// A site that stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = montcalm::SiteView)]
pub struct SiteView {
    pub id: Id,
    /// Its name.
    pub name: String,
    pub kind: SiteKind,
    pub place: Id,
    /// Null for a village.
    pub holder: Option<Side>,
    /// Whether it has faced a raid this year.
    pub raided: bool,
    /// Whether it lies burned.
    pub burned: bool,
    /// The supply checks that its garrison has made, or null if it is not besieged.
    pub siege_turns: Option<u8>,
    /// Whether an attack has been ordered in its siege.
    pub attack_ordered: bool,
    /// The commander of an Amphibious Assault on it.
    pub landing_commander: Option<Id>,
}

impl Montcalm {
    pub(super) fn show(&self, state: &State) -> View {
        let fleet = |id: Side| {
            let sailings = state.sailings[id as usize];
            FleetView { id, shipped: sailings.free, convoy: sailings.convoy, assault: sailings.assault }
        };
        let mut view = View {
            turn: state.turn,
            date: self.date(state.turn),
            season: self.season(state.turn),
            step: state.step,
            side: state.side,
            activations: state.activations,
            track: state.track,
            ascendant: state.ascendant,
            force: None,
            battle: None,
            raid: None,
            fleets: Side::BOTH.map(fleet).into(),
            tribes_tried: self.roster.ids(state.this_step.tribes_tried),
            rangers_offered: state.rangers_offered && (state.due & self.roster.of(UnitKind::Light)).any(),
            pieces: (self.roster.leaders | self.roster.units)
                .iter()
                .map(|piece| self.show_piece(state, piece))
                .collect(),
            sites: state.standing.iter().map(|site| self.show_site(state, site)).collect(),
            winner: None,
        };
        match state.task {
            Task::None => {}
            Task::Moving(force) => view.force = Some(self.show_force(state, force)),
            Task::Battle(battle) => view.battle = Some(self.show_battle(state, battle)),
            Task::Settlement(site) => view.raid = Some(self.site(site).id),
            Task::Over { winner, .. } => view.winner = Some(winner),
        }
        view
    }

    fn show_force(&self, state: &State, force: Force) -> ForceView {
        ForceView {
            lead: self.id_of(force.lead),
            pieces: self.roster.ids(force.pieces),
            place: self.atlas.get(force.place).id,
            purpose: force.purpose,
            half_points_left: Traveller::new(self, state, force).budget,
            guided: force.guided,
        }
    }

    fn show_battle(&self, state: &State, battle: Battle) -> BattleView {
        BattleView {
            place: self.atlas.get(battle.place).id,
            stage: battle.stage,
            rounds: battle.rounds,
            attackers: self.roster.ids(battle.fighting(state, state.side)),
            defenders: self.roster.ids(battle.fighting(state, state.side.enemy())),
            walls: battle.walls,
            garrison: battle.garrison,
        }
    }

    fn show_piece(&self, state: &State, piece: Piece) -> PieceView {
        let counter = self.roster.get(piece);
        let is_hit = matches!(state.task, Task::Battle(battle) if battle.hit.contains(piece));
        let markers = [
            (Marker::Activated, state.activated.contains(piece)),
            (Marker::Reserve, state.reserve.contains(piece)),
            (Marker::Afloat, state.afloat.contains(piece)),
            (Marker::Disordered, state.disordered.contains(piece)),
            (Marker::Besieged, state.inside.contains(piece)),
            (Marker::Hit, is_hit),
        ];
        PieceView {
            id: counter.id,
            name: counter.name.clone(),
            side: (!(self.roster.natives() - state.on_map).contains(piece)).then(|| state.side_of(piece)),
            kind: counter.kind,
            status: match state.location(piece) {
                Location::At(_) => Status::OnMap,
                Location::Pool => Status::Pool,
                Location::Due => Status::Due,
                Location::Captive => Status::Captive,
                Location::Gone => Status::Gone,
            },
            place: state.place_of(piece).map(|place| self.atlas.get(place).id),
            markers: markers.into_iter().filter_map(|(marker, is_on)| is_on.then_some(marker)).collect(),
        }
    }

    fn show_site(&self, state: &State, site: Site) -> SiteView {
        let spec = self.site(site);
        SiteView {
            id: spec.id,
            name: spec.name.clone(),
            kind: spec.kind,
            place: self.atlas.get(self.place_of(site)).id,
            holder: state.holder(site),
            raided: state.raided.contains(site),
            burned: state.burned.contains(site),
            siege_turns: state.besieged.contains(site).then(|| state.siege_turns[site.position()]),
            attack_ordered: state.attacks.contains(site),
            landing_commander: state.landing_on(site).map(|landing| self.id_of(landing.commander)),
        }
    }
}
