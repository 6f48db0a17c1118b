//! Who may read what, and how the hands are dealt again for someone who has not seen them.

use crate::{
    engine::{Resolution, Seats, Visibility, common::REDEAL, part},
    games::madison::{
        model::{Command, Event, StandingPass, State},
        scenario::{Cards, Madison, Side},
    },
};

impl part::Secrets for Madison {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::SetStandingPass { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::CardDrawn { side, .. } | Event::HandRedealt { side, .. } | Event::StandingPassSet { side, .. } => {
                Visibility::Sealed(Seats::only(side.seat()))
            }
            // Keeping cards for winter shows what kind they are.
            Event::CardPlayed { .. } | Event::SideRested { .. } => Visibility::Reveal,
            _ => Visibility::Open,
        }
    }

    fn redeal(&self, viewer: Seats, cx: &mut Resolution<Self>) {
        let state = cx.state();
        let mut unseen = Vec::from(Side::BOTH);
        unseen.retain(|side| !viewer.contains(side.seat()));
        // A resting side is known to hold winter cards, so it draws before they can be used up.
        unseen.sort_by_key(|&side| !state.resting[side]);

        let mut pool = self.draw_pile(state);
        for &side in &unseen {
            pool |= self.secret_cards(state, side);
        }
        for side in unseen {
            let fitting = if cx.state().resting[side] { pool & self.deck.winter } else { pool };
            let secret = self.secret_cards(cx.state(), side);
            let mut hand = cx.state().hands[side] - secret;
            for _ in 0..secret.len() {
                hand.set(self.roll_for_card(&REDEAL, side, fitting - hand, cx), true);
            }
            pool -= hand;
            cx.emit(Event::HandRedealt { side, cards: self.cards.ids(hand.iter()) });
            cx.emit(Event::StandingPassSet { side, standing_pass: StandingPass::default() });
        }
    }
}

impl Madison {
    /// The hand, less any cards that the scenario gave it, which everyone can read there.
    fn secret_cards(&self, state: &State, side: Side) -> Cards {
        let given = self.opening.hands.iter().flat_map(|hands| &hands[side]);
        state.hands[side] - given.copied().collect()
    }
}
