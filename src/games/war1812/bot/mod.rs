//! A bot that plays by rules of thumb. It never reads what a courier carries.

mod field;
mod muster;

use super::{
    War1812,
    battle::{Battle, Site, Wait},
    command::Command,
    state::{Phase, State},
    terms::*,
};
use crate::dice::Stream;

struct Bot<'a> {
    rules: &'a War1812,
    state: &'a State,
    side: Side,
    actions: &'a [Command],
}

/// `None` when it has nothing more to do in this stage.
pub fn choose(rules: &War1812, state: &State, side: Side, actions: &[Command], luck: &mut Stream) -> Option<Command> {
    let bot = Bot { rules, state, side, actions };
    match &state.phase {
        Phase::Planning { stage: Stage::Commanders, .. } => bot.appoint().or_else(|| bot.upgrade()),
        Phase::Planning { stage: Stage::Muster, .. } => bot
            .station()
            .or_else(|| bot.buy(luck))
            .or_else(|| bot.top_up())
            .or_else(|| bot.raise())
            .or_else(|| bot.build()),
        Phase::Planning { stage: Stage::Orders, .. } => {
            bot.station().or_else(|| bot.raise()).or_else(|| bot.sortie()).or_else(|| bot.campaign(luck))
        }
        Phase::Battle(battle) => Some(bot.settle(battle)),
        Phase::Running | Phase::Over { .. } => None,
    }
}

impl Bot<'_> {
    /// The listed action with the highest value, of those that have one.
    fn best(&self, value: impl Fn(&Command) -> Option<i64>) -> Option<Command> {
        let valued = self.actions.iter().filter_map(|action| Some((value(action)?, action)));
        valued.max_by_key(|&(value, _)| value).map(|(_, action)| action.clone())
    }

    fn if_legal(&self, command: Command) -> Option<Command> {
        self.rules.judge(self.state, self.side, &command).is_ok().then_some(command)
    }

    /// Its lead in a naval battle, before the dice.
    fn lead_on(&self, waters: u8) -> i64 {
        let score = |side| {
            let initiative = self.rules.admiral(self.state, side, waters).map_or(0, |it| it.initiative);
            i64::from(self.rules.guns(self.state, side, waters) / 10) + i64::from(initiative)
        };
        score(self.side) - score(self.side.enemy())
    }

    fn sortie(&self) -> Option<Command> {
        self.best(|action| {
            let Command::Sortie { waters } = *action else { return None };
            Some(self.lead_on(self.rules.waters_ix(waters)?)).filter(|&lead| lead >= 2)
        })
    }

    /// With no table to fight on, it reports that the stronger side won, and accepts no worse.
    fn settle(&self, battle: &Battle) -> Command {
        let Wait::Report(review) = &battle.wait else {
            let faces_works = match battle.site {
                Site::Land(site) => self.rules.has_works(self.state, battle, site, self.side.enemy()),
                Site::Sea { .. } => false,
            };
            return Command::Attempt {
                stratagem: Some(if faces_works { Stratagem::Surprise } else { Stratagem::Ambush }),
            };
        };
        let strength = |side| match battle.site {
            Site::Land(_) => self.rules.battle_strength(self.state, battle, side),
            Site::Sea { waters, .. } => self.rules.guns(self.state, side, waters).into(),
        };
        let stronger = Side::BOTH.into_iter().find(|&side| strength(side) > strength(side.enemy()));
        match review.unanswered() {
            Some((_, report)) if report.winner == stronger || report.winner == Some(self.side) => Command::Confirm {},
            Some(_) => Command::Dispute {},
            None => Command::Report { report: self.rules.usual_report(self.state, battle, stronger) },
        }
    }
}
