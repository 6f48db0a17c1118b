//! The position. Nothing in this game is hidden.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::terms::{Piece, Pieces, Place, Side, Site, Sites};
use crate::engine::Numbered;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// Counted from 1.
    pub turn: u8,
    pub step: Step,
    /// The side whose step it is.
    pub side: Side,
    /// What is under way within the step.
    pub task: Task,
    pub activations: u8,
    pub track: i32,
    /// The side at whose end the track stood when the last year closed.
    pub ascendant: Option<Side>,

    locations: [Location; Pieces::CAPACITY],
    /// What is at each place. `relocate` keeps it, `on_map` and `due` in step with `locations`.
    stacks: Vec<Pieces>,
    pub on_map: Pieces,
    pub due: Pieces,
    /// Includes the tribes now allied to the British.
    pub british: Pieces,
    pub activated: Pieces,
    /// The hex from which each activated piece entered its own.
    pub came_from: [Option<Place>; Pieces::CAPACITY],
    pub reserve: Pieces,
    pub afloat: Pieces,
    /// Caught landing from batteaux this turn.
    pub disordered: Pieces,
    /// Shut in by a siege.
    pub inside: Pieces,

    /// The sites that have been built.
    pub standing: Sites,
    pub held: [Sites; 2],
    pub raided: Sites,
    pub burned: Sites,
    pub besieged: Sites,
    /// The supply checks that each besieged garrison has made.
    pub siege_turns: [u8; Sites::CAPACITY],
    /// The sieges where an attack has been ordered.
    pub attacks: Sites,
    pub landings: SmallVec<[Landing; 2]>,
    pub sailings: [Sailings; 2],
    pub this_step: StepRecord,
    /// Whether the Rangers may replace a Light unit that is due.
    pub rangers_offered: bool,
}

/// A step of the sequence of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Step)]
pub enum Step {
    Setup,
    Command,
    /// The side uses an activation from the enemy's Command roll.
    Interruption,
    InterruptionCombat,
    Supply,
    Activation,
    Reserve,
    Combat,
    Alliance,
    Reinforcement,
    Interphase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    None,
    Moving(Force),
    Battle(Battle),
    /// Raiders are deciding what to do with a settlement.
    Settlement(Site),
    Over {
        winner: Side,
        victory: Victory,
    },
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Victory)]
pub enum Victory {
    Ascendancy,
    Capitulation,
    Peace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Not in play, but able to enter it.
    Pool,
    /// A reinforcement waiting to be placed.
    Due,
    At(Place),
    Captive,
    /// A dismissed leader, or a tribe that is out for the year.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Force {
    pub lead: Piece,
    pub pieces: Pieces,
    pub place: Place,
    pub purpose: Purpose,
    /// In half movement points.
    pub spent: u8,
    /// Whether units have leant on a scout's costs, which binds the force together.
    pub guided: bool,
}

/// Why a force is moving: on an activation, out of reserve, or as a new ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Purpose)]
pub enum Purpose {
    Activation,
    Reserve,
    Arrival,
}

/// The attacker is the side whose step it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battle {
    pub place: Place,
    pub stage: Stage,
    pub rounds: u32,
    pub hit: Pieces,
    /// Whether the defence is inside the walls.
    pub walls: bool,
    /// Whether a round has been fought against them.
    pub stormed: bool,
    /// The hits that a nominal garrison can still take.
    pub garrison: u8,
    /// Whether a besieged garrison is fighting on the attacking side.
    pub sortie: bool,
    /// Whether a besieger ordered this attack.
    pub ordered: bool,
    /// The units that each side brought, until a Major Victory has been won.
    pub engaged: [u32; 2],
    pub has_lost: [bool; 2],
}

/// The choice that a battle waits for: the defender's `stand` outside or inside, the garrison's
/// `sortie`, the attacker's `approach` to the walls, and after a round whether he will `press` on
/// and the defender `hold`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = montcalm::Stage)]
pub enum Stage {
    Stand,
    Sortie,
    Approach,
    Press,
    Hold,
}

/// A British Amphibious Assault that has not yet succeeded or failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub commander: Piece,
    pub from: Site,
    pub on: Site,
}

/// A side's use of the sea this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sailings {
    pub free: u8,
    pub convoy: bool,
    pub assault: bool,
}

/// What is forgotten when the next step begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StepRecord {
    pub tribes_tried: Pieces,
    pub entries_used: SmallVec<[Place; 4]>,
    pub regulars_landed: u8,
    pub settlements_visited: Sites,
    /// Where a battle began with Native units among the attackers.
    pub native_attacks: Sites,
}

impl State {
    pub fn empty(places: usize, british: Pieces, track: i32) -> Self {
        Self {
            turn: 1,
            step: Step::Setup,
            side: Side::British,
            task: Task::None,
            activations: 0,
            track,
            ascendant: None,
            locations: [Location::Pool; Pieces::CAPACITY],
            stacks: vec![Pieces::NONE; places],
            on_map: Pieces::NONE,
            due: Pieces::NONE,
            british,
            activated: Pieces::NONE,
            came_from: [None; Pieces::CAPACITY],
            reserve: Pieces::NONE,
            afloat: Pieces::NONE,
            disordered: Pieces::NONE,
            inside: Pieces::NONE,
            standing: Sites::NONE,
            held: [Sites::NONE; 2],
            raided: Sites::NONE,
            burned: Sites::NONE,
            besieged: Sites::NONE,
            siege_turns: [0; Sites::CAPACITY],
            attacks: Sites::NONE,
            landings: SmallVec::new(),
            sailings: [Sailings::default(); 2],
            this_step: StepRecord::default(),
            rangers_offered: false,
        }
    }

    pub fn location(&self, piece: Piece) -> Location {
        self.locations[piece.position()]
    }

    pub fn place_of(&self, piece: Piece) -> Option<Place> {
        match self.location(piece) {
            Location::At(place) => Some(place),
            _ => None,
        }
    }

    pub fn stack(&self, place: Place) -> Pieces {
        self.stacks[place.position()]
    }

    /// Those of `pieces` that are on this side.
    pub fn own(&self, side: Side, pieces: Pieces) -> Pieces {
        match side {
            Side::British => pieces & self.british,
            Side::French => pieces - self.british,
        }
    }

    pub fn present(&self, place: Place, side: Side) -> Pieces {
        self.own(side, self.stack(place))
    }

    pub fn side_of(&self, piece: Piece) -> Side {
        if self.british.contains(piece) { Side::British } else { Side::French }
    }

    /// Splits pieces on the map by their places.
    pub fn stacks_of(&self, mut pieces: Pieces) -> impl Iterator<Item = (Place, Pieces)> {
        std::iter::from_fn(move || {
            let place = self.place_of(pieces.first()?)?;
            let here = pieces & self.stack(place);
            pieces -= here;
            Some((place, here))
        })
    }

    pub fn holds(&self, side: Side, site: Site) -> bool {
        self.held[side].contains(site)
    }

    pub fn holder(&self, site: Site) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.holds(side, site))
    }

    /// How far the Political Track favours this side.
    pub fn lead(&self, side: Side) -> i32 {
        self.track * side.sign()
    }

    pub fn landing_on(&self, site: Site) -> Option<Landing> {
        self.landings.iter().copied().find(|landing| landing.on == site)
    }

    pub fn relocate(&mut self, piece: Piece, to: Location) {
        if let Some(place) = self.place_of(piece) {
            self.stacks[place.position()].set(piece, false);
        }
        self.locations[piece.position()] = to;
        self.due.set(piece, to == Location::Due);
        self.inside.set(piece, false);
        self.afloat.set(piece, false);
        self.came_from[piece.position()] = None;
        if let Location::At(place) = to {
            self.stacks[place.position()].set(piece, true);
            self.on_map.set(piece, true);
        } else {
            for marks in [&mut self.on_map, &mut self.activated, &mut self.reserve, &mut self.disordered] {
                marks.set(piece, false);
            }
        }
    }
}
