//! A battle on the table: one side reports it, and the other confirms or disputes the report.

use crate::{
    engine::{Resolution, Violation, require, tabletop::Review},
    games::war1812::{
        model::{Battle, Command, Event, Report, Ship, Site, State},
        rulebook::REPORT,
        scenario::{Side, War1812},
    },
};

/// The reports that are offered have the losses of a battle won by this much.
const USUAL_MARGIN: u32 = 1;

impl War1812 {
    pub(super) fn list_reports(&self, state: &State, review: &Review<Report>, actions: &mut Vec<Command>) {
        if review.unanswered().is_some() {
            return actions.extend([Command::Confirm {}, Command::Dispute {}]);
        }
        let draw = None;
        for winner in [Some(Side::Us), draw, Some(Side::British)] {
            actions.push(Command::Report { report: self.usual_report(state, winner).into() });
        }
    }

    /// A narrow result by the dice, for a side to edit.
    pub fn usual_report(&self, state: &State, winner: Option<Side>) -> Report {
        match state.battle().site {
            Site::Land(_) => self.land_report(state, winner, USUAL_MARGIN),
            Site::Sea { waters, .. } => self.sea_report(state, waters, winner),
        }
    }

    /// A report names only what was in the battle, and its winner has something left.
    pub fn check_report<'a>(&self, state: &State, report: &'a Report) -> Result<&'a Report, Violation> {
        let battle = state.battle();
        check_units(self, state, battle, report)?;

        let commanders = self.commanders_in(state, battle).map(|commander| commander.number);
        let were_there = are_each_once_among(&report.commanders_lost, commanders);
        require!(were_there, REPORT, "Name only commanders who were there, each once.");

        let ships = Side::BOTH.into_iter().flat_map(|side| self.ships_in(state, battle, side));
        let were_there = are_each_once_among(&report.ships_lost, ships.map(|ship| ship.number));
        require!(were_there, REPORT, "Name only ships on the battle sheet, each once.");

        let were_there = !report.blockaders_lost || self.has_blockaders(battle);
        require!(were_there, REPORT, "No blockaders were in this battle.");

        let can_win = report.winner.is_none_or(|side| self.has_anything_left(state, side, report));
        require!(can_win, REPORT, "A side that has nothing left cannot be the winner.");
        Ok(report)
    }

    fn has_anything_left(&self, state: &State, side: Side, report: &Report) -> bool {
        let battle = state.battle();
        let has_men = battle.units_of(state, side).any(|unit| report.men_lost(unit.number) < unit.men);
        let mut ships = self.ships_in(state, battle, side);
        let has_ships = ships.any(|ship| !report.ships_lost.contains(&ship.number));
        let had_blockaders = side == Side::British && self.has_blockaders(battle);
        has_men || has_ships || (had_blockaders && !report.blockaders_lost)
    }

    /// There are none in a land battle.
    pub fn ships_in<'a>(&self, state: &'a State, battle: &Battle, side: Side) -> impl Iterator<Item = &'a Ship> {
        battle.waters().into_iter().flat_map(move |waters| self.fleet(state, side, waters))
    }

    /// Every battle on a coast is against its blockaders.
    pub fn has_blockaders(&self, battle: &Battle) -> bool {
        battle.waters().is_some_and(|waters| self.sets.coasts.contains(waters))
    }

    /// With no umpire, too many disputes leave the battle to the dice.
    pub(super) fn resolve_dispute(&self, side: Side, cx: &mut Resolution<Self>) {
        cx.emit(Event::Disputed { side });
        let review = cx.state().battle().review().expect("a disputed battle is on the table");
        if review.is_deadlocked(self.seats) {
            self.resolve_by_dice(cx);
        }
    }
}

fn check_units(rules: &War1812, state: &State, battle: &Battle, report: &Report) -> Result<(), Violation> {
    let units = || Side::BOTH.into_iter().flat_map(|side| battle.units_of(state, side));
    let hurt = Vec::from_iter(report.losses.iter().map(|loss| loss.unit));
    for named in [&hurt, &report.routed, &report.took_colours] {
        let were_there = are_each_once_among(named, units().map(|unit| unit.number));
        require!(were_there, REPORT, "Name only units on the battle sheet, each once in a list.");
    }
    for unit in units() {
        let (number, fought) = (unit.number, battle.men_engaged(unit));
        require!(
            report.men_lost(number) <= fought,
            REPORT,
            "The {} can lose at most the {fought} men who fought.",
            rules.unit_title(unit)
        );
    }
    Ok(())
}

/// Whether all that is `named` is among the `present`, and nothing is named twice.
fn are_each_once_among<Number: PartialEq>(named: &[Number], present: impl Iterator<Item = Number>) -> bool {
    present.filter(|number| named.contains(number)).count() == named.len()
}
