//! A naval plan in words, and the sheet of those that are sealed.

use super::view::View;
use crate::{
    engine::{
        Id,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::war1812::{
        model::{NavalPlan, State},
        rulebook::NAVAL_PLANS,
        scenario::{Side, War1812},
    },
};

/// A longer list is given as a count.
pub(super) const MOST_NAMED: usize = 4;

impl War1812 {
    /// "blockade every coast, and seek battle on Lake Erie"
    pub(super) fn plan_words(&self, state: &State, side: Side, plan: &NavalPlan) -> String {
        let duties = match side {
            Side::Us => self.raider_words(state, plan),
            Side::British => self.station_words(&plan.blockade),
        };
        let sites = listed(plan.sorties.iter().map(|&waters| self.waters_words(self.waters.known(waters))));
        if sites.is_empty() { duties } else { format!("{duties}, and seek battle {sites}") }
    }

    fn raider_words(&self, state: &State, plan: &NavalPlan) -> String {
        let ships = match plan.raiders.len() {
            0 => return "keep the ocean fleet together".to_owned(),
            1..=MOST_NAMED => listed(plan.raiders.iter().map(|&ship| self.the_ship(state, ship))),
            count => counted(count, "ocean ship").to_string(),
        };
        format!("raid commerce with {ships}")
    }

    fn station_words(&self, coasts: &[Id]) -> String {
        match coasts.len() {
            0 => "blockade no coast".to_owned(),
            count if count == self.sets.coasts.len() => "blockade every coast".to_owned(),
            _ => format!(
                "blockade {}",
                listed(coasts.iter().map(|&it| self.waters[self.waters.known(it)].name.as_str()))
            ),
        }
    }

    pub(super) fn naval_plan_sheet(&self, state: &State, view: &View) -> Sheet {
        let rows = view.naval_plans.iter().map(|it| {
            let words = it.plan.as_ref().map(|plan| capitalised(&self.plan_words(state, it.id, plan)));
            Row::of(cells![it.id.adjective(), words.as_deref().unwrap_or("Sealed")])
        });
        Sheet::new(SheetKind::Orders, "naval_plans", "Naval plans")
            .citing(&NAVAL_PLANS)
            .columns(["Side", "Plan"])
            .rows(rows)
    }
}
