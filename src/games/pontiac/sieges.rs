//! Forts in wartime: sorties, evacuation, supply, capture and rebuilding.

use super::{
    Cx, Pontiac,
    army::Force,
    battle::{Battle, BattleKind, BattleNumber},
    event::{Event, FortLoss},
    map::PlaceIndex,
    rules,
    seats::{BRITISH, Role},
    state::{Batteaux, FortStatus, State},
};
use crate::engine::{Roll, Seat, Violation, require, text};

const TURNS_TO_REBUILD: u8 = 2;

impl Pontiac {
    pub(super) fn may_announce(&self, state: &State, seat: Seat, fort: PlaceIndex) -> bool {
        state.is_besieged(fort)
            && !state.places[fort].has_sortied
            && self.is_released(state, fort)
            && self.free_to_sortie(state, seat, fort).meets(state.companies)
    }

    pub(super) fn check_announcement(
        &self,
        state: &State,
        seat: Seat,
        fort: PlaceIndex,
    ) -> Result<PlaceIndex, Violation> {
        let name = self.map.name(fort);
        require!(state.is_besieged(fort), rules::SORTIE, "{name} is not under siege.");
        require!(!state.places[fort].has_sortied, rules::SORTIE, "{name} has had its sortie this turn.");
        self.check_released(state, fort)?;
        require!(self.may_announce(state, seat, fort), rules::SORTIE, "You have no company free to sortie in {name}.");
        Ok(fort)
    }

    pub(super) fn announce_sortie(&self, seat: Seat, fort: PlaceIndex, cx: &mut Cx) {
        let id = self.map.id(fort);
        cx.emit(Event::SortieAnnounced { fort: id });
        match self.roll_bands(&rules::SORTIE, "Besiegers resist at", fort, cx) {
            0 => cx.emit(Event::SiegeLifted { fort: id }),
            bands => cx.emit(Event::BattleArose {
                battle: cx.state().battles_so_far.wrapping_add(1),
                kind: BattleKind::Relief,
                place: id,
                came_from: id,
                commander: Role::of(seat),
                units: Vec::new(),
                batteaux: Batteaux::NONE,
                bands,
            }),
        }
    }

    /// Troops that have just arrived can go out, but not those waiting aboard a ship.
    pub(super) fn free_to_sortie(&self, state: &State, seat: Seat, fort: PlaceIndex) -> Force {
        let soldiers = state.at(fort) & self.army.commanded_by(seat) & (self.army.infantry | self.army.headquarters);
        let is_outbound = |unit: usize| state.units[unit].aboard.is_some_and(|ship| !state.moved.contains(ship));
        (soldiers - state.in_battle()).iter().filter(|&unit| !is_outbound(unit)).collect()
    }

    pub(super) fn check_sortie(
        &self,
        state: &State,
        seat: Seat,
        fort: PlaceIndex,
        force: Force,
    ) -> Result<BattleNumber, Violation> {
        let name = self.map.name(fort);
        let Some(sortie) = state.sortie_from(fort) else {
            return Err(rules::SORTIE.refuse(format_args!("No sortie from {name} is pending. Announce one first.")));
        };
        require!(
            sortie.commander == seat || !sortie.force.is_empty(),
            rules::COMMAND,
            "`{}` announced the sortie, and must go out before others join.",
            Role::of(sortie.commander).id()
        );
        require!(!force.meets(self.army.traders), rules::TRADERS, "Traders do not take the field.");
        if let Some(unit) = (force - self.free_to_sortie(state, seat, fort)).first() {
            let id = self.army.id(unit);
            return Err(rules::SORTIE.refuse(format_args!("`{id}` is not among the troops free to go out of {name}.")));
        }
        require!(!force.is_empty(), rules::SORTIE, "Name at least one unit to go out.");
        require!((sortie.force | force).meets(state.companies), rules::SORTIE, "A sortie needs a company.");
        Ok(sortie.number)
    }

    pub(super) fn check_calling_off(
        &self,
        state: &State,
        seat: Seat,
        fort: PlaceIndex,
    ) -> Result<BattleNumber, Violation> {
        let sortie = state.undecided_sortie(seat).filter(|sortie| sortie.place == fort).map(|sortie| sortie.number);
        sortie.ok_or_else(|| {
            rules::SORTIE
                .refuse(format_args!("Only a sortie that you announced can be called off, before it goes out."))
        })
    }

    pub(super) fn call_off_sortie(&self, battle: BattleNumber, cx: &mut Cx) {
        if let Some(sortie) = cx.state().battle(battle) {
            cx.emit(Event::SortieCalledOff { battle, fort: self.map.id(sortie.place) });
        }
    }

    pub(super) fn may_evacuate(&self, state: &State, seat: Seat, fort: PlaceIndex) -> bool {
        state.is_british_fort(fort)
            && self.is_released(state, fort)
            && state.sortie_from(fort).is_none()
            && self.army.commander(state.companies_at(fort)) == seat
    }

    pub(super) fn check_evacuation(
        &self,
        state: &State,
        seat: Seat,
        fort: PlaceIndex,
    ) -> Result<PlaceIndex, Violation> {
        let name = self.map.name(fort);
        require!(state.is_british_fort(fort), rules::EVACUATION, "{name} is not a fort in British hands.");
        require!(state.sortie_from(fort).is_none(), rules::EVACUATION, "{name} has a sortie to fight first.");
        self.check_released(state, fort)?;
        require!(
            self.may_evacuate(state, seat, fort),
            rules::COMMAND,
            "It is for the `{}` seat to evacuate {name}.",
            Role::of(self.army.commander(state.companies_at(fort))).id()
        );
        Ok(fort)
    }

    pub(super) fn use_supplies(&self, cx: &mut Cx) {
        for &fort in &self.map.forts {
            if !cx.state().is_besieged(fort) {
                continue;
            }
            if self.garrison(cx.state(), fort).is_empty() {
                self.capture_fort(fort, FortLoss::Undefended, cx);
                continue;
            }
            let (name, now) = (self.map.name(fort), cx.state().places[fort]);
            let mut supply = now.supply;
            if now.reinforced {
                let roll = Roll::new(&rules::SUPPLY, 1, 6, text!("Supplies brought into {name}")).by(BRITISH);
                supply = supply.saturating_add(cx.roll(roll, |dice| {
                    let turns = dice.total as u8;
                    (turns, text!("{turns} more"))
                }));
            }
            match supply.checked_sub(1) {
                Some(supply) => cx.emit(Event::SupplyUsed { fort: self.map.id(fort), supply }),
                None => self.capture_fort(fort, FortLoss::Starved, cx),
            }
        }
    }

    /// `pontiac.lost_fort`
    pub(super) fn capture_fort(&self, fort: PlaceIndex, cause: FortLoss, cx: &mut Cx) {
        let (troops, batteaux) = (cx.state().at(fort) - self.army.ships, cx.state().places[fort].batteaux());
        cx.emit(Event::FortLost { fort: self.map.id(fort), cause });
        if !troops.is_empty() {
            cx.emit(Event::UnitsLost { units: self.army.ids(troops) });
        }
        if batteaux != Batteaux::NONE {
            cx.emit(Event::BatteauxRemoved { place: self.map.id(fort), batteaux });
        }
        self.stand_off(fort, cx);
    }

    /// `pontiac.rebuilding`
    pub(super) fn rebuild_forts(&self, cx: &mut Cx) {
        for &site in &self.map.forts {
            let (fort, now) = (self.map.id(site), cx.state().places[site]);
            let is_at_work =
                now.fort == Some(FortStatus::Lost) && !now.abandoned && now.units.meets(cx.state().companies);
            let turns = if is_at_work { now.turns_rebuilding + 1 } else { 0 };
            if turns >= TURNS_TO_REBUILD {
                cx.emit(Event::FortRebuilt { fort });
            } else if turns != now.turns_rebuilding {
                cx.emit(Event::RebuildingCounted { fort, turns });
            }
        }
    }
}

impl State {
    /// Whether the fort surrenders at the end of this turn, as things stand.
    pub fn will_starve(&self, fort: PlaceIndex) -> bool {
        self.is_besieged(fort) && self.places[fort].supply == 0 && !self.places[fort].reinforced
    }

    pub fn sortie_from(&self, fort: PlaceIndex) -> Option<&Battle> {
        self.battles.iter().find(|battle| battle.kind == BattleKind::Relief && battle.place == fort)
    }

    /// The sortie that the seat has announced, but has neither sent out nor called off.
    pub fn undecided_sortie(&self, seat: Seat) -> Option<&Battle> {
        self.battles.iter().find(|battle| battle.force.is_empty() && battle.commander == seat)
    }
}
