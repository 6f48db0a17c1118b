//! The bot's part in a battle.

use super::staff::Staff;
use crate::games::war1812::{
    model::{Battle, Command, Site, Stratagem},
    scenario::Side,
};

impl Staff<'_> {
    /// With no table to fight on, it reports that the stronger side won, and accepts no worse.
    pub(super) fn settle(&self, battle: &Battle) -> Command {
        let Some(review) = battle.review() else {
            return self.attempt(battle);
        };
        let stronger = Side::with_higher(Side::BOTH.map(|side| match battle.site {
            Site::Land(_) => self.rules.battle_strength(self.state, battle, side),
            Site::Sea { waters, .. } => self.rules.guns(self.state, side, waters).into(),
        }));
        let is_acceptable = |winner| winner == stronger || winner == Some(self.side);
        match review.unanswered() {
            Some((_, report)) if is_acceptable(report.winner) => Command::Confirm {},
            Some(_) => Command::Dispute {},
            None => Command::Report { report: self.rules.usual_report(self.state, stronger).into() },
        }
    }

    /// A surprise attack cancels works. Otherwise it prefers an ambush.
    fn attempt(&self, battle: &Battle) -> Command {
        let faces_works = self.rules.has_works(self.state, battle, self.side.enemy());
        let stratagem = if faces_works { Stratagem::Surprise } else { Stratagem::Ambush };
        Command::Attempt { stratagem: Some(stratagem) }
    }
}
