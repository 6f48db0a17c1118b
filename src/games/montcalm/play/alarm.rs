//! `ALARM`: a town's militia turn out when it is attacked.

use crate::{
    engine::Resolution,
    games::montcalm::{
        model::{Event, Location, State},
        scenario::{Montcalm, Pieces, Place, Side},
    },
};

impl Montcalm {
    /// The militia that would come from the pool if the defender were attacked here.
    pub fn turnout(&self, state: &State, place: Place, defender: Side) -> Pieces {
        let site = self.map.site_in(place).filter(|&site| (state.held[defender] - state.besieged).contains(site));
        let spec = site.map(|site| self.site(site)).filter(|spec| spec.side == Some(defender));
        let Some(wanted) = spec.and_then(|spec| spec.alarm) else { return Pieces::NONE };
        let militia = state.own(defender, self.roster.militia);
        let lacking = usize::from(wanted).saturating_sub((militia & state.stack(place)).len());
        militia.filter(|unit| state.location(unit) == Location::Pool).take(lacking)
    }

    pub fn resolve_alarm(&self, place: Place, cx: &mut Resolution<Self>) {
        let side = cx.state().side.enemy();
        let militia = self.turnout(cx.state(), place, side);
        let Some(site) = self.map.site_in(place).filter(|_| militia.any()) else { return };
        cx.emit(Event::AlarmRaised { site: self.map.sites.id(site) });
        for unit in militia.iter() {
            cx.emit(Event::PiecePlaced {
                piece: self.pieces.id(unit),
                side,
                place: self.map.id(place),
                instead_of: None,
            });
        }
    }
}
