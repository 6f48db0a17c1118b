//! Once the battles are over, units that hold a settlement's hex alone raid it or take it.

use crate::{
    engine::{Resolution, Roll, Violation, require, text},
    games::montcalm::{
        model::{Command, Event, Loss, State},
        rulebook::{RAID, RAIDING, WAR_PARTIES},
        scenario::{D10, Montcalm, Pieces, Side, Site, SiteKind},
    },
};

pub const SHIFTS_FOR_A_RAID: u8 = 1;
/// A low roll is good.
pub const LEADER_MODIFIER: i32 = -1;

/// What units do on coming to a settlement.
pub(super) enum Visit {
    /// They could raid it, or might not want it, so their side must choose.
    Choice(Site),
    Capture(Site),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RaidResult {
    Burning,
    Success,
    NoEffect,
    Repulse,
}

impl Montcalm {
    pub(super) fn next_visit(&self, state: &State) -> Option<Visit> {
        let side = state.side;
        let unvisited = state.standing - state.held[side] - state.this_step.settlements_visited;
        unvisited.iter().find_map(|site| {
            let place = self.map.place_of(site);
            let units = self.units_at(state, place, side) - self.beaten(state);
            if units.is_empty() || self.is_hostile(state, place, side) {
                None
            } else if self.raiders(state, side, site, units).any() {
                Some(Visit::Choice(site))
            } else {
                self.check_seizure(state, site).ok()?;
                // A massacre may then be all that can come of it.
                let is_doubtful = self.counts_only_if_defended(site)
                    && self.worth_of_capture(state, site, side) == 0
                    && self.can_be_plundered(state, site, side);
                Some(if is_doubtful { Visit::Choice(site) } else { Visit::Capture(site) })
            }
        })
    }

    /// `RETREAT`: the pieces that can take and raid nothing in this step.
    fn beaten(&self, state: &State) -> Pieces {
        if self.revision.retreats_take_nothing() { state.this_step.retreated } else { Pieces::NONE }
    }

    pub(super) fn resolve_visit(&self, visit: Visit, cx: &mut Resolution<Self>) {
        match visit {
            Visit::Choice(site) => cx.emit(Event::SettlementReached { site: self.map.sites.id(site) }),
            Visit::Capture(site) => self.resolve_capture(site, cx.state().side, cx),
        }
    }

    /// Those of these pieces who could raid the site now.
    pub fn raiders(&self, state: &State, side: Side, site: Site, pieces: Pieces) -> Pieces {
        let has_module = self.options.natives_and_raiding;
        let can_raid = if has_module { !state.raided.contains(site) } else { side == Side::French };
        let is_own = self.revision.spares_own_settlements() && self.site(site).side == Some(side);
        if !can_raid || is_own || state.burned.contains(site) {
            return Pieces::NONE;
        }
        let raiders = (pieces & self.roster.raiders()) - self.beaten(state);
        match self.site(site).kind {
            SiteKind::Settlement => raiders,
            SiteKind::Village if has_module && self.is_village_allied(state, site, side.enemy()) => {
                raiders - self.roster.iroquois
            }
            _ => Pieces::NONE,
        }
    }

    fn is_village_allied(&self, state: &State, village: Site, side: Side) -> bool {
        let allies = state.own(side, state.on_map & self.roster.iroquois);
        allies.iter().any(|tribe| self.pieces[tribe].home == Some(self.map.place_of(village)))
    }

    pub(super) fn list_settlement_choices(&self, state: &State, site: Site, actions: &mut Vec<Command>) {
        if self.check_raid(state, site).is_ok() {
            actions.push(Command::Raid {});
        }
        if self.check_seizure(state, site).is_ok() {
            actions.push(Command::Capture {});
        }
        actions.push(Command::Pass {});
    }

    pub(super) fn check_raid(&self, state: &State, site: Site) -> Result<Site, Violation> {
        let stack = state.present(self.map.place_of(site), state.side);
        let rule = if state.raided.contains(site) && self.options.natives_and_raiding { &RAIDING } else { &RAID };
        require!(
            self.raiders(state, state.side, site, stack).any(),
            rule,
            "Nobody here can raid it now. Take it, or pass."
        );
        Ok(site)
    }

    /// Taking a settlement that nobody defends.
    pub fn check_seizure(&self, state: &State, site: Site) -> Result<Site, Violation> {
        let is_village = self.site(site).kind == SiteKind::Village;
        require!(!is_village, RAIDING, "An Iroquois village cannot be taken.");
        require!(
            !self.is_war_party(state.present(self.map.place_of(site), state.side) - self.beaten(state)),
            WAR_PARTIES,
            "Native units cannot take a site without other units."
        );
        Ok(site)
    }

    pub(super) fn resolve_departure(&self, cx: &mut Resolution<Self>) {
        cx.emit(Event::SettlementLeft {});
    }

    pub(super) fn resolve_seizure(&self, site: Site, cx: &mut Resolution<Self>) {
        self.resolve_departure(cx);
        self.resolve_capture(site, cx.state().side, cx);
    }

    pub(super) fn resolve_raid(&self, site: Site, cx: &mut Resolution<Self>) {
        self.resolve_departure(cx);
        let side = cx.state().side;
        let stack = cx.state().present(self.map.place_of(site), side);
        let raiders = self.raiders(cx.state(), side, site, stack);

        let result = self.roll_for_raid(site, stack, cx);
        let burned = result == RaidResult::Burning;
        cx.emit(Event::SettlementMarked { site: self.map.sites.id(site), raided: true, burned });
        match result {
            RaidResult::Burning | RaidResult::Success => self.resolve_shift(side, SHIFTS_FOR_A_RAID, cx),
            RaidResult::NoEffect => {}
            RaidResult::Repulse => {
                let weakest = self.roster.weakest(raiders).expect("a raid is offered only to raiders");
                self.resolve_loss(weakest, Loss::Combat, cx);
            }
        }
    }

    fn roll_for_raid(&self, site: Site, stack: Pieces, cx: &mut Resolution<Self>) -> RaidResult {
        let (name, seat) = (&self.site(site).name, cx.state().side.seat());
        let roll = Roll::new(&RAID, 1, D10, text!("Raid on {name}")).by(seat).modifiers(self.raid_modifiers(stack));
        cx.roll(roll, |die| match self.raid_result_at(die.total) {
            RaidResult::Burning => (RaidResult::Burning, "success, and it burns"),
            RaidResult::Success => (RaidResult::Success, "success"),
            RaidResult::NoEffect => (RaidResult::NoEffect, "no effect"),
            RaidResult::Repulse => (RaidResult::Repulse, "repulsed with loss"),
        })
    }

    pub fn raid_modifiers(&self, stack: Pieces) -> [(i32, &'static str); 1] {
        let is_led = self.options.natives_and_raiding && stack.meets(self.roster.leaders);
        [(if is_led { LEADER_MODIFIER } else { 0 }, "leader")]
    }

    pub fn raid_result_at(&self, total: i32) -> RaidResult {
        match self.tables.raid {
            table if total <= table.burns_up_to => RaidResult::Burning,
            table if total <= table.succeeds_up_to => RaidResult::Success,
            table if total < table.repulsed_from => RaidResult::NoEffect,
            _ => RaidResult::Repulse,
        }
    }
}
