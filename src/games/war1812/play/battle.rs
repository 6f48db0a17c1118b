//! Fighting a battle, by land or sea. The dice and the table both end in a report.

use crate::{
    engine::{Resolution, tabletop::BattleMode},
    games::war1812::{
        model::{Event, Site},
        scenario::War1812,
    },
};

impl War1812 {
    pub(super) fn resolve_fighting(&self, cx: &mut Resolution<Self>) {
        match self.options.battles {
            BattleMode::Auto => self.resolve_by_dice(cx),
            BattleMode::Tabletop => cx.emit(Event::ReportAwaited {}),
        }
    }

    pub(super) fn resolve_by_dice(&self, cx: &mut Resolution<Self>) {
        let report = match cx.state().battle().site {
            Site::Land(_) => self.roll_land_battle(cx),
            Site::Sea { waters, .. } => self.roll_sea_battle(waters, cx),
        };
        self.resolve_aftermath(&report, cx);
    }
}
