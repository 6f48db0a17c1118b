//! The view of forces, their units and their commanders.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    engine::Id,
    games::war1812::{
        model::{Aim, Commander, CommanderNo, Force, ForceNo, Order, State, Unit, UnitNo},
        play::Trace,
        scenario::{Day, Link, Quality, Service, Side, Troops, War1812},
    },
};

/// A force. `place` is where it is or last was, and `boats` the day by which it has them.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::ForceView)]
pub struct ForceView {
    pub id: ForceNo,
    /// Its name in the record, which may be only a number.
    pub name: String,
    /// Its name for display.
    pub title: String,
    pub side: Side,
    pub place: Id,
    pub march: Option<MarchView>,
    /// Its strength.
    pub men: u32,
    pub commander: Option<CommanderNo>,
    pub order: Order,
    /// Whether it can go on without an initiative check.
    pub moving: bool,
    pub boats: Option<Day>,
    /// Whether it was in supply when last checked.
    pub supplied: bool,
    /// The weeks that it has gone without.
    pub hungry_weeks: u8,
    pub line: Option<LineView>,
    pub new_line: Option<LineView>,
    /// The days that an order sent now would take.
    pub courier_days: u32,
    /// Its units.
    pub units: Vec<UnitView>,
}

/// Where a force is between two places.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::MarchView)]
pub struct MarchView {
    /// The link's position in the scenario's list.
    #[schema(value_type = u8)]
    pub link: Link,
    /// Its distance from the place that it last reached, or in a retreat, the miles still to go to its refuge.
    pub miles: u16,
    pub toward: Id,
}

/// A supply line. One being laid has the day when it is `ready`.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::LineView)]
pub struct LineView {
    /// Its places, from the source on.
    pub places: Vec<Id>,
    /// 2 for each mile overland and 5 in wilderness. It feeds the force up to 100. Null if it is cut.
    pub load: Option<u32>,
    pub ready: Option<Day>,
}

/// A unit.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::UnitView)]
pub struct UnitView {
    pub id: UnitNo,
    /// Its name in the record, which may be only a number.
    pub name: String,
    /// Its name for display.
    pub title: String,
    pub kind: Troops,
    /// Its strength.
    pub men: u32,
    pub quality: Quality,
    /// Whether it takes losses from want of supply first.
    pub bears_losses: bool,
}

/// A commander. He is with `force` or on `waters`, or on his way there until `arrives`.
#[derive(Serialize, ToSchema)]
#[schema(as = war1812::CommanderView)]
pub struct CommanderView {
    pub id: CommanderNo,
    /// His name in the record, which may be only a number.
    pub name: String,
    /// His name for display.
    pub title: String,
    pub side: Side,
    pub service: Service,
    /// His rank.
    pub rank: u8,
    /// His rating.
    pub initiative: u8,
    pub force: Option<ForceNo>,
    pub waters: Option<Id>,
    pub arrives: Option<Day>,
    /// Whether he has been killed or captured.
    pub lost: bool,
}

impl War1812 {
    pub(super) fn force_view(&self, state: &State, force: &Force) -> ForceView {
        let barriers = self.barriers(state, force.side);
        let line_view = |line: Trace<'_>, ready| LineView {
            places: self.places.ids(self.map.stops(line.source, line.path)),
            load: self.load(state, force, line, &barriers),
            ready,
        };
        let toward = self.places.id(force.position.heading(&self.map));
        let Aim { objective, task, may_use_boats } = force.aim;
        ForceView {
            id: force.number,
            name: format!("{} force {}", force.side.adjective(), force.number),
            title: self.force_title(force),
            side: force.side,
            place: self.places.id(force.position.place),
            march: force.position.leg.map(|it| MarchView { link: it.link, miles: it.miles, toward }),
            men: force.men(),
            commander: state.leader(force).map(|leader| leader.number),
            order: Order { objective: self.places.id(objective), task, boats: may_use_boats },
            moving: force.is_moving,
            boats: force.boats,
            supplied: force.is_supplied,
            hungry_weeks: force.hungry_weeks,
            line: self.line_in_use(state, force).map(|line| line_view(line, None)),
            new_line: force.new_line.as_ref().map(|it| line_view(it.line.trace(), Some(it.ready))),
            courier_days: self.courier_days(state, force),
            units: force.units.iter().map(|&unit| self.unit_view(unit)).collect(),
        }
    }

    fn unit_view(&self, unit: Unit) -> UnitView {
        let Unit { number, kind, men, quality, bears_losses, .. } = unit;
        let (name, title) = (self.unit_name(unit).to_string(), self.unit_title(&unit));
        UnitView { id: number, name, title, kind, men, quality, bears_losses }
    }

    pub(super) fn commander_view(&self, state: &State, commander: Commander) -> CommanderView {
        CommanderView {
            id: commander.number,
            name: self.commander_name(commander).to_string(),
            title: self.commander_title(state, &commander),
            side: commander.side,
            service: commander.service,
            rank: commander.rank,
            initiative: commander.initiative,
            force: commander.post.force(),
            waters: self.waters_of(commander.post),
            arrives: commander.arrives,
            lost: commander.is_lost,
        }
    }
}
