//! The men that each American region gives (Table I).

use super::placing::NewUnit;
use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Event, Manpower, Source, State},
        rulebook::MANPOWER,
        scenario::{FIRST_YEAR, Place, Places, Quality, Region, Side, Troops, War1812},
    },
};

const DRAWS_IN_1812: u32 = 2;
const DRAWS_LATER: u32 = 1;
/// war1812.invasion
const DRAWS_ON_INVASION: u32 = 2;
/// war1812.free_battery
const MEN_FOR_A_BATTERY: u32 = 1_000;

const IN_1812: i32 = 2;
const IN_1813: i32 = 1;
const NATIVE_ALLIES_USED: i32 = 1;
const RAIDED: i32 = 1;
const OCCUPIED: i32 = -2;
const PARTLY_HELD: i32 = -1;

/// A region's two kinds of manpower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pool {
    /// For regulars and volunteers.
    Recruits,
    Militia,
}

impl Manpower {
    pub(super) fn men_in(&self, pool: Pool) -> u32 {
        match pool {
            Pool::Recruits => self.recruits,
            Pool::Militia => self.militia,
        }
    }
}

impl War1812 {
    /// The supply cities of a region that the United States holds.
    pub fn cities(&self, state: &State, region: Region) -> Places {
        self.sets.regions[region] & self.sets.sources & state.held[Side::Us]
    }

    pub(super) fn resolve_manpower(&self, cx: &mut Resolution<Self>) {
        let draws = if cx.state().date().year == FIRST_YEAR { DRAWS_IN_1812 } else { DRAWS_LATER };
        for region in self.regions.indexes() {
            for pool in [Pool::Recruits, Pool::Militia] {
                (0..draws).for_each(|_| self.resolve_draw(region, pool, cx));
            }
        }
    }

    /// The British have entered an American place. Its region's militia come out, once a year.
    pub(super) fn resolve_invasion(&self, place: Place, cx: &mut Resolution<Self>) {
        if let Some(region) = self.region_of[place]
            && !cx.state().regions[region].is_invaded
        {
            cx.emit(Event::RegionInvaded { region: self.regions.id(region) });
            (0..DRAWS_ON_INVASION).for_each(|_| self.resolve_draw(region, Pool::Militia, cx));
        }
    }

    pub fn resolve_draw(&self, region: Region, pool: Pool, cx: &mut Resolution<Self>) {
        let men = self.roll_manpower(region, pool, cx);
        self.resolve_pool_change(region, pool, men as i32, cx);
        if (pool == Pool::Recruits || self.revision.gives_militia_batteries())
            && men >= MEN_FOR_A_BATTERY
            && let Some(city) = self.cities(cx.state(), region).first()
        {
            let battery = NewUnit {
                side: Side::Us,
                kind: Troops::Artillery,
                men: self.setup.battery_men,
                quality: Quality::GREEN,
                source: Source::Region(region),
            };
            self.resolve_placing(battery, city, cx);
        }
    }

    fn roll_manpower(&self, region: Region, pool: Pool, cx: &mut Resolution<Self>) -> u32 {
        let (state, table, places) = (cx.state(), &self.regions[region], self.sets.regions[region]);
        let (lines, what) = match pool {
            Pool::Recruits => (table.regulars, "Recruits"),
            Pool::Militia => (table.militia, "Militia"),
        };
        let for_the_year = match state.date().year {
            1812 => IN_1812,
            1813 => IN_1813,
            _ => 0,
        };
        let is_occupied = (places & self.sets.sources).is_within(state.held[Side::British]);
        let is_partly_held = !is_occupied && places.meets(state.held[Side::British]);
        let roll = Roll::new(&MANPOWER, 1, 6, text!("{what} of {}", table.name))
            .by(Side::Us.seat())
            .modifier(for_the_year, "early in the war")
            .modifier_if(state.has_britain_used_warriors, NATIVE_ALLIES_USED, "Britain has used Native allies")
            .modifier_if(state.regions[region].was_ever_raided, RAIDED, "raided")
            .modifier_if(is_occupied, OCCUPIED, "occupied")
            .modifier_if(is_partly_held, PARTLY_HELD, "partly held");
        cx.roll(roll, |die| {
            let (line, men) = match die.total {
                ..=2 => ('A', lines.a),
                3 | 4 => ('B', lines.b),
                5.. => ('C', lines.c),
            };
            (men, text!("line {line}, {men} men"))
        })
    }

    pub(super) fn resolve_pool_change(&self, region: Region, pool: Pool, men: i32, cx: &mut Resolution<Self>) {
        let Manpower { recruits: mut regulars, mut militia, .. } = cx.state().regions[region];
        let changed = match pool {
            Pool::Recruits => &mut regulars,
            Pool::Militia => &mut militia,
        };
        *changed = changed.checked_add_signed(men).expect("a pool gives only the men that it has");
        cx.emit(Event::ManpowerChanged { region: self.regions.id(region), regulars, militia });
    }
}
