//! Forage, winter attrition and demobilisation.

use smallvec::SmallVec;

use super::{
    Cx, Montcalm,
    components::{Season, SiteKind, UnitKind},
    event::Loss,
    rules,
    state::State,
    terms::{Pieces, Place, Side, Site},
};
use crate::engine::{Roll, text};

impl Montcalm {
    pub(super) fn check_supply(&self, side: Side, cx: &mut Cx<'_>) {
        let state = cx.state();
        let is_winter = self.is_winter(state);
        let stacks = state.stacks_of(state.own(side, state.on_map) & self.roster.units);
        let places: SmallVec<[Place; 32]> = stacks.map(|(place, _)| place).collect();
        for &place in &places {
            if let Some(site) = self.siege_at(cx.state(), place).filter(|&site| cx.state().holds(side, site)) {
                self.starve(site, side, cx);
            }
            match self.source_at(cx.state(), place, side) {
                None => self.forage(place, side, cx),
                Some(site) if is_winter => self.winter_in(site, side, cx),
                Some(_) => {}
            }
        }
        if is_winter {
            places.iter().for_each(|&place| self.demobilise(place, side, cx));
        }
    }

    /// The site that supplies a side's units here.
    pub(super) fn source_at(&self, state: &State, place: Place, side: Side) -> Option<Site> {
        let sources = state.held[side] - state.burned - state.besieged;
        self.atlas.get(place).site.filter(|&site| sources.contains(site))
    }

    /// How many units a site spares from winter attrition.
    pub(super) fn shelter(&self, site: Site) -> u32 {
        let table = &self.components.forage;
        u32::from(match self.site(site).kind {
            SiteKind::Settlement | SiteKind::Village => table.settlement_shelter,
            SiteKind::Fort | SiteKind::Port => table.fort_shelter,
            SiteKind::Fortress => table.fortress_shelter,
        })
    }

    pub(super) fn forage(&self, place: Place, side: Side, cx: &mut Cx<'_>) {
        let units = self.units_at(cx.state(), place, side) - cx.state().inside;
        self.roll_for_forage(place, side, units - self.roster.natives(), false, cx);
    }

    fn winter_in(&self, site: Site, side: Side, cx: &mut Cx<'_>) {
        let place = self.place_of(site);
        let units = self.units_at(cx.state(), place, side) - self.roster.of(UnitKind::Militia);
        let exposed = self.roster.best_first(units).skip(self.shelter(site) as usize).collect();
        self.roll_for_forage(place, side, exposed, true, cx);
    }

    fn roll_for_forage(&self, place: Place, side: Side, units: Pieces, in_quarters: bool, cx: &mut Cx<'_>) {
        let (state, table, ground) = (cx.state(), &self.components.forage, self.atlas.get(place));
        let (season, mouths) = (self.season(state.turn), (self.units_at(state, place, side) - state.inside).count());
        let has_supply_line = (ground.on_road || ground.on_waterway) && season != Season::Winter;
        let woodsmen = self.light_troops() | self.roster.of(UnitKind::Ranger);
        let (rule, cause) =
            if in_quarters { (&rules::WINTER_ATTRITION, Loss::Winter) } else { (&rules::FORAGE, Loss::Forage) };
        let when = |applies: bool, modifier: i32| if applies { modifier } else { 0 };
        for unit in units.iter() {
            let purpose = text!("{} forages at {}, lost on {} or more", self.name_of(unit), ground.name, table.lost_on);
            let roll = Roll::new(rule, 1, 10, purpose)
                .by(side.seat())
                .modifier(when(mouths == 1, table.alone), "alone")
                .modifier(when(mouths >= table.crowd_from.into(), table.crowd), "large stack")
                .modifier(when(woodsmen.contains(unit), table.woodsmen), "woodsmen")
                .modifier(when(has_supply_line, table.supply_line), "road or waterway")
                // montcalm.easier_supply
                .modifier(when(season == Season::Summer, self.tables.supply.summer_forage), "growing season")
                .modifier(when(season == Season::Winter, table.winter), "winter")
                .modifier(when(in_quarters, table.quarters), "in quarters");
            if cx.roll(roll, |dice| if dice.total >= table.lost_on { (true, "lost") } else { (false, "fed") }) {
                self.lose(Pieces::only(unit), cause, cx);
            }
        }
    }

    fn demobilise(&self, place: Place, side: Side, cx: &mut Cx<'_>) {
        let stack = cx.state().present(place, side);
        let leader = if (stack & self.roster.leaders).any() { self.tables.supply.militia_leader } else { 0 };
        let site =
            self.site_at(cx.state(), place).filter(|&site| cx.state().holds(side, site)).map(|site| self.site(site));
        let home = site.filter(|spec| spec.side == Some(side)).map_or(0, |spec| i32::from(spec.militia_bonus));
        for unit in (stack & self.roster.of(UnitKind::Militia)).iter() {
            let rating = self.roster.get(unit).rating;
            let purpose = text!("{} stays for the winter on {rating} or less", self.name_of(unit));
            let roll = Roll::new(&rules::DEMOBILISATION, 1, 10, purpose).by(side.seat());
            let roll = roll.modifier(-leader, "leader").modifier(-home, "home fort");
            if cx.roll(roll, |dice| if dice.total > rating { (true, "goes home") } else { (false, "stays") }) {
                self.lose(Pieces::only(unit), Loss::Demobilised, cx);
            }
        }
    }
}
