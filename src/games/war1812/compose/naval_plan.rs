//! The fields of a sealed naval plan, and its preview.

use super::commands::Clerk;
use crate::{
    engine::{Choice, Form, Id, Preview, wording::counted},
    games::war1812::{
        model::{Command, NavalPlan, ShipNo, ShipStatus, Sortie, State},
        scenario::{Side, War1812, Waters},
    },
};

impl Clerk<'_> {
    pub fn compose_naval_plan(
        &self,
        blockade: Option<&[Id]>,
        raiders: Option<&[ShipNo]>,
        sorties: &[Id],
        form: &mut Form,
    ) -> Option<Command> {
        let Self { rules, state, side } = *self;
        let mut plan = rules.check_naval_plan(state, side, None, None, &[]).ok()?;
        match side {
            Side::Us => plan.raiders = self.ask_raiders(raiders.unwrap_or(&plan.raiders), form)?,
            Side::British => plan.blockade = self.ask_stations(blockade.unwrap_or(&plan.blockade), form)?,
        }

        let can_sail =
            |sorties: &[Id]| self.allows(NavalPlan { sorties: sorties.into(), ..plan.clone() }.into_command(side));
        let waters = rules.waters.values().map(|waters| waters.id).filter(|&waters| can_sail(&[waters]));
        // The ocean fleet sails against one coast, so the latest choice of one stands.
        let settle = |chosen: Vec<Id>| {
            let mut kept = Vec::new();
            for waters in chosen.into_iter().rev() {
                if can_sail(&[&kept[..], &[waters]].concat()) {
                    kept.insert(0, waters);
                }
            }
            Some(kept)
        };
        let (question, describe) = (form.ask("/sorties", "Where to seek battle"), |id| self.waters_choice(id));
        let sorties = question.many_settled(sorties.iter().copied(), waters, 0..=usize::MAX, describe, settle)?;
        Some(NavalPlan { sorties, ..plan }.into_command(side))
    }

    fn ask_raiders(&self, drafted: &[ShipNo], form: &mut Form) -> Option<Vec<ShipNo>> {
        let (ships, describe) = (self.rules.ships_at_sea(self.state), |ship| self.raider_choice(ship));
        form.ask("/raiders", "Ships that raid commerce").many(drafted.iter().copied(), ships, 0..=usize::MAX, describe)
    }

    fn ask_stations(&self, drafted: &[Id], form: &mut Form) -> Option<Vec<Id>> {
        let Self { rules, state, .. } = *self;
        let most = state.navy.half_squadrons as usize;
        let is_pinned = |coast| rules.check_withdrawal(state, coast).is_err();
        let pinned = rules.waters.ids(state.navy.blockaded.filter(is_pinned).iter());
        let settle = |chosen: Vec<Id>| {
            let others = chosen.into_iter().filter(|coast| !pinned.contains(coast));
            Some(pinned.iter().copied().chain(others).take(most).collect())
        };
        let (coasts, describe) =
            (rules.waters.ids(rules.sets.coasts.iter().filter(|_| most > 0)), |id| self.waters_choice(id));
        let question = form.ask("/blockade", "Coasts to blockade");
        question.many_settled(drafted.iter().copied(), coasts, pinned.len()..=most, describe, settle)
    }

    fn waters_choice(&self, id: Id) -> Choice {
        Choice::new(id, &self.rules.waters[self.rules.waters.known(id)].name)
    }

    pub fn raider_choice(&self, number: ShipNo) -> Choice {
        let ship = self.state.ship(number);
        let (title, guns) = (self.rules.ship_title(self.state, ship), counted(ship.guns, "gun"));
        Choice::new(number, format!("{title} ({guns}, gun value {})", ship.gun_value))
    }
}

impl War1812 {
    pub(super) fn preview_naval_plan(&self, now: &State, side: Side, plan: &NavalPlan) -> Preview {
        let mut state = now.clone();
        for ship in self.ships_at_sea(now).filter(|_| side == Side::Us) {
            state.ship_mut(ship).status =
                if plan.raiders.contains(&ship) { ShipStatus::Raiding } else { ShipStatus::Ready };
        }
        let duties = match side {
            Side::Us => self.preview_raiding(&state.navy),
            Side::British => self.preview_blockade(plan.blockade.len() as u32),
        };
        let odds = plan.sorties.iter().map(|&id| self.planned_sortie_words(&state, side, self.waters.known(id)));
        duties
            .warning(odds)
            .warning(["The plan is opened once both sides have passed, and is your last this month.".to_owned()])
    }

    fn planned_sortie_words(&self, state: &State, side: Side, waters: Waters) -> String {
        let odds = match self.check_fleets(state, Sortie { side, waters }) {
            Ok(_) => self.preview_sortie(state, side, waters).warnings.join(" "),
            Err(_) => "The sortie lapses unless blockaders come there.".to_owned(),
        };
        format!("{}: {odds}", self.waters[waters].name)
    }
}
