//! The end of a year: victory, the exchange of leaders, and the Reinforcement Table.

use super::{
    Cx, Montcalm,
    components::{ReinforcementRow, UnitKind},
    event::Event,
    rules,
    state::{Location, State, Victory},
    terms::{Pieces, Side},
};
use crate::engine::{Roll, text, wording::counted};

/// The result of the Light column that lets the Rangers come instead of one unit.
const LIGHT_UNITS_FOR_RANGERS: u8 = 2;

impl Montcalm {
    pub(super) fn end_year(&self, cx: &mut Cx<'_>) {
        let ascendant = Side::BOTH.into_iter().find(|&side| cx.state().lead(side) >= self.components.politics.end);
        if let Some((winner, victory)) = self.victor(cx.state(), ascendant) {
            return cx.emit(Event::GameEnded { winner, victory });
        }
        cx.emit(Event::YearEnded { ascendant });
        if self.options.reinforcements {
            self.exchange_leaders(cx);
            // montcalm.rangers
            if self.years_past(cx.state().turn) == 0 {
                self.call(located(cx.state(), self.roster.of(UnitKind::Ranger), Location::Pool), false, cx);
            }
        }
        Side::BOTH.into_iter().for_each(|side| self.roll_reinforcements(side, cx));
    }

    /// montcalm.victory
    fn victor(&self, state: &State, ascendant: Option<Side>) -> Option<(Side, Victory)> {
        let has_conquered = |side: &Side| {
            let sites = self.atlas.in_play.iter();
            let mut keys =
                sites.filter(|&site| self.site(site).key && self.site(site).side == Some(side.enemy())).peekable();
            keys.peek().is_some() && keys.all(|site| state.holds(*side, site))
        };
        let is_last_year = self.years_past(state.turn) + 1 >= usize::from(self.components.calendar.years);
        let ahead = if state.track > 0 { Side::British } else { Side::French };
        let conqueror = [ahead, ahead.enemy()].into_iter().find(has_conquered);
        conqueror
            .map(|side| (side, Victory::Capitulation))
            .or(ascendant.filter(|_| ascendant == state.ascendant).map(|side| (side, Victory::Ascendancy)))
            .or(is_last_year.then_some((ahead, Victory::Peace)))
    }

    fn exchange_leaders(&self, cx: &mut Cx<'_>) {
        let captives =
            Side::BOTH.map(|side| located(cx.state(), cx.state().own(side, self.roster.leaders), Location::Captive));
        let pairs = captives[0].count().min(captives[1].count());
        for (side, mut held) in Side::BOTH.into_iter().zip(captives) {
            if held.count() == pairs {
                self.call(held, false, cx);
                continue;
            }
            for _ in 0..pairs {
                let roll =
                    Roll::new(&rules::EXCHANGE, 1, held.count(), text!("The {} leader to be exchanged", side.name()));
                let freed = cx.roll(roll.by(side.seat()), |dice| {
                    let leader = held.iter().nth(dice.faces[0] as usize - 1);
                    (Pieces::from_iter(leader), leader.map_or("nobody", |leader| self.name_of(leader)))
                });
                held -= freed;
                self.call(freed, false, cx);
            }
        }
    }

    fn roll_reinforcements(&self, side: Side, cx: &mut Cx<'_>) {
        if !self.is_cut_off(cx.state(), side) {
            let count = self.roll_column(side, "Regular unit", |row| row.regulars, cx);
            self.call(self.recruits(cx.state(), side, self.roster.of(UnitKind::Regular), count), false, cx);
        }
        let count = self.roll_column(side, "light unit", |row| row.light, cx);
        let lost_rangers = self.recruits(cx.state(), side, self.roster.of(UnitKind::Ranger), 1);
        let light = self.recruits(cx.state(), side, self.light_troops(), count);
        if !(self.options.reinforcements && count == LIGHT_UNITS_FOR_RANGERS && lost_rangers.any()) {
            self.call(light, false, cx);
        } else if light.count() == u32::from(count) {
            self.call(light, true, cx);
        } else {
            // With no Light unit left to give up, taking the Rangers costs nothing.
            self.call(light | lost_rangers, false, cx);
        }
        let count = self.roll_column(side, "militia unit", |row| row.militia, cx);
        self.call(self.recruits(cx.state(), side, self.roster.of(UnitKind::Militia), count), false, cx);
        if !self.is_cut_off(cx.state(), side) {
            let count = self.roll_column(side, "leader", |row| row.leaders, cx);
            self.call(self.recruits(cx.state(), side, self.roster.leaders, count), false, cx);
        }
    }

    fn roll_column(&self, side: Side, noun: &'static str, column: fn(&ReinforcementRow) -> u8, cx: &mut Cx<'_>) -> u8 {
        let (table, lead) = (&self.components.reinforcements, cx.state().lead(side));
        let rows = if side == Side::British { &table.british } else { &table.french };
        let favour =
            if lead.abs() >= self.components.politics.end { 2 } else { i32::from(lead.abs() >= table.small_lead) };
        let roll =
            Roll::new(&rules::REINFORCEMENT, 1, 10, text!("{} reinforcements: {noun}s", side.name())).by(side.seat());
        cx.roll(roll.modifier(favour * lead.signum(), "Political Track"), |dice| {
            let count = rows.iter().find(|row| dice.total <= row.up_to).map_or(0, column);
            (count, counted(count, noun))
        })
    }

    /// The first pieces of a kind that are still in a side's pool.
    fn recruits(&self, state: &State, side: Side, kind: Pieces, count: u8) -> Pieces {
        located(state, state.own(side, kind), Location::Pool).iter().take(count.into()).collect()
    }

    fn call(&self, pieces: Pieces, rangers_offered: bool, cx: &mut Cx<'_>) {
        if pieces.any() {
            cx.emit(Event::ReinforcementsCalled { pieces: self.roster.ids(pieces), rangers_offered });
        }
    }
}

fn located(state: &State, pieces: Pieces, location: Location) -> Pieces {
    pieces.iter().filter(|&piece| state.location(piece) == location).collect()
}
