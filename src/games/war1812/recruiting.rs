//! American manpower, and the regiments formed from it.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    force::{Source, Unit},
    map::PlaceIx,
    organisation::NewUnit,
    rules::*,
    state::{Manpower, Recruits, State},
    terms::*,
};
use crate::engine::{Roll, Violation, require, text};

pub const FULL_REGIMENT: u32 = 1_000;
const SIZES: [u32; 7] = [300, 400, 500, 600, 700, 800, FULL_REGIMENT];
const VOLUNTEER_SEASONS: i16 = 3;

impl War1812 {
    pub(super) fn draw_manpower(&self, cx: &mut Cx) {
        let rolls = if cx.state().date().year == FIRST_YEAR { 2 } else { 1 };
        for region in 0..self.parts.regions.len() {
            for militia in [false, true] {
                (0..rolls).for_each(|_| self.draw(region, militia, cx));
            }
        }
    }

    /// war1812.invasion
    pub(super) fn alarm_region(&self, place: PlaceIx, cx: &mut Cx) {
        if let Some(region) = self.region_of(place).filter(|&region| !cx.state().regions[region].invaded) {
            cx.emit(Event::RegionInvaded { region: self.parts.regions[region].id });
            (0..2).for_each(|_| self.draw(region, true, cx));
        }
    }

    pub(super) fn draw(&self, region: usize, militia: bool, cx: &mut Cx) {
        let (state, table, places) = (cx.state(), &self.parts.regions[region], self.sets.regions[region]);
        let (lines, what) = if militia { (table.militia, "Militia") } else { (table.regulars, "Recruits") };
        let (lost, cities) = (places & state.held[Side::British], places & self.sets.sources);
        let occupied = (cities - lost).is_empty();
        let name = &table.name;
        let roll = Roll::new(&MANPOWER, 1, 6, text!("{what} of {name}"))
            .by(Side::Us.seat())
            .modifier((1814 - i32::from(state.date().year)).max(0), "early in the war")
            .modifier(state.british_used_warriors.into(), "Britain has used Native allies")
            .modifier(state.regions[region].ever_raided.into(), "raided")
            .modifier(-2 * i32::from(occupied), "occupied")
            .modifier(-i32::from(!occupied && lost.any()), "partly held");
        let men = cx.roll(roll, |dice| {
            let (line, men) = match dice.total {
                ..=2 => ('A', lines.a),
                3 | 4 => ('B', lines.b),
                5.. => ('C', lines.c),
            };
            (men, text!("line {line}, {men} men"))
        });
        self.change_manpower(region, militia, men as i32, cx);
        // war1812.free_battery
        let city = self.cities(cx.state(), region).next();
        if let Some(place) = city.filter(|_| !militia && men >= 1_000) {
            let (men, source) = (self.parts.setup.battery_men, Source::Region(region as u8));
            self.place_unit(
                NewUnit { side: Side::Us, kind: Troops::Artillery, men, quality: Quality::GREEN, source },
                place,
                cx,
            );
        }
    }

    fn change_manpower(&self, region: usize, militia: bool, men: i32, cx: &mut Cx) {
        let mut pools = cx.state().regions[region];
        let pool = if militia { &mut pools.militia } else { &mut pools.regulars };
        *pool = pool.saturating_add_signed(men);
        let region = self.parts.regions[region].id;
        cx.emit(Event::ManpowerChanged { region, regulars: pools.regulars, militia: pools.militia });
    }

    /// The region's cities that the United States holds.
    pub(super) fn cities(&self, state: &State, region: usize) -> impl Iterator<Item = PlaceIx> + use<> {
        (self.sets.regions[region] & self.sets.sources & state.held[Side::Us]).iter()
    }

    pub(super) fn check_raise(
        &self,
        state: &State,
        side: Side,
        place: PlaceIx,
        (kind, men, training): (Troops, u32, Option<Training>),
    ) -> Result<(), Violation> {
        require!(side == Side::Us, REGIMENTS, "Only the United States raises regiments.");
        let region = self.region_of(place).filter(|_| state.held[side].contains(place));
        let Some(pools) = region.map(|region| state.regions[region]) else {
            return Err(REGIMENTS.refuse(format_args!("Name a place that you hold in a recruiting region.")));
        };
        let is_alarm = kind == Troops::Militia && pools.invaded && state.stage().is_some();
        require!(is_alarm || state.is_levy(), SEASON, "Regiments are raised at the spring and summer musters.");
        require!(
            is_alarm || self.place(place).supply,
            REGIMENTS,
            "A regiment is raised in a supply city of its region."
        );
        require!(SIZES.contains(&men), REGIMENTS, "A regiment has 300, 400, 500, 600, 700, 800 or 1,000 men.");
        match kind {
            Troops::Regulars => {
                require!(men >= 800, REGIMENTS, "A regular regiment needs 800 or 1,000 men.");
            }
            Troops::Volunteers => {}
            Troops::MountedVolunteers => {
                require!(men <= 400, MOUNTED, "A mounted regiment has at most 400 men.");
                require!(may_mount(state), MOUNTED, "Only one volunteer regiment in twelve may be mounted.");
            }
            Troops::Militia => {
                require!(training.is_none(), TRAINING, "Militia do not train.");
            }
            _ => {
                return Err(
                    REGIMENTS.refuse(format_args!("Raise regulars, volunteers, mounted volunteers or militia."))
                );
            }
        }
        let pool = if kind == Troops::Militia { pools.militia } else { pools.regulars };
        require!(men <= pool, MANPOWER, "The region has only {pool} men for such a regiment.");
        Ok(())
    }

    pub(super) fn raise(&self, place: PlaceIx, (kind, men, training): (Troops, u32, Option<Training>), cx: &mut Cx) {
        let Some(region) = self.region_of(place) else { return };
        self.change_manpower(region, kind == Troops::Militia, -(men as i32), cx);
        cx.emit(Event::RegimentRaised { place: self.place(place).id, kind, men, training });
        if training.is_none() {
            self.field_regiment(region, place, (kind, men, None), cx);
        }
    }

    pub(super) fn finish_training(&self, cx: &mut Cx) {
        while let Some(&recruits) = cx.state().recruits.first().filter(|it| it.ready <= cx.state().date()) {
            let Recruits { place, kind, men, training, .. } = recruits;
            cx.emit(Event::TrainingEnded {});
            let Some(region) = self.region_of(place) else { continue };
            if let Some(city) = self.cities(cx.state(), region).min_by_key(|&city| city != place) {
                self.field_regiment(region, city, (kind, men, Some(training)), cx);
            }
        }
    }

    fn field_regiment(&self, region: usize, place: PlaceIx, regiment: (Troops, u32, Option<Training>), cx: &mut Cx) {
        let ((kind, men, training), name) = (regiment, &self.place(place).name);
        let roll = Roll::new(&QUALITY, 2, 6, text!("Quality of {men} {kind} at {name}"))
            .by(Side::Us.seat())
            .modifier(-2 * i32::from(kind == Troops::Militia), "militia")
            .modifier(training.map_or(0, |it| if it == Training::Add { 2 } else { -2 }), "training");
        let quality = cx.roll(roll, |dice| {
            let row = self.parts.quality.iter().find(|row| dice.total <= row.up_to);
            let quality = row.map_or(Quality::GREEN, |row| row.quality);
            (quality, quality)
        });
        self.place_unit(
            NewUnit { side: Side::Us, kind, men, quality, source: Source::Region(region as u8) },
            place,
            cx,
        );
    }

    /// war1812.service
    pub(super) fn discharge_volunteers(&self, cx: &mut Cx) {
        let today = cx.state().date();
        let has_served = |unit: &Unit| {
            matches!(unit.kind, Troops::Volunteers | Troops::MountedVolunteers)
                && unit.raised.plus(VOLUNTEER_SEASONS) <= today
        };
        self.stand_down(has_served, cx);
    }

    /// Gives the men that it would take.
    pub(super) fn check_top_up(
        &self,
        state: &State,
        side: Side,
        unit: UnitNo,
        region: usize,
    ) -> Result<u32, Violation> {
        let is_spring = state.is_levy() && state.date().season == Season::Spring;
        require!(side == Side::Us && is_spring, TOP_UP, "Only the United States tops up, at the spring muster.");
        let (force, unit) = state.own_unit(side, unit)?;
        require!(
            matches!(unit.kind, Troops::Regulars | Troops::Light | Troops::Dragoons) && unit.men < FULL_REGIMENT,
            TOP_UP,
            "Only a regular regiment of under 1,000 men can be topped up."
        );
        require!(force.supplied, TOP_UP, "Recruits reach only a force that is in supply.");
        require!(state.regions[region].regulars > 0, MANPOWER, "The region has no men left.");
        Ok(state.regions[region].regulars.min(FULL_REGIMENT - unit.men))
    }

    pub(super) fn top_up(&self, unit: UnitNo, region: usize, men: u32, cx: &mut Cx) {
        let Ok((_, &Unit { men: from, .. })) = cx.state().find_unit(unit) else { return };
        self.change_manpower(region, false, -(men as i32), cx);
        cx.emit(Event::StrengthChanged { unit, from, to: from + men });
    }

    /// Offers the largest regiment of each kind, in each city.
    pub(super) fn list_regiments(&self, state: &State, actions: &mut Vec<Command>) {
        let largest = |pool: u32, least| SIZES.into_iter().rfind(|size| (least..=pool).contains(size));
        let is_levy = state.is_levy();
        for (region, &Manpower { regulars, militia, invaded, .. }) in state.regions.iter().enumerate() {
            if !is_levy && !invaded {
                continue;
            }
            let regulars = if is_levy { regulars } else { 0 };
            let choices = [
                (Troops::Regulars, largest(regulars, 800), None),
                (Troops::Regulars, largest(regulars, 800), Some(Training::Add)),
                (Troops::Volunteers, largest(regulars, 300), None),
                (Troops::MountedVolunteers, largest(regulars.min(400), 300).filter(|_| may_mount(state)), None),
                (Troops::Militia, largest(militia, 300), None),
            ];
            for (kind, men, training) in choices {
                let Some(men) = men else { continue };
                let places = self.cities(state, region).map(|city| self.place(city).id);
                actions.extend(places.map(|place| Command::Raise { place, kind, men, training }));
            }
        }
    }

    /// Offers each regiment the region with the most men.
    pub(super) fn list_top_ups(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        let Some(region) = (0..state.regions.len()).max_by_key(|&at| state.regions[at].regulars) else { return };
        let units = state.units().map(|(_, unit)| unit.number);
        let needy = units.filter(|&unit| self.check_top_up(state, side, unit, region).is_ok());
        extras.extend(needy.map(|unit| Command::TopUp { unit, region: self.parts.regions[region].id }));
    }
}

fn may_mount(state: &State) -> bool {
    (state.mounted_regiments + 1) * 12 <= state.volunteer_regiments + 1
}
