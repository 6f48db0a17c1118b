//! Taking and raiding sites, and the Political Track.

use super::{
    Cx, Montcalm,
    command::Command,
    components::{SiteKind, UnitKind},
    event::{Event, Loss},
    rules,
    state::State,
    terms::{Pieces, Side, Site},
};
use crate::engine::{Roll, Violation, require, text};

impl Montcalm {
    pub(super) fn shift(&self, toward: Side, shifts: u8, cx: &mut Cx<'_>) {
        let end = self.components.politics.end;
        let to = (cx.state().track + toward.sign() * i32::from(shifts)).clamp(-end, end);
        if to != cx.state().track {
            cx.emit(Event::TrackMoved { to });
        }
    }

    /// Takes, or offers a raid on, one settlement that the side holds alone. False if there is none.
    pub(super) fn enter_next_settlement(&self, cx: &mut Cx<'_>) -> bool {
        let state = cx.state();
        let side = state.side;
        let candidates = state.standing - state.held[side] - state.this_step.settlements_visited;
        for site in candidates.iter() {
            let units = self.units_at(state, self.place_of(site), side);
            if units.is_empty() || self.is_hostile(state, self.place_of(site), side) {
                continue;
            }
            if self.raiders(state, side, site, units).any() {
                cx.emit(Event::SettlementReached { site: self.site(site).id });
                return true;
            }
            if self.check_capture(state, site).is_ok() {
                self.capture(site, side, cx);
                return true;
            }
        }
        false
    }

    /// Those of these units who could raid the site now.
    pub(super) fn raiders(&self, state: &State, side: Side, site: Site, units: Pieces) -> Pieces {
        let amended = self.options.natives_and_raiding;
        if state.burned.contains(site) || amended && state.raided.contains(site) || !amended && side == Side::British {
            return Pieces::NONE;
        }
        let raiders =
            units & (self.roster.natives() | self.roster.of(UnitKind::Irregular) | self.roster.of(UnitKind::Ranger));
        let lives_here = |tribe| self.roster.get(tribe).home == Some(self.place_of(site));
        match self.site(site).kind {
            SiteKind::Settlement => raiders,
            SiteKind::Village
                if amended && state.own(side.enemy(), state.on_map & self.roster.iroquois).iter().any(lives_here) =>
            {
                raiders - self.roster.iroquois
            }
            _ => Pieces::NONE,
        }
    }

    pub(super) fn check_capture(&self, state: &State, site: Site) -> Result<(), Violation> {
        require!(self.site(site).kind != SiteKind::Village, rules::RAIDING, "An Iroquois village cannot be taken.");
        let stack = state.present(self.place_of(site), state.side);
        require!(!self.is_war_party(stack), rules::WAR_PARTIES, "Native units cannot take a site without other units.");
        Ok(())
    }

    pub(super) fn leave_settlement(&self, site: Site, command: &Command, cx: &mut Cx<'_>) {
        cx.emit(Event::SettlementLeft {});
        match command {
            Command::Raid {} => self.raid(site, cx),
            Command::Capture {} => self.capture(site, cx.state().side, cx),
            _ => {}
        }
    }

    fn raid(&self, site: Site, cx: &mut Cx<'_>) {
        let (spec, table, side) = (self.site(site), self.components.raid, cx.state().side);
        let stack = cx.state().present(self.place_of(site), side);
        let raiders = self.raiders(cx.state(), side, site, stack);
        let is_led = self.options.natives_and_raiding && (stack & self.roster.leaders).any();
        let roll = Roll::new(&rules::RAID, 1, 10, text!("Raid on {}", spec.name)).by(side.seat());
        let total = cx.roll(roll.modifier(-i32::from(is_led), "leader"), |dice| {
            let outcome = match dice.total {
                total if total <= table.burns_up_to => "success, and it burns",
                total if total <= table.succeeds_up_to => "success",
                total if total >= table.repulsed_from => "repulsed with loss",
                _ => "no effect",
            };
            (dice.total, outcome)
        });
        cx.emit(Event::SettlementMarked { site: spec.id, raided: true, burned: total <= table.burns_up_to });
        if total <= table.succeeds_up_to {
            self.shift(side, 1, cx);
        } else if total >= table.repulsed_from {
            self.lose(self.roster.weakest(raiders).into_iter().collect(), Loss::Combat, cx);
        }
    }

    /// montcalm.capture
    pub(super) fn capture(&self, site: Site, side: Side, cx: &mut Cx<'_>) {
        let (spec, state) = (self.site(site), cx.state());
        let captors = state.present(self.place_of(site), side);
        let has_natives = (captors & self.roster.natives()).any();
        let (rule, may_plunder) = if self.options.natives_and_raiding {
            (&rules::PLUNDER, has_natives || state.this_step.native_attacks.contains(site))
        } else {
            (&rules::MASSACRE, has_natives && (captors & self.roster.of(UnitKind::Regular)).is_empty())
        };
        cx.emit(Event::SiteTaken { site: spec.id, side });
        let (toward, shifts) = if may_plunder {
            let table = self.tables.plunder;
            cx.roll(Roll::new(rule, 1, 10, text!("The fate of {}", spec.name)).by(side.seat()), |dice| {
                match dice.total {
                    total if total >= table.massacre_from => ((side.enemy(), 1), "massacre"),
                    total if total >= table.plunder_from => ((side, 0), "plunder"),
                    _ => ((side, spec.value), "an orderly surrender"),
                }
            })
        } else if spec.side == Some(side) {
            let roll = Roll::new(&rules::RECAPTURE, 1, 10, text!("The recapture of {}", spec.name)).by(side.seat());
            cx.roll(roll, |dice| match dice.total <= self.components.politics.recapture_up_to {
                true => ((side, spec.value), "it restores confidence"),
                false => ((side, 0), "no political effect"),
            })
        } else {
            (side, spec.value)
        };
        self.shift(toward, shifts, cx);
    }
}
