//! Jim Birdseye's War of 1812 campaign. `calendar` holds the order of play, and `dispatch` leads from
//! each command to the file for its subject.

mod apply;
mod attrition;
mod battle;
mod board;
mod bot;
mod calendar;
mod combat;
mod command;
mod commanders;
mod commerce;
mod components;
mod correction;
mod dispatch;
mod event;
mod force;
mod invariants;
mod labels;
mod map;
mod movement;
mod natives;
mod navy;
mod options;
mod orders;
mod organisation;
mod prepare;
mod projection;
mod recruiting;
mod reinforcements;
mod report;
mod rules;
mod sea_battle;
mod sheet;
mod state;
mod story;
mod supply;
mod tables;
mod terms;
#[cfg(test)]
mod tests;
mod victory;
mod view;

use self::{
    command::Command,
    components::{Components, Place, Waters},
    correction::Correction,
    event::Event,
    map::{Map, PlaceIx},
    options::Options,
    prepare::{Indexes, Sets},
    state::{Manpower, Navy, Phase, Ship, ShipStatus, State},
    terms::{CourierNo, ForceNo, ShipNo, Side, UnitNo},
    view::View,
};
use crate::{
    dice::Stream,
    engine::{
        BuiltInScenario, Id, Info, Label, Outcome, Problems, Resolution, Ruleset, Seat, SeatInfo, Seats, Setting,
        Violation, Visibility, board::Board, part,
    },
};

pub struct War1812 {
    parts: Components,
    options: Options,
    seats: Seats,
    index: Indexes,
    sets: Sets,
    map: Map,
    /// What a man counts for in battle, by kind of troops.
    worth: [u32; 8],
}

type Cx<'a> = Resolution<'a, War1812>;

impl Ruleset for War1812 {
    const INFO: &'static Info = &Info {
        id: "war1812",
        name: "War of 1812 campaign",
        credit: "Jim Birdseye, The Courier 57, 1992",
        revision: 1,
        links: Info::USUAL_LINKS,
        seats: &[
            SeatInfo { id: "us", name: "United States", serves: None },
            SeatInfo { id: "british", name: "Britain", serves: None },
        ],
        scenarios: &[BuiltInScenario {
            id: "campaign",
            name: "The war, 1812 to 1816",
            parts: &[include_str!("data/map.json"), include_str!("data/forces.json"), include_str!("data/tables.json")],
        }],
        rules: rules::ALL,
    };
}

impl part::Scenario for War1812 {
    type Options = Options;
    type Components = Components;

    fn prepare(
        components: Components,
        options: Options,
        Setting { seats, .. }: Setting,
        problems: &mut Problems,
    ) -> Option<Self> {
        prepare::prepare(components, options, seats, problems)
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options {
            battles: crate::engine::tabletop::BattleMode::Tabletop,
            variable_arrivals: true,
            native_influence: false,
            native_turnout: false,
            militia_turnout: false,
            seasonal_warships: true,
            historical_commanders: true,
            us_commanders: 5,
        }]
    }
}

impl part::Model for War1812 {
    type State = State;
    type Command = Command;
    type Event = Event;

    fn initial(&self) -> State {
        let (parts, month) = (&self.parts, self.first_month());
        let ships = (1..).zip(&parts.ships).map(|(number, ship)| Ship {
            number: ShipNo(number),
            side: ship.side,
            waters: self.waters_ix(ship.waters).unwrap_or_default(),
            guns: ship.guns,
            gun_value: ship.gun_value,
            class: None,
            status: ShipStatus::Ready,
        });
        let mut navy = Navy { ships: ships.collect(), ..Navy::default() };
        navy.closed = self.closed_waters(&navy);
        let arrivals = parts.units.iter().map(|it| it.arrives).chain(parts.squadrons.iter().map(|it| it.arrives));
        State {
            month,
            step: 0,
            phase: Phase::Running,
            half_points: 0,
            ledger: Vec::new(),
            held: Side::BOTH.map(|side| self.map.places().filter(|&at| self.place(at).side == Some(side)).collect()),
            raided: Default::default(),
            forces: Vec::new(),
            couriers: Vec::new(),
            commanders: Vec::new(),
            regions: vec![Manpower::default(); parts.regions.len()],
            recruits: Vec::new(),
            volunteer_regiments: 0,
            mounted_regiments: 0,
            allies: vec![None; parts.nations.len()],
            british_used_warriors: false,
            due: arrivals.map(|date| date.or(Some(month.date()))).collect(),
            navy,
            next_force: ForceNo(1),
            next_unit: UnitNo(1),
            next_courier: CourierNo(1),
        }
    }

    fn apply(&self, state: &mut State, event: &Event) {
        self.fold(state, event);
    }
}

impl part::Invariants for War1812 {
    fn check_invariants(&self, state: &State) -> Result<(), String> {
        state.validate()
    }
}

impl part::Sequence for War1812 {
    fn begin(&self, cx: &mut Cx) {
        self.open_war(cx);
    }

    fn waiting(&self, state: &State) -> Seats {
        match &state.phase {
            Phase::Planning { waiting, .. } => *waiting,
            Phase::Battle(battle) => battle.waiting(),
            Phase::Running | Phase::Over { .. } => Seats::NONE,
        }
    }
}

impl part::Dispatch for War1812 {
    type Checked<'c> = &'c Command;

    fn list_actions(&self, state: &State, seat: Seat, actions: &mut Vec<Command>) {
        self.list_actions(state, Side::from(seat), actions);
    }

    fn list_extras(&self, state: &State, seat: Seat, extras: &mut Vec<Command>) {
        self.list_extras(state, Side::from(seat), extras);
    }

    fn check<'c>(&self, state: &State, seat: Seat, command: &'c Command) -> Result<&'c Command, Violation> {
        self.judge(state, Side::from(seat), command).map(|()| command)
    }

    fn resolve(&self, seat: Seat, command: &Command, cx: &mut Cx) {
        self.carry_out(Side::from(seat), command, cx);
    }
}

impl part::Victory for War1812 {
    fn outcome(&self, state: &State) -> Option<Outcome> {
        self.result(state)
    }
}

impl part::Corrections for War1812 {
    type CheckedCorrection<'c> = &'c Correction;
    type Correction = Correction;

    fn list_corrections(&self, state: &State, corrections: &mut Vec<Correction>) {
        self.list_corrections(state, corrections);
    }

    fn check_correction<'c>(&self, state: &State, correction: &'c Correction) -> Result<&'c Correction, Violation> {
        self.judge_correction(state, correction).map(|()| correction)
    }

    fn resolve_correction(&self, correction: &Correction, cx: &mut Cx) {
        self.make_correction(correction, cx);
    }
}

impl part::Secrets for War1812 {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::Order { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::OrderSealed { side, .. } => Visibility::Sealed(Seats::only(side.seat())),
            Event::OrderDelivered { .. } => Visibility::Reveal,
            _ => Visibility::Open,
        }
    }

    fn guess_secrets(&self, _: &State, _: &crate::engine::Clues<Event>) -> Vec<Event> {
        Vec::new()
    }
    fn guess_command(&self, _: &State, _: Seat, _: &crate::engine::Clues<Event>) -> Option<Command> {
        None
    }
    fn redeal(&self, viewer: Seats, cx: &mut Cx) {
        self.rewrite_orders(viewer, cx);
    }
}

impl part::View for War1812 {
    type View = View;

    fn view(&self, state: &State, viewer: Seats) -> View {
        self.project(state, viewer)
    }
}

impl part::Board for War1812 {
    fn board(&self, view: &View) -> Board {
        self.draw_board(view)
    }
}

impl part::Labels for War1812 {
    fn prompt(&self, state: &State, seat: Seat) -> String {
        self.request(state, Side::from(seat))
    }

    fn label(&self, state: &State, seat: Seat, command: &Command) -> Label {
        self.label(state, Side::from(seat), command).unwrap_or_else(|| Label::new("This cannot be done now."))
    }
}

impl part::Story for War1812 {
    fn narrate(&self, event: &Event) -> Option<String> {
        self.tell(event)
    }
}

impl part::Bot for War1812 {
    fn choose(&self, state: &State, seat: Seat, actions: &[Command], luck: &mut Stream) -> Command {
        bot::choose(self, state, Side::from(seat), actions, luck)
            .or_else(|| actions.first().cloned())
            .expect("an awaited seat has a move")
    }
}

impl War1812 {
    fn place(&self, place: PlaceIx) -> &Place {
        &self.parts.places[usize::from(place)]
    }

    fn place_ix(&self, id: Id) -> Option<PlaceIx> {
        self.index.places.get(id).map(|at| at as u8)
    }

    fn find_place(&self, id: Id) -> Result<PlaceIx, Violation> {
        self.index.places.find(id).map(|at| at as u8)
    }

    fn region_of(&self, place: PlaceIx) -> Option<usize> {
        self.sets.regions.iter().position(|places| places.contains(place))
    }

    fn waters(&self, waters: u8) -> &Waters {
        &self.parts.waters[usize::from(waters)]
    }

    fn waters_ix(&self, id: Id) -> Option<u8> {
        self.index.waters.get(id).map(|at| at as u8)
    }
}
