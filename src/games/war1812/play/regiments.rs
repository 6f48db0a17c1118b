//! Forming American regiments from manpower: raising, training, topping up and discharging them.

use super::{manpower::Pool, placing::NewUnit};
use crate::{
    engine::{Resolution, Roll, Violation, bands, require, text},
    games::war1812::{
        model::{Command, Event, Force, Recruits, Source, State, Training, Unit, UnitNo},
        rulebook::{MANPOWER, MOUNTED, QUALITY, REGIMENTS, SEASON, TOP_UP, TRAINING},
        scenario::{Place, Region, Season, Side, Troops, War1812},
    },
};

const FULL_REGIMENT: u32 = 1_000;
pub const SIZES: [u32; 7] = [300, 400, 500, 600, 700, 800, FULL_REGIMENT];
const FEWEST_REGULARS: u32 = 800;
const MOST_MOUNTED: u32 = 400;
const VOLUNTEER_REGIMENTS_PER_MOUNTED: u32 = 12;
/// war1812.service
pub const VOLUNTEER_SEASONS: i16 = 3;
const MILITIA_QUALITY: i32 = -2;
const TRAINED_QUALITY: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Regiment {
    pub kind: Troops,
    pub men: u32,
    pub training: Option<Training>,
}

/// A new regiment that the rules allow.
pub struct Raise {
    regiment: Regiment,
    place: Place,
    region: Region,
    pool: Pool,
}

/// A top-up that the rules allow.
pub struct TopUp {
    unit: Unit,
    region: Region,
    pub recruits: u32,
}

impl War1812 {
    /// Offers the largest regiment of each kind, in each city.
    pub(super) fn list_regiments(&self, state: &State, actions: &mut Vec<Command>) {
        let is_levy = state.is_levy();
        for (region, manpower) in state.regions.iter().filter(|(_, it)| is_levy || it.is_invaded) {
            let cities = self.cities(state, region);
            let mut offer = |kind, most_men: u32, training| {
                let fewest = if kind == Troops::Regulars { FEWEST_REGULARS } else { 0 };
                if let Some(men) = SIZES.into_iter().rfind(|men| (fewest..=most_men).contains(men)) {
                    for city in cities.iter() {
                        actions.push(Command::Raise { place: self.places.id(city), kind, men, training });
                    }
                }
            };
            if is_levy {
                offer(Troops::Regulars, manpower.recruits, None);
                offer(Troops::Regulars, manpower.recruits, Some(Training::Add));
                offer(Troops::Volunteers, manpower.recruits, None);
                if can_mount_another(state) {
                    offer(Troops::MountedVolunteers, manpower.recruits.min(MOST_MOUNTED), None);
                }
            }
            offer(Troops::Militia, manpower.militia, None);
        }
    }

    pub(super) fn check_raise(
        &self,
        state: &State,
        side: Side,
        place: Place,
        regiment: Regiment,
    ) -> Result<Raise, Violation> {
        require!(side == Side::Us, REGIMENTS, "Only the United States raises regiments.");
        let region = self.region_of[place].filter(|_| state.held[side].contains(place));
        let not_held = || REGIMENTS.refuse(format_args!("Name a place that you hold in a recruiting region."));
        let region = region.ok_or_else(not_held)?;
        let manpower = state.regions[region];
        let pool = if regiment.kind == Troops::Militia { Pool::Militia } else { Pool::Recruits };

        // war1812.invasion: militia then form at any time, anywhere in the region.
        if !(pool == Pool::Militia && manpower.is_invaded) {
            let (is_levy, is_city) = (state.is_levy(), self.sets.sources.contains(place));
            require!(is_levy, SEASON, "Regiments are raised at the spring and summer musters.");
            require!(is_city, REGIMENTS, "A regiment is raised in a supply city of its region.");
        }
        check_regiment(state, regiment)?;
        let men = manpower.men_in(pool);
        require!(regiment.men <= men, MANPOWER, "The region has only {men} men for such a regiment.");
        Ok(Raise { regiment, place, region, pool })
    }

    pub(super) fn resolve_raise(&self, raise: Raise, cx: &mut Resolution<Self>) {
        let Raise { regiment, place, region, pool } = raise;
        let Regiment { kind, men, training } = regiment;
        self.resolve_pool_change(region, pool, -(men as i32), cx);
        cx.emit(Event::RegimentRaised { place: self.places.id(place), kind, men, training });
        if training.is_none() {
            self.resolve_fielding(regiment, region, place, cx);
        }
    }

    /// Trained regiments come out where they were raised, or else in any city of their region. If
    /// none is left, they are lost.
    pub fn resolve_training(&self, cx: &mut Resolution<Self>) {
        let today = cx.state().date();
        while let Some(&recruits) = cx.state().recruits.first().filter(|it| it.ready <= today) {
            let Recruits { place, region, kind, men, training, .. } = recruits;
            cx.emit(Event::TrainingEnded {});
            let cities = self.cities(cx.state(), region);
            if let Some(city) = if cities.contains(place) { Some(place) } else { cities.first() } {
                let regiment = Regiment { kind, men, training: Some(training) };
                self.resolve_fielding(regiment, region, city, cx);
            }
        }
    }

    /// A regiment rolls for its quality (Table II), and takes the field.
    fn resolve_fielding(&self, regiment: Regiment, region: Region, place: Place, cx: &mut Resolution<Self>) {
        let (Regiment { kind, men, training }, name) = (regiment, &self.places[place].name);
        let for_training = match training {
            Some(Training::Add) => TRAINED_QUALITY,
            Some(Training::Subtract) => -TRAINED_QUALITY,
            None => 0,
        };
        let roll = Roll::new(&QUALITY, 2, 6, text!("Quality of {men} {kind} at {name}"))
            .by(Side::Us.seat())
            .modifier_if(kind == Troops::Militia, MILITIA_QUALITY, "militia")
            .modifier(for_training, "training");
        let quality = cx.roll(roll, |dice| {
            let quality = bands::up_to(&self.quality, dice.total, |row| row.up_to).quality;
            (quality, quality)
        });
        let unit = NewUnit { side: Side::Us, kind, men, quality, source: Source::Region(region) };
        self.resolve_placing(unit, place, cx);
    }

    pub fn resolve_discharges(&self, cx: &mut Resolution<Self>) {
        let today = cx.state().date();
        let has_served = |unit: &Unit| unit.raised.plus(VOLUNTEER_SEASONS) <= today;
        self.resolve_standing_down(|unit| unit.kind.is_volunteer() && has_served(unit), cx);
    }

    /// Offers each regiment the region with the most men.
    pub(super) fn list_top_ups(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        let Some(region) = state.region_with_most_recruits() else {
            return;
        };
        for unit in state.forces_of(side).flat_map(|force| &force.units) {
            if self.check_top_up(state, side, unit.number, region).is_ok() {
                extras.push(Command::TopUp { unit: unit.number, region: self.regions.id(region) });
            }
        }
    }

    pub fn check_top_up(&self, state: &State, side: Side, unit: UnitNo, region: Region) -> Result<TopUp, Violation> {
        require!(
            side == Side::Us && state.is_levy() && state.date().season == Season::Spring,
            TOP_UP,
            "Only the United States tops up, at the spring muster."
        );
        let (&Force { is_supplied, .. }, &unit) = state.find_own_unit(side, unit)?;
        let has_room = unit.kind.is_regular() && unit.men < FULL_REGIMENT;
        require!(has_room, TOP_UP, "Only a regular regiment of under 1,000 men can be topped up.");
        require!(is_supplied, TOP_UP, "Recruits reach only a force that is in supply.");
        let recruits = state.regions[region].recruits;
        require!(recruits > 0, MANPOWER, "The region has no men left.");
        Ok(TopUp { unit, region, recruits: recruits.min(FULL_REGIMENT - unit.men) })
    }

    pub(super) fn resolve_top_up(&self, top_up: TopUp, cx: &mut Resolution<Self>) {
        let TopUp { unit: Unit { number, men, .. }, region, recruits } = top_up;
        self.resolve_pool_change(region, Pool::Recruits, -(recruits as i32), cx);
        cx.emit(Event::StrengthChanged { unit: number, from: men, to: men + recruits });
    }
}

impl State {
    /// `None` in a scenario with no regions.
    pub fn region_with_most_recruits(&self) -> Option<Region> {
        self.regions.indexes().max_by_key(|&region| self.regions[region].recruits)
    }
}

fn check_regiment(state: &State, Regiment { kind, men, training }: Regiment) -> Result<(), Violation> {
    let is_a_size = SIZES.contains(&men);
    require!(is_a_size, REGIMENTS, "A regiment has 300, 400, 500, 600, 700, 800 or 1,000 men.");
    match kind {
        Troops::Regulars => {
            let are_enough = men >= FEWEST_REGULARS;
            require!(are_enough, REGIMENTS, "A regular regiment needs 800 or 1,000 men.");
        }
        Troops::Volunteers => {}
        Troops::MountedVolunteers => {
            require!(men <= MOST_MOUNTED, MOUNTED, "A mounted regiment has at most 400 men.");
            let can_mount = can_mount_another(state);
            require!(can_mount, MOUNTED, "Only one volunteer regiment in twelve may be mounted.");
        }
        Troops::Militia => {
            require!(training.is_none(), TRAINING, "Militia do not train.");
        }
        Troops::Light | Troops::Dragoons | Troops::Warriors | Troops::Artillery => {
            let detail = format_args!("Raise regulars, volunteers, mounted volunteers or militia.");
            return Err(REGIMENTS.refuse(detail));
        }
    }
    Ok(())
}

/// The new regiment counts among the twelve.
fn can_mount_another(state: &State) -> bool {
    let (mounted, volunteers) = (state.mounted_regiments + 1, state.volunteer_regiments + 1);
    mounted * VOLUNTEER_REGIMENTS_PER_MOUNTED <= volunteers
}
