//! `BUILDING`: the sites that do not stand at the outset.

use crate::{
    engine::Resolution,
    games::montcalm::{model::Event, scenario::Montcalm},
};

impl Montcalm {
    pub(super) fn resolve_building(&self, cx: &mut Resolution<Self>) {
        for site in (self.map.sites_in_play - cx.state().standing).iter() {
            let (spec, state) = (self.site(site), cx.state());
            match spec.side {
                _ if spec.built.is_none_or(|due| due > state.turn) => {}
                Some(side) if self.units_at(state, self.map.place_of(site), side.enemy()).is_empty() => {
                    cx.emit(Event::SiteBuilt { site: spec.id, side });
                }
                None if self.revision.settles_late_villages() => cx.emit(Event::VillageSettled { site: spec.id }),
                _ => {}
            }
        }
    }
}
