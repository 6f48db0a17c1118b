//! Spending a card's operations: naming forces, the reaction to them, building and restoring.

use super::{
    Context, Madison, Verdict,
    command::Command,
    components::Effect,
    event::{CardUse, Event},
    rules::{BUILDING, CAMPAIGN, LEADER_ACTIVATION, PRE_WAR, REACTION, RESTORING, UNIT_ACTIVATION},
    sequence::ask,
    sets::{Card, Place, Unit, Units},
    side::Side,
    state::{Decision, Hindrance, Operations, State},
};
use crate::engine::require;

impl Madison {
    pub(super) fn play_operations(&self, side: Side, card: Card, cx: &mut Context<'_>) {
        self.show_card(side, card, CardUse::Operations, cx);
        let points = self.card(card).operations;
        cx.emit(Event::OperationsBegan { side, points, forces: 1, extra_movement: 0, campaign: false });
        ask(side, Decision::Operations, cx);
    }

    pub(super) fn list_operations(&self, state: &State, operations: &Operations, actions: &mut Vec<Command>) {
        let (roster, own) = (&self.roster, self.roster.sides[operations.side] & state.on_map);
        let leaders =
            (own & roster.leaders()).iter().filter(|&it| self.may_activate_leader(state, operations, it).is_ok());
        actions.extend(leaders.map(|leader| Command::ActivateLeader { leader: roster.id(leader) }));
        let places =
            state.present[operations.side].iter().filter(|&at| self.may_activate_units(state, operations, at).is_ok());
        actions.extend(places.map(|at| Command::ActivateUnits { at: self.map.id(at) }));
        let hulls =
            (own & roster.vessels & state.reduced).iter().filter(|&it| self.may_build(state, operations, it).is_ok());
        actions.extend(hulls.map(|vessel| Command::Build { vessel: roster.id(vessel) }));
        if may_refit(state, operations).is_ok() {
            actions.extend(
                self.restorable(state, operations.side).iter().map(|it| Command::Restore { unit: roster.id(it) }),
            );
        }
        actions.push(Command::Finish {});
    }

    pub(super) fn may_activate_leader(&self, state: &State, operations: &Operations, leader: Unit) -> Verdict {
        let is_own_leader = (self.roster.leaders() & self.roster.sides[operations.side]).contains(leader);
        let Some(at) = state.place_of(leader).filter(|_| is_own_leader) else {
            return Err(LEADER_ACTIVATION.refuse(format_args!("Name one of your leaders who is on the map.")));
        };
        require!(
            !operations.campaign || self.roster.land_leaders.contains(leader),
            CAMPAIGN,
            "A campaign activates land forces. Name a land leader."
        );
        may_name_force(operations, at)?;
        require!(
            self.roster.counters[leader].activation <= operations.points,
            LEADER_ACTIVATION,
            "His activation rating is above the card's value. Name another leader, or units without one."
        );
        Ok(())
    }

    pub(super) fn may_activate_units(&self, state: &State, operations: &Operations, at: Place) -> Verdict {
        let vessels = if operations.campaign { Units::NONE } else { self.roster.vessels - state.reduced };
        require!(
            self.units_at(state, operations.side, at).meets(self.roster.troops | vessels),
            UNIT_ACTIVATION,
            "Name a place where you have troops or, except in a campaign, finished vessels."
        );
        may_name_force(operations, at)
    }

    pub(super) fn may_build(&self, state: &State, operations: &Operations, vessel: Unit) -> Verdict {
        may_refit(state, operations)?;
        require!(operations.forces > 0, BUILDING, "A vessel needs a whole card. Go on restoring, or finish.");
        require!(
            (self.roster.vessels & self.roster.sides[operations.side] & state.reduced).contains(vessel),
            BUILDING,
            "Name one of your unfinished or damaged vessels."
        );
        Ok(())
    }

    pub(super) fn may_restore(&self, state: &State, operations: &Operations, unit: Unit) -> Verdict {
        may_refit(state, operations)?;
        require!(
            self.restorable(state, operations.side).contains(unit),
            RESTORING,
            "Name reduced troops of yours that are in supply."
        );
        Ok(())
    }

    pub(super) fn restorable(&self, state: &State, side: Side) -> Units {
        let reduced = state.reduced & self.roster.troops & self.roster.sides[side];
        if reduced.is_empty() {
            return reduced;
        }
        let supplied = self.supplied_places(state, side);
        reduced.filter(|unit| state.place_of(unit).is_some_and(|at| supplied.contains(at)))
    }

    pub(super) fn restore(&self, side: Side, unit: Unit, cx: &mut Context<'_>) {
        cx.emit(Event::UnitRestored { unit: self.roster.id(unit) });
        cx.emit(Event::PointSpent {});
        self.settle_control(cx);
        let has_points = cx.state().operations.as_ref().is_some_and(|operations| operations.points > 0);
        if !has_points || self.restorable(cx.state(), side).is_empty() {
            self.proceed(cx);
        }
    }

    pub(super) fn name_force(&self, side: Side, at: Place, leader: Option<Unit>, cx: &mut Context<'_>) {
        cx.emit(Event::ForceNamed { at: self.map.id(at), leader: leader.map(|leader| self.roster.id(leader)) });
        if cx.state().operations.as_ref().is_some_and(|operations| operations.forces == 0) {
            self.close_announcement(side, cx);
        }
    }

    pub(super) fn close_announcement(&self, side: Side, cx: &mut Context<'_>) {
        let state = cx.state();
        let has_named = state.operations.as_ref().is_some_and(|operations| !operations.named.is_empty());
        if has_named && state.at_war && self.could_hold(state, side.enemy()).meets(self.deck.reaction) {
            ask(side.enemy(), Decision::Reaction, cx);
        } else {
            self.proceed(cx);
        }
    }

    pub(super) fn list_reactions(&self, state: &State, operations: &Operations, actions: &mut Vec<Command>) {
        let side = operations.side.enemy();
        for card in (state.hands[side] & self.deck.reaction & self.deck.usable_by(side)).iter() {
            let card = self.card(card).id;
            actions.extend(operations.named.iter().map(|named| Command::React { card, at: self.map.id(named.at) }));
        }
        actions.push(Command::Pass {});
    }

    pub(super) fn may_react(&self, operations: &Operations, card: Card, at: Place) -> Verdict {
        let usable = self.deck.reaction & self.deck.usable_by(operations.side.enemy());
        require!(usable.contains(card), REACTION, "Play a reaction card that your side may use, or pass.");
        require!(operations.has_named(at), REACTION, "No force was named there. Choose one that was.");
        Ok(())
    }

    pub(super) fn react(&self, side: Side, card: Card, at: Place, cx: &mut Context<'_>) {
        self.show_card(side, card, CardUse::Reaction, cx);
        let hindrance = self.card(card).effects.iter().fold(Hindrance::default(), |so_far, effect| match *effect {
            Effect::Delay { spaces } => Hindrance { spaces: Some(spaces), ..so_far },
            Effect::MilitiaBalk {} => Hindrance { militia_balk: true, ..so_far },
            Effect::Becalm {} => Hindrance { becalmed: true, ..so_far },
            _ => so_far,
        });
        cx.emit(Event::ForceHindered { at: self.map.id(at), hindrance });
        self.proceed(cx);
    }
}

impl Operations {
    pub fn has_named(&self, at: Place) -> bool {
        self.named.iter().any(|named| named.at == at)
    }
}

fn may_name_force(operations: &Operations, at: Place) -> Verdict {
    require!(operations.forces > 0, RESTORING, "This card is being spent on restoring. Go on with that, or finish.");
    require!(!operations.has_named(at), CAMPAIGN, "The two forces must start in different spaces.");
    Ok(())
}

fn may_refit(state: &State, operations: &Operations) -> Verdict {
    require!(state.at_war, PRE_WAR, "Before the war a card can only move a force.");
    require!(!operations.campaign, CAMPAIGN, "A campaign only activates forces. Name one, or finish.");
    Ok(())
}
