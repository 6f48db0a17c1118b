//! Sieges, and what follows whenever units have left a hex.

use super::{
    Cx, Montcalm,
    components::UnitKind,
    event::{Event, Loss},
    rules,
    state::{Battle, State},
    terms::{Piece, Pieces, Side, Site},
};
use crate::engine::{Numbered, Roll, text};

impl Montcalm {
    pub(super) fn besiege(&self, battle: Battle, cx: &mut Cx<'_>) {
        cx.emit(Event::BattleEnded {});
        let Some(site) = self.site_at(cx.state(), battle.place).filter(|&site| !cx.state().besieged.contains(site))
        else {
            return;
        };
        cx.emit(Event::SiegePressed { site: self.site(site).id, turns: 0 });
        // montcalm.siege_after_storm puts this check off.
        if !self.options.forts_and_sieges {
            self.forage(battle.place, cx.state().side, cx);
        }
    }

    /// The supply check of a besieged garrison.
    pub(super) fn starve(&self, site: Site, side: Side, cx: &mut Cx<'_>) {
        let (spec, table) = (self.site(site), &self.tables.siege);
        let turns = cx.state().siege_turns[site.position()].saturating_add(1);
        cx.emit(Event::SiegePressed { site: spec.id, turns });
        let rows = table.turns.len();
        let row = table.turns[usize::from(turns).min(rows) - 1];
        let is_fed_by_sea = side == Side::British && spec.side == Some(side) && spec.kind.has_harbour();
        let hunger = if table.worsens && !is_fed_by_sea { usize::from(turns).saturating_sub(rows) } else { 0 };
        let rule = if self.options.forts_and_sieges { &rules::SIEGE_SUPPLY } else { &rules::SIEGE };
        let levies = self.roster.of(UnitKind::Militia) | self.roster.natives();
        for unit in (self.units_at(cx.state(), self.place_of(site), side) & cx.state().inside).iter() {
            let Some(lost_on) = (if levies.contains(unit) { row.militia } else { row.others }) else { continue };
            let purpose = text!("{} under siege, lost on {lost_on} or more", self.name_of(unit));
            let roll = Roll::new(rule, 1, 10, purpose).by(side.seat()).modifier(hunger as i32, "long siege");
            if cx.roll(roll, |dice| if dice.total >= lost_on { (true, "lost") } else { (false, "holds out") }) {
                self.lose(Pieces::only(unit), Loss::Siege, cx);
            }
        }
    }

    /// Ends the sieges and landings that cannot go on, and captures leaders left alone.
    pub(super) fn settle(&self, cx: &mut Cx<'_>) {
        for site in cx.state().besieged.iter() {
            self.review_siege(site, cx);
        }
        for landing in cx.state().landings.clone() {
            if self.units_at(cx.state(), self.place_of(landing.on), Side::British).is_empty() {
                self.fail_landing(landing.on, cx);
            }
        }
        for leader in (cx.state().on_map & self.roster.leaders).iter() {
            if self.is_caught(cx.state(), leader) {
                self.lose(Pieces::only(leader), Loss::Captured, cx);
            }
        }
    }

    fn review_siege(&self, site: Site, cx: &mut Cx<'_>) {
        let Some(holder) = cx.state().holder(site) else { return };
        let place = self.place_of(site);
        let besiegers = self.units_at(cx.state(), place, holder.enemy());
        if besiegers.is_empty() || self.is_war_party(besiegers) {
            cx.emit(Event::SiegeLifted { site: self.site(site).id });
            // montcalm.landing_siege
            return self.fail_landing(site, cx);
        }
        self.disband_native_garrison(cx.state().stack(place) & cx.state().inside, cx);
        if self.units_at(cx.state(), place, holder).is_empty() {
            self.capture(site, holder.enemy(), cx);
        }
    }

    /// montcalm.war_parties
    pub(super) fn disband_native_garrison(&self, garrison: Pieces, cx: &mut Cx<'_>) {
        if self.is_war_party(garrison) {
            self.lose(garrison & self.roster.units, Loss::WentHome, cx);
        }
    }

    fn fail_landing(&self, site: Site, cx: &mut Cx<'_>) {
        if let Some(landing) = cx.state().landing_on(site) {
            cx.emit(Event::LandingFailed { site: self.site(site).id });
            self.lose(Pieces::only(landing.commander) & cx.state().on_map, Loss::Dismissed, cx);
        }
    }

    /// montcalm.captives
    fn is_caught(&self, state: &State, leader: Piece) -> bool {
        let side = state.side_of(leader);
        state.place_of(leader).is_some_and(|place| {
            let is_behind_walls = state.inside.contains(leader)
                || self.fort_of(state, side, place).is_some_and(|site| !state.besieged.contains(site));
            let escort = self.units_at(state, place, side) - state.inside;
            escort.is_empty() && !is_behind_walls && self.is_hostile(state, place, side)
        })
    }

    pub(super) fn lose(&self, pieces: Pieces, cause: Loss, cx: &mut Cx<'_>) {
        pieces.iter().for_each(|piece| cx.emit(Event::PieceLost { piece: self.id_of(piece), cause }));
    }
}
