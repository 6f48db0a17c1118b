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

const MILITIA_BONUS_OF_WALLS: u8 = 1;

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
        let site = self.site_at(state, place).filter(|&site| state.holds(side, site));
        let walls = site.map_or(0, |site| self.militia_bonus(site, side));
        let reason = if self.revision.every_fort_keeps_militia() { "friendly fort" } else { "home fort" };
        [(-leader, "leader"), (-i32::from(walls), reason)]
    }

    /// A site's own bonus is for the side that had it at the outset.
    pub fn militia_bonus(&self, site: Site, holder: Side) -> u8 {
        let spec = self.site(site);
        let own = if spec.side == Some(holder) { spec.militia_bonus } else { 0 };
        let has_walls = self.revision.every_fort_keeps_militia() && spec.kind.has_walls();
        if has_walls { own.max(MILITIA_BONUS_OF_WALLS) } else { own }
    }
}
