//! The end of a year: victory, the exchange of leaders, and the Reinforcement Table.

use super::victory::Win;
use crate::{
    engine::{Resolution, Roll, bands, text, wording::counted},
    games::montcalm::{
        model::{Event, Location, State},
        rulebook::{EXCHANGE, REINFORCEMENT},
        scenario::{D10, Montcalm, Piece, Pieces, ReinforcementRow, Side},
    },
};

/// The result of the Light column that lets the Rangers come instead of one unit.
const LIGHT_UNITS_FOR_RANGERS: usize = 2;

/// What the Political Track adds to the rolls of the side ahead, and takes from the other's.
pub const FAVOUR_FOR_A_SMALL_LEAD: i32 = 1;
pub const FAVOUR_AT_THE_END: i32 = 2;

/// A column of the Reinforcement Table.
#[derive(Clone, Copy)]
enum Column {
    Regulars,
    Light,
    Militia,
    Leaders,
}

impl Column {
    fn noun(self) -> &'static str {
        match self {
            Self::Regulars => "Regular unit",
            Self::Light => "light unit",
            Self::Militia => "militia unit",
            Self::Leaders => "leader",
        }
    }

    fn entry(self, row: &ReinforcementRow) -> u8 {
        match self {
            Self::Regulars => row.regulars,
            Self::Light => row.light,
            Self::Militia => row.militia,
            Self::Leaders => row.leaders,
        }
    }
}

impl Montcalm {
    pub fn resolve_end_of_year(&self, cx: &mut Resolution<Self>) {
        if let Some(Win { winner, victory }) = self.win_at_end_of_year(cx.state()) {
            return cx.emit(Event::GameEnded { winner, victory });
        }
        cx.emit(Event::YearEnded { ascendant: self.ascendant(cx.state()) });
        if self.options.reinforcements {
            self.resolve_exchange_of_leaders(cx);
            // `RANGERS`
            if self.tables.calendar.is_in_first_year(cx.state().turn) {
                self.resolve_call(located(cx.state(), self.roster.rangers, Location::Pool), cx);
            }
        }
        for side in Side::BOTH {
            self.resolve_reinforcement_table(side, cx);
        }
    }

    fn resolve_exchange_of_leaders(&self, cx: &mut Resolution<Self>) {
        let all_captives = located(cx.state(), self.roster.leaders, Location::Captive);
        let captives = Side::BOTH.map(|side| cx.state().own(side, all_captives));
        let pairs = captives[Side::British].len().min(captives[Side::French].len());
        for side in Side::BOTH {
            let mut still_held = captives[side];
            if still_held.len() == pairs {
                self.resolve_call(still_held, cx);
                continue;
            }
            for _ in 0..pairs {
                let freed = Pieces::only(self.roll_for_exchange(side, still_held, cx));
                still_held -= freed;
                self.resolve_call(freed, cx);
            }
        }
    }

    fn roll_for_exchange(&self, side: Side, captives: Pieces, cx: &mut Resolution<Self>) -> Piece {
        let purpose = text!("The {} leader to be exchanged", side.name());
        cx.roll(Roll::among(&EXCHANGE, captives.len(), purpose).by(side.seat()), |die| {
            let leader = die.pick(captives.iter());
            (leader, self.name(leader))
        })
    }

    fn resolve_reinforcement_table(&self, side: Side, cx: &mut Resolution<Self>) {
        let has_lifeline = !self.is_cut_off(cx.state(), side);
        if has_lifeline {
            self.resolve_column(side, Column::Regulars, self.roster.regulars, cx);
        }
        self.resolve_light_column(side, cx);
        self.resolve_column(side, Column::Militia, self.roster.militia, cx);
        if has_lifeline {
            self.resolve_column(side, Column::Leaders, self.roster.leaders, cx);
        }
    }

    fn resolve_column(&self, side: Side, column: Column, kind: Pieces, cx: &mut Resolution<Self>) {
        let count = self.roll_for_column(side, column, cx);
        self.resolve_call(pool(cx.state(), side, kind).take(count), cx);
    }

    fn resolve_light_column(&self, side: Side, cx: &mut Resolution<Self>) {
        let count = self.roll_for_column(side, Column::Light, cx);
        let light_units = pool(cx.state(), side, self.roster.light_troops()).take(count);
        let lost_rangers = pool(cx.state(), side, self.roster.rangers).take(1);
        let can_take_rangers = self.options.reinforcements && count == LIGHT_UNITS_FOR_RANGERS;
        if !can_take_rangers || lost_rangers.is_empty() {
            self.resolve_call(light_units, cx);
        } else if light_units.len() == count {
            let pieces = self.pieces.ids(light_units.iter());
            cx.emit(Event::ReinforcementsCalled { pieces, rangers_offered: true });
        } else {
            // With no Light unit left to give up, taking the Rangers costs nothing.
            self.resolve_call(light_units | lost_rangers, cx);
        }
    }

    fn roll_for_column(&self, side: Side, column: Column, cx: &mut Resolution<Self>) -> usize {
        let rows = match side {
            Side::British => &self.tables.reinforcements.british,
            Side::French => &self.tables.reinforcements.french,
        };
        let noun = column.noun();
        let roll = Roll::new(&REINFORCEMENT, 1, D10, text!("{} reinforcements: {noun}s", side.name()))
            .by(side.seat())
            .modifier(self.political_favour(cx.state(), side), "Political Track");
        cx.roll(roll, |die| {
            let count = column.entry(bands::up_to(rows, die.total, |row| row.up_to));
            (count.into(), counted(count, noun))
        })
    }

    pub fn political_favour(&self, state: &State, side: Side) -> i32 {
        let lead = state.lead(side);
        let favour = match lead.abs() {
            distance if distance >= self.tables.politics.end => FAVOUR_AT_THE_END,
            distance if distance >= self.tables.reinforcements.small_lead => FAVOUR_FOR_A_SMALL_LEAD,
            _ => 0,
        };
        if lead > 0 { favour } else { -favour }
    }

    /// These pieces become due, if there are any.
    fn resolve_call(&self, pieces: Pieces, cx: &mut Resolution<Self>) {
        if pieces.any() {
            let pieces = self.pieces.ids(pieces.iter());
            cx.emit(Event::ReinforcementsCalled { pieces, rangers_offered: false });
        }
    }
}

/// A side's pieces of one kind that can still enter play.
fn pool(state: &State, side: Side, kind: Pieces) -> Pieces {
    located(state, state.own(side, kind), Location::Pool)
}

fn located(state: &State, pieces: Pieces, location: Location) -> Pieces {
    pieces.filter(|piece| state.location(piece) == location)
}
