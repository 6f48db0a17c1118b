//! The fields of standing orders.

use crate::{
    engine::{Choice, Form, Id},
    games::madison::{
        model::{Command, Lead, StandingOrders},
        scenario::{Card, Madison, Side},
    },
};

const ANY_NUMBER: usize = usize::MAX;

impl Madison {
    pub(super) fn compose_standing_orders(
        &self,
        side: Side,
        draft: &StandingOrders,
        form: &mut Form,
    ) -> Option<Command> {
        if !self.revision.has_standing_orders() {
            return None;
        }
        let odds = form.ask("/orders/retreat_below", "Retreat if my chance of winning is below");
        let retreat_below = odds.number_or_none(draft.retreat_below, 0..=100, "percent");
        let describe =
            |lead| Choice::new(lead, if lead == Lead::Best { "The best class" } else { "The cheapest to lose" });
        let lead = form.ask("/orders/lead", "Lead with").one_or_none(
            "Ask me",
            draft.lead,
            [Lead::Best, Lead::Cheapest],
            describe,
        );
        let chooses_refuge =
            form.ask("/orders/chooses_refuge", "Choose retreats and harbours for me").flag(draft.chooses_refuge);
        let (drafted, spaces) = (draft.refuges.iter().filter_map(|&id| self.places.get(id)), self.places.indexes());
        let preferred = form.ask("/orders/refuges", "Prefer these spaces");
        let refuges =
            self.places.ids(preferred.many(drafted, spaces, 0..=ANY_NUMBER, |place| self.place_choice(place))?);
        let orders = StandingOrders {
            retreat_below,
            lead,
            chooses_refuge,
            refuges,
            passes: form.ask("/orders/passes", "Pass on cards for me, but for those below").flag(draft.passes),
            ask_about: self.ask_for_cards(
                side,
                "/orders/ask_about",
                "Ask me about these cards",
                &draft.ask_about,
                form,
            )?,
            play: self.ask_for_cards(side, "/orders/play", "Play these without asking", &draft.play, form)?,
            react_from: form.ask("/orders/react_from", "React only to troops of at least").number(
                draft.react_from,
                0..=u8::MAX,
                "strength",
            ),
        };
        Some(Command::SetStandingOrders { orders: orders.into() })
    }

    fn ask_for_cards(
        &self,
        side: Side,
        pointer: &str,
        label: &str,
        drafted: &[Id],
        form: &mut Form,
    ) -> Option<Vec<Id>> {
        let drafted = drafted.iter().filter_map(|&id| self.cards.get(id));
        let describe = |card: Card| self.card_choice(card);
        let chosen =
            form.ask(pointer, label).many(drafted, self.answering_cards(side).iter(), 0..=ANY_NUMBER, describe)?;
        Some(self.cards.ids(chosen))
    }
}
