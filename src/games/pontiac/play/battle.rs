//! What is at stake in each kind of battle, who wins it, and what a report of it can say.

use std::borrow::Cow;

use crate::{
    engine::{Rule, Violation, require},
    games::pontiac::{
        model::{Battle, BattleKind, BattleNumber, Loss, Pending, Report, State},
        rulebook::{BATTEAUX_BATTLE, BATTLES, LAND_BATTLE, REPORT, SHIP_BATTLE, SORTIE},
        scenario::{Force, Means, Pontiac, Side},
    },
};

pub const WARRIORS_IN_A_BAND: u16 = 8;

/// A battle, and a report that could be true of it.
pub struct Account<'report> {
    pub(super) battle: Battle,
    pub(super) report: Cow<'report, Report>,
}

impl BattleKind {
    pub fn on_the_way(means: Means) -> Self {
        match means {
            Means::Land => Self::Land,
            Means::Batteaux => Self::Batteaux,
            Means::Ship => Self::Ship,
        }
    }

    /// Whether the British go back the way they came, if they are beaten.
    pub fn can_fall_back(self) -> bool {
        matches!(self, Self::Land | Self::Batteaux)
    }

    pub fn rule(self) -> &'static Rule {
        match self {
            Self::Land => &LAND_BATTLE,
            Self::Batteaux => &BATTEAUX_BATTLE,
            Self::Ship => &SHIP_BATTLE,
            Self::Relief => &SORTIE,
        }
    }
}

impl Battle {
    pub fn warriors(&self) -> u16 {
        u16::from(self.bands) * WARRIORS_IN_A_BAND
    }

    /// The wagons or batteaux at stake. Even a party with no company has one wagon.
    pub fn baggage(&self, state: &State) -> u16 {
        match self.kind {
            BattleKind::Land => (self.force & state.companies).len().max(1) as u16,
            BattleKind::Batteaux => self.batteaux.total(),
            BattleKind::Ship | BattleKind::Relief => 0,
        }
    }

    pub fn winner(&self, state: &State, report: &Report) -> Side {
        let half_the_baggage = self.baggage(state).div_ceil(2);
        let is_native_win = match self.kind {
            BattleKind::Land | BattleKind::Batteaux => report.destroyed >= half_the_baggage,
            BattleKind::Ship => report.taken,
            BattleKind::Relief => !report.taken,
        };
        if is_native_win { Side::Native } else { Side::British }
    }
}

impl State {
    /// An unknown number is refused, with those that are pending.
    pub(super) fn find_battle(&self, number: BattleNumber) -> Result<&Pending, Violation> {
        self.pending.iter().find(|pending| pending.battle.number == number).ok_or_else(|| {
            let numbers = Vec::from_iter(self.battles().map(|battle| battle.number));
            BATTLES.refuse(format_args!("Battle {number} is not pending. Those that are: {numbers:?}."))
        })
    }
}

impl Pontiac {
    pub(super) fn check_account<'report>(
        &self,
        state: &State,
        battle: Battle,
        report: &'report Report,
    ) -> Result<Account<'report>, Violation> {
        let Report { warriors_lost, destroyed, taken, .. } = *report;
        let warriors = battle.warriors();
        require!(warriors_lost <= warriors, REPORT, "There were only {warriors} warriors to lose.");

        let (rule, baggage) = (battle.kind.rule(), battle.baggage(state));
        if baggage == 0 {
            require!(destroyed == 0, rule, "This battle has no wagons or batteaux. Report `taken` instead.");
        } else {
            require!(destroyed <= baggage, rule, "`destroyed` can be at most {baggage} in this battle.");
            require!(!taken, rule, "This battle has no ship or camp to take. Report `destroyed` instead.");
        }

        let wiped_out = self.check_losses(state, battle.force, &report.losses)?;
        if battle.winner(state, report) == Side::British {
            let has_survivors = wiped_out != battle.force;
            require!(has_survivors, REPORT, "The British cannot win with nobody standing.");
            let is_crew_down = wiped_out.meets(self.army.ships);
            require!(!is_crew_down, REPORT, "A ship whose whole crew fell is `taken`.");
        } else if battle.kind == BattleKind::Ship {
            let has_boarders = warriors_lost < warriors;
            require!(has_boarders, REPORT, "With every warrior down, nobody took the ship.");
        }
        Ok(Account { battle, report: Cow::Borrowed(report) })
    }

    /// The units left with nobody standing, if the losses are possible.
    fn check_losses(&self, state: &State, force: Force, losses: &[Loss]) -> Result<Force, Violation> {
        let (mut listed, mut wiped_out) = (Force::NONE, Force::NONE);
        for &Loss { unit: id, casualties, officer: officer_fell } in losses {
            let unit = self.army.units.find(id)?;
            let name = self.army.name(unit);
            require!(force.contains(unit), REPORT, "{name} was not in this battle.");
            let is_repeat = listed.contains(unit);
            require!(!is_repeat, REPORT, "{name} is listed twice. Give its casualties once.");
            listed.set(unit, true);

            let (figures, has_officer) = (state.units[unit].figures, state.units[unit].has_officer);
            require!(casualties <= figures, REPORT, "{name} had only {figures} figures.");
            if officer_fell {
                require!(has_officer, REPORT, "{name} had no company officer to lose.");
                require!(casualties > 0, REPORT, "Count the officer of {name} among its casualties.");
            }
            if casualties == figures {
                let is_officer_left = has_officer && !officer_fell;
                require!(!is_officer_left, REPORT, "If all of {name} fell, so did its `officer`.");
                wiped_out.set(unit, true);
            }
        }
        Ok(wiped_out)
    }
}
