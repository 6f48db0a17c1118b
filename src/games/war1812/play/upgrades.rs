//! Rolling for a new commander's initiative.

use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::war1812::{
        model::{Commander, CommanderNo, Event, Stage, State},
        rulebook::{HISTORICAL_COMMANDERS, UPGRADE},
        scenario::{FIRST_YEAR, Side, War1812},
    },
};

const AMERICAN_UPGRADE_IN_1812: i32 = -2;
const AMERICAN_UPGRADE_LATER: i32 = 2;
const LAST_YEAR_OF_AMERICAN_BONUS: u16 = 1814;

impl War1812 {
    pub(super) fn check_upgrade(&self, state: &State, side: Side, number: CommanderNo) -> Result<Commander, Violation> {
        state.check_stage(Stage::Commanders)?;
        let commander = *state.find_own_commander(side, number)?;
        let is_historical = commander.historical.is_some();
        require!(!is_historical, HISTORICAL_COMMANDERS, "A historical commander keeps his rating.");
        let may_roll = commander.year_appointed == state.date().year && !commander.has_rolled;
        require!(may_roll, UPGRADE, "A commander rolls once, when he is appointed.");
        Ok(commander)
    }

    pub(super) fn resolve_upgrade(&self, commander: Commander, cx: &mut Resolution<Self>) {
        let name = self.commander_in_roll(cx.state(), commander);
        let roll = Roll::new(&UPGRADE, 1, 6, text!("Upgrade of {name}")).by(commander.side.seat());
        let roll = roll.modifiers(self.upgrade_modifier(&commander));
        let initiative = cx.roll(roll, |die| {
            let initiative = upgraded(die.total).unwrap_or(commander.initiative);
            (initiative, text!("initiative {initiative}"))
        });
        cx.emit(Event::CommanderRated { commander: commander.number, initiative, corrected: false });
    }

    pub fn upgrade_modifier(&self, commander: &Commander) -> Option<(i32, &'static str)> {
        match (commander.side, commander.year_appointed) {
            (Side::British, _) => None,
            (Side::Us, FIRST_YEAR) => Some((AMERICAN_UPGRADE_IN_1812, "American, in 1812")),
            (Side::Us, year) if year > LAST_YEAR_OF_AMERICAN_BONUS && self.revision.ends_the_american_bonus() => None,
            (Side::Us, _) => Some((AMERICAN_UPGRADE_LATER, "American, after 1812")),
        }
    }

    /// Whether he will roll without being told to, since no face could make him worse.
    pub fn rolls_unasked(&self, commander: &Commander) -> bool {
        let modifier = self.upgrade_modifier(commander).map_or(0, |(value, _)| value);
        let is_safe = |die| upgraded(die + modifier).is_none_or(|initiative| initiative >= commander.initiative);
        self.revision.rolls_safe_upgrades_unasked() && (1..=6).all(is_safe)
    }

    pub(super) fn resolve_safe_upgrades(&self, cx: &mut Resolution<Self>) {
        for commander in cx.state().commanders.clone() {
            if self.rolls_unasked(&commander)
                && self.check_upgrade(cx.state(), commander.side, commander.number).is_ok()
            {
                self.resolve_upgrade(commander, cx);
            }
        }
    }
}

/// The initiative that an upgrade roll gives, or `None` if it changes nothing.
pub fn upgraded(total: i32) -> Option<u8> {
    match total {
        ..=1 => Some(2),
        2 | 3 => None,
        4 | 5 => Some(5),
        6.. => Some(6),
    }
}
