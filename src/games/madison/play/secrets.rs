//! Who may read what, and how the hands are dealt again or guessed for someone who has not seen them.

use crate::{
    engine::{Clues, Resolution, Seat, Seats, Visibility, common::REDEAL, part},
    games::madison::{
        model::{Command, Event, StandingPass, State},
        scenario::{Cards, Madison, Side},
    },
};

impl part::Secrets for Madison {
    fn is_sealed(command: &Command) -> bool {
        matches!(command, Command::SetStandingPass { .. } | Command::SetStandingOrders { .. })
    }

    fn visibility(event: &Event) -> Visibility {
        match event {
            Event::CardDrawn { side, .. }
            | Event::HandRedealt { side, .. }
            | Event::StandingPassSet { side, .. }
            | Event::StandingOrdersSet { side, .. } => Visibility::Sealed(Seats::only(side.seat())),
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
            if self.revision.has_standing_orders() {
                cx.emit(Event::StandingOrdersSet { side, orders: Default::default() });
            }
        }
    }

    /// Each unseen hand keeps its size. It holds the cards that the entry plays from it, and then
    /// any others that it could.
    fn guess_secrets(&self, state: &State, clues: &Clues<Event>) -> Vec<Event> {
        let is_resting = |side| state.resting[side] || clues.events.contains(&Event::SideRested { side });
        let mut unseen = Vec::from(Side::BOTH);
        unseen.retain(|side| clues.unseen.contains(side.seat()));
        unseen.sort_by_key(|&side| !is_resting(side));

        let seen = Side::BOTH.into_iter().filter(|side| !unseen.contains(side));
        let mut pool = seen.fold(self.unplayed(state), |pool, side| pool - state.hands[side]);
        let known = Side::BOTH.map(|side| self.cards_shown(state, side, clues) & pool);
        let given = self.given_cards(Side::Us) | self.given_cards(Side::British);
        pool -= known[Side::Us] | known[Side::British];

        let guess = |side| {
            let fitting = if is_resting(side) { pool & self.deck.winter } else { pool };
            let likely = known[side].iter().chain((fitting - given).iter()).chain((fitting & given).iter());
            let hand: Cards = likely.take(state.hands[side].len()).collect();
            pool -= hand;
            Event::HandRedealt { side, cards: self.cards.ids(hand.iter()) }
        };
        unseen.into_iter().map(guess).collect()
    }

    /// A standing pass or order changes nothing that is open: the answers that it sends are entries of their own.
    fn guess_command(&self, _: &State, _: Seat, _: &Clues<Event>) -> Option<Command> {
        Some(Command::SetStandingPass { reactions: false, battle_cards: false })
    }
}

impl Madison {
    /// The cards that the scenario puts in a side's hand, which everyone can read there.
    fn given_cards(&self, side: Side) -> Cards {
        self.opening.hands.iter().flat_map(|hands| &hands[side]).copied().collect()
    }

    fn secret_cards(&self, state: &State, side: Side) -> Cards {
        state.hands[side] - self.given_cards(side)
    }

    /// What anyone who reads an entry knows that a side held before it.
    fn cards_shown(&self, state: &State, side: Side, clues: &Clues<Event>) -> Cards {
        let played = clues.events.iter().filter_map(|event| match *event {
            Event::CardPlayed { side: player, card, .. } if player == side => Some(self.cards.known(card)),
            _ => None,
        });
        played.collect::<Cards>() | (state.hands[side] & self.given_cards(side))
    }
}
