//! The bot's part in a battle.

use super::staff::Staff;
use crate::games::war1812::{
    model::{Battle, Command, Site},
    scenario::Side,
};

impl Staff<'_> {
    /// With no table to fight on, it reports that the stronger side won, and accepts no worse.
    pub(super) fn settle(&self, battle: &Battle) -> Command {
        let Some(review) = battle.review() else {
            return Command::Attempt { stratagem: Some(self.rules.stratagem_of(self.state, battle, self.side)) };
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
}
