//! The position. Nothing in this game is hidden.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::task::{Battle, Force, Stage, Task};
use crate::{
    engine::{Each, Numbered, small_list},
    games::montcalm::scenario::{Piece, Pieces, Place, Side, Site, Sites},
};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    /// Counted from 1.
    pub turn: u8,
    pub step: Step,
    /// The side whose step it is.
    pub side: Side,
    /// What is under way within the step.
    pub task: Task,
    pub activations: u8,
    /// The Political Track.
    pub track: i32,
    /// The side at whose end the track stood when the last year closed.
    pub ascendant: Option<Side>,
    /// How many battles have begun. The story tells one from another by it.
    pub battles: u32,

    /// `relocate` keeps `stacks`, `on_map` and `due` in step with this.
    pub(super) locations: [Location; Pieces::CAPACITY],
    pub(super) stacks: Each<Place, Pieces>,
    pub on_map: Pieces,
    pub due: Pieces,
    /// Includes the tribes now allied to the British.
    pub british: Pieces,
    pub activated: Pieces,
    pub(super) came_from: [Option<Place>; Pieces::CAPACITY],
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
    pub(super) siege_turns: [u8; Sites::CAPACITY],
    /// The sieges where an attack has been ordered.
    pub attacks: Sites,
    #[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]
    pub landings: SmallVec<[Landing; 2]>,
    pub sailings: [Sailings; 2],
    pub this_step: StepRecord,
    /// Whether the Rangers may replace a Light unit that is due.
    pub rangers_offered: bool,
}

/// A step of the sequence of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, BorshSerialize, BorshDeserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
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

/// One wave of a British Amphibious Assault that has not yet succeeded or failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Landing {
    pub commander: Piece,
    pub from: Site,
    pub on: Site,
}

/// A side's use of the sea this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Sailings {
    /// The pieces shipped for no activation.
    pub free: u8,
    pub has_convoy: bool,
    pub has_assault: bool,
}

/// What is forgotten when the next step begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct StepRecord {
    pub tribes_tried: Pieces,
    #[borsh(serialize_with = "small_list::save", deserialize_with = "small_list::restore")]
    pub entries_used: SmallVec<[Place; 4]>,
    pub regulars_landed: u8,
    pub settlements_visited: Sites,
    /// Where a battle began with Native units among the attackers.
    pub native_attacks: Sites,
    /// Where any battle began.
    pub fought_for: Sites,
    pub retreated: Pieces,
    pub has_activated: bool,
}

/// Who is to act.
impl State {
    /// The side that must decide, unless the game is over or has not begun.
    pub fn awaited(&self) -> Option<Side> {
        match self.task {
            Task::Over { .. } => None,
            Task::Battle(battle) => Some(self.chooser(battle)),
            _ if self.step == Step::Setup => None,
            _ => Some(self.side),
        }
    }

    pub fn chooser(&self, battle: Battle) -> Side {
        match battle.stage {
            Stage::Stand | Stage::Hold => self.side.enemy(),
            Stage::Sortie => self.besieged_side(battle.place),
            Stage::Approach | Stage::Press => self.side,
        }
    }

    /// # Panics
    ///
    /// If none is being fought.
    pub fn battle(&self) -> Battle {
        let Task::Battle(battle) = self.task else { unreachable!("only a battle leads here") };
        battle
    }

    pub(super) fn battle_mut(&mut self) -> &mut Battle {
        let Task::Battle(battle) = &mut self.task else { unreachable!("only a battle leads here") };
        battle
    }

    pub(super) fn force_mut(&mut self) -> &mut Force {
        let Task::Moving(force) = &mut self.task else { unreachable!("only a move leads here") };
        force
    }
}

/// The pieces.
impl State {
    pub fn location(&self, piece: Piece) -> Location {
        self.locations[piece.position()]
    }

    pub fn place_of(&self, piece: Piece) -> Option<Place> {
        match self.location(piece) {
            Location::At(place) => Some(place),
            _ => None,
        }
    }

    /// The hex from which a piece entered its own, if it has moved in this round of activations.
    pub fn came_from(&self, piece: Piece) -> Option<Place> {
        self.came_from[piece.position()]
    }

    pub fn side_of(&self, piece: Piece) -> Side {
        if self.british.contains(piece) { Side::British } else { Side::French }
    }

    /// Those of `pieces` that are on this side.
    pub fn own(&self, side: Side, pieces: Pieces) -> Pieces {
        match side {
            Side::British => pieces & self.british,
            Side::French => pieces - self.british,
        }
    }

    pub fn stack(&self, place: Place) -> Pieces {
        self.stacks[place]
    }

    /// A side's leaders and units at a place.
    pub fn present(&self, place: Place, side: Side) -> Pieces {
        self.own(side, self.stack(place))
    }

    /// # Panics
    ///
    /// If nobody is shut in there.
    pub fn besieged_side(&self, place: Place) -> Side {
        self.side_of((self.stack(place) & self.inside).first().expect("a garrison is shut in there"))
    }

    /// A side's pieces that take part in the battle there.
    pub fn fighting(&self, battle: Battle, side: Side) -> Pieces {
        let includes_garrison = battle.has_sortie || side != self.side && battle.is_at_walls;
        let present = self.present(battle.place, side);
        if includes_garrison { present } else { present - self.inside }
    }

    /// Splits pieces on the map by their places.
    pub fn stacks_of(&self, mut pieces: Pieces) -> impl Iterator<Item = (Place, Pieces)> {
        std::iter::from_fn(move || {
            let place = self.place_of(pieces.first()?).expect("only pieces on the map are stacked");
            let here = pieces & self.stack(place);
            pieces -= here;
            Some((place, here))
        })
    }

    /// Moves a piece, and takes off the markers that do not go with it.
    pub fn relocate(&mut self, piece: Piece, to: Location) {
        if let Some(place) = self.place_of(piece) {
            self.stacks[place].set(piece, false);
        }
        self.locations[piece.position()] = to;
        self.due.set(piece, to == Location::Due);
        self.inside.set(piece, false);
        self.afloat.set(piece, false);
        self.came_from[piece.position()] = None;
        if let Location::At(place) = to {
            self.stacks[place].set(piece, true);
            self.on_map.set(piece, true);
        } else {
            self.on_map.set(piece, false);
            self.activated.set(piece, false);
            self.reserve.set(piece, false);
            self.disordered.set(piece, false);
        }
    }
}

/// The sites, and the Political Track.
impl State {
    pub fn holds(&self, side: Side, site: Site) -> bool {
        self.held[side].contains(site)
    }

    pub fn holder(&self, site: Site) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.holds(side, site))
    }

    /// The supply checks that a besieged garrison has made.
    pub fn siege_turns(&self, site: Site) -> u8 {
        self.siege_turns[site.position()]
    }

    /// The latest wave.
    pub fn landing_on(&self, site: Site) -> Option<Landing> {
        self.landings.iter().copied().rfind(|landing| landing.on == site)
    }

    /// The commanders of every wave.
    pub fn landing_commanders(&self, site: Site) -> Pieces {
        self.landings.iter().filter(|landing| landing.on == site).map(|landing| landing.commander).collect()
    }

    /// How far the Political Track favours this side.
    pub fn lead(&self, side: Side) -> i32 {
        self.track * side.sign()
    }
}
