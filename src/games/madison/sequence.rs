//! The steps between decisions (madison.sequence).

use super::{
    Context, Madison,
    event::Event,
    side::Side,
    state::{Decision, Operations},
};

pub fn ask(side: Side, decision: Decision, cx: &mut Context<'_>) {
    if cx.state().awaited != Some((side, decision)) {
        cx.emit(Event::Awaited { side, decision });
    }
}

impl Madison {
    /// Runs on, outside a battle, until someone must decide or the game is over.
    pub(super) fn proceed(&self, cx: &mut Context<'_>) {
        while cx.state().result.is_none() {
            if let Some((side, decision)) = self.next_step(cx) {
                return ask(side, decision, cx);
            }
        }
    }

    fn next_step(&self, cx: &mut Context<'_>) -> Option<(Side, Decision)> {
        if let Some(side) = self.send_vessels_to_port(cx) {
            return Some((side, Decision::Harbour));
        }
        self.settle_control(cx);
        let state = cx.state();
        if let Some(force) = &state.force {
            if self.can_go_on(state, force) {
                return Some((force.side, Decision::Movement));
            }
            cx.emit(Event::ForceHalted {});
        } else if let Some(Operations { side, named, .. }) = &state.operations {
            cx.emit(match named[..] {
                [] => Event::PlayPassed { to: side.enemy() },
                [only] => Event::ForceSetOut { at: self.map.id(only.at) },
                _ => return Some((*side, Decision::FirstForce)),
            });
        } else if !state.at_war {
            return self.draw_before_the_war(cx).map(|side| (side, Decision::Card));
        } else if let Some(side) = [state.to_play, state.to_play.enemy()].into_iter().find(|&side| state.can_play(side))
        {
            return Some((side, Decision::Card));
        } else {
            self.end_turn(cx);
        }
        None
    }
}
