//! What winter brings: the nations go home, the water freezes, shelter runs short, and the militia
//! drift away.

use crate::{
    engine::{Resolution, Roll, text},
    games::montcalm::{
        model::{Loss, State},
        rulebook::DEMOBILISATION,
        scenario::{D10, Montcalm, Pieces, Place, Side, Site, SiteKind},
    },
};

impl Montcalm {
    /// `HOMECOMING` and `WINTER_MOVEMENT`, at the start of each winter turn.
    pub(super) fn resolve_onset_of_winter(&self, cx: &mut Resolution<Self>) {
        self.resolve_homecoming(cx.state().on_map & self.roster.natives, cx);
        if self.is_frozen(cx.state()) {
            self.resolve_disembarking(cx.state().afloat, cx);
        }
    }

    /// How many units a site spares from `WINTER_ATTRITION`.
    pub fn shelter(&self, site: Site) -> u8 {
        let table = &self.tables.forage;
        match self.site(site).kind {
            SiteKind::Settlement | SiteKind::Village => table.settlement_shelter,
            SiteKind::Fort | SiteKind::Port => table.fort_shelter,
            SiteKind::Fortress => table.fortress_shelter,
        }
    }

    /// The best units are sheltered first. Militia face demobilisation instead.
    pub(super) fn unsheltered(&self, state: &State, site: Site, side: Side) -> Pieces {
        let lodgers = self.units_at(state, self.map.place_of(site), side) - self.roster.militia;
        self.roster.best_first(lodgers).skip(self.shelter(site).into()).collect()
    }

    pub(super) fn resolve_demobilisation(&self, place: Place, side: Side, cx: &mut Resolution<Self>) {
        let stack = cx.state().present(place, side);
        let modifiers = self.demobilisation_modifiers(cx.state(), place, side);
        for unit in (stack & self.roster.militia).iter() {
            let rating = self.pieces[unit].rating;
            let purpose = text!("{} stays for the winter on {rating} or less", self.name(unit));
            let roll = Roll::new(&DEMOBILISATION, 1, D10, purpose).by(side.seat()).modifiers(modifiers);
            if !cx.passes(roll, ..=rating, "stays", "goes home") {
                self.resolve_loss(unit, Loss::Demobilised, cx);
            }
        }
    }

    /// A bonus to the rating is shown as the same amount off the die, so that it can be itemised.
    pub fn demobilisation_modifiers(&self, state: &State, place: Place, side: Side) -> [(i32, &'static str); 2] {
        let is_led = state.present(place, side).meets(self.roster.leaders);
        let leader = if is_led { self.tables.supply.militia_leader } else { 0 };
        [(-leader, "leader"), (-self.home_fort_bonus(state, place, side), "home fort")]
    }

    /// For a site that the side holds, and that was its own at the outset.
    fn home_fort_bonus(&self, state: &State, place: Place, side: Side) -> i32 {
        match self.site_at(state, place) {
            Some(site) if state.holds(side, site) && self.site(site).side == Some(side) => {
                self.site(site).militia_bonus.into()
            }
            _ => 0,
        }
    }
}
