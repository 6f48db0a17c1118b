//! Supply lines: tracing, cutting and laying them.

use super::{
    Cx, War1812,
    command::Command,
    components::{Country, LinkKind},
    event::Event,
    force::{Force, Line},
    map::{LinkIx, PlaceIx, Set, Way},
    rules::SUPPLY_LINE,
    state::State,
    terms::*,
};
use crate::engine::{self, Id, Violation, require};

/// war1812.supply: a line's load is 2 a mile overland and 5 in wilderness, so 50 miles of one or 20 of the other.
pub const HEAVIEST_LOAD: u32 = 100;

/// What stands in one side's way. It holds for all of that side's move, during which the enemy is still.
pub struct Barriers {
    pub side: Side,
    /// Where enemy forces stand.
    pub occupied: Set,
    /// The land links that they are on.
    links: engine::Set<LinkIx, 4>,
    closed: Set,
}

impl Barriers {
    pub fn has_enemy_on(&self, link: LinkIx) -> bool {
        self.links.contains(link)
    }

    pub fn is_navigable(&self, way: &Way) -> bool {
        is_navigable(way, self.side, self.closed)
    }

    fn cuts(&self, way: &Way) -> bool {
        self.has_enemy_on(way.link) || !self.is_navigable(way)
    }
}

fn is_navigable(way: &Way, side: Side, closed: Set) -> bool {
    (way.kind != LinkKind::Ocean || side == Side::British) && way.waters.is_none_or(|waters| !closed.contains(waters))
}

fn load_per_mile(way: &Way) -> u32 {
    match way.kind {
        LinkKind::Road | LinkKind::Open => 2,
        LinkKind::Wilderness => 5,
        _ => 0,
    }
}

/// In twenty-fifths of a day: a new line grows 5 miles a day on land and 25 on water.
fn laying_time(way: &Way) -> u32 {
    u32::from(way.miles) * if way.is_water() { 1 } else { 5 }
}

impl War1812 {
    pub(super) fn barriers(&self, state: &State, side: Side) -> Barriers {
        let mut barriers =
            Barriers { side, occupied: Set::default(), links: Default::default(), closed: state.navy.closed[side] };
        for enemy in state.forces_of(side.enemy()) {
            match enemy.position.leg {
                None => barriers.occupied.set(enemy.position.place, true),
                Some(leg) => barriers.links.set(leg.link, !self.map.way(leg.link).is_water()),
            }
        }
        barriers
    }

    /// What carries the supplies of a force on this link: the waterway beside it, if there is one to use.
    pub(super) fn carrier<'a>(&'a self, way: &'a Way, side: Side, closed: Set) -> &'a Way {
        way.beside.map(|link| self.map.way(link)).filter(|water| is_navigable(water, side, closed)).unwrap_or(way)
    }

    /// The source and links of the line in use. A force at or just out of one of its side's sources draws on that.
    pub(super) fn line_of<'a>(&self, state: &State, force: &'a Force) -> Option<(PlaceIx, &'a [LinkIx])> {
        if (state.held[force.side] & self.sets.sources).contains(force.position.place) {
            return Some((force.position.place, &[]));
        }
        force.line.as_ref().map(|line| (line.source, line.path.as_slice()))
    }

    /// The load of the force's line, or `None` if it has none or it is cut.
    pub(super) fn line_load(&self, state: &State, force: &Force, barriers: &Barriers) -> Option<u32> {
        let (source, path) =
            self.line_of(state, force).filter(|&(source, _)| state.held[force.side].contains(source))?;
        self.load(state, force, source, path, barriers)
    }

    pub(super) fn load(
        &self,
        state: &State,
        force: &Force,
        source: PlaceIx,
        path: &[LinkIx],
        barriers: &Barriers,
    ) -> Option<u32> {
        let (enemy, mut at, mut load) = (state.held[force.side.enemy()], source, 0);
        let last = force
            .position
            .leg
            .map(|leg| (self.carrier(self.map.way(leg.link), force.side, barriers.closed), leg.miles));
        for way in path.iter().map(|&link| self.map.way(link)) {
            if enemy.contains(at) || barriers.occupied.contains(at) || barriers.cuts(way) {
                return None;
            }
            (at, load) = (way.other_end(at), load + load_per_mile(way) * u32::from(way.miles));
        }
        let Some((way, miles)) = last else { return Some(load) };
        // Boats carry their own stores from the place that they left.
        let is_cut = !way.is_water() && (enemy.contains(at) || barriers.occupied.contains(at));
        (!is_cut).then(|| load + load_per_mile(way) * u32::from(miles))
    }

    pub(super) fn is_in_wilderness(&self, force: &Force) -> bool {
        match force.position.leg {
            Some(leg) => self.map.way(leg.link).kind == LinkKind::Wilderness,
            None => self.place(force.position.place).country == Country::Wilderness,
        }
    }

    /// war1812.forage
    pub(super) fn forages(&self, state: &State, force: &Force) -> bool {
        let is_at_home = state.held[force.side].contains(force.position.place) && !self.is_in_wilderness(force);
        (is_at_home && force.men() <= self.parts.setup.forage_men) || force.is_all_warriors()
    }

    pub(super) fn is_supplied(&self, state: &State, force: &Force, barriers: &Barriers) -> bool {
        self.line_load(state, force, barriers).is_some_and(|load| load <= HEAVIEST_LOAD) || self.forages(state, force)
    }

    /// The open line that is quickest to lay or, if that would not feed the force, the lightest.
    pub(super) fn best_line(
        &self,
        state: &State,
        force: &Force,
        from: Option<PlaceIx>,
        barriers: &Barriers,
    ) -> Option<Line> {
        let (enemy, sources) = (state.held[force.side.enemy()], state.held[force.side] & self.sets.sources);
        let search = |load_weight: u32| {
            let cost = |at: PlaceIx, way: &Way| {
                let to = way.other_end(at);
                let is_open = !(enemy.contains(to) || barriers.occupied.contains(to) || barriers.cuts(way));
                is_open.then(|| laying_time(way) + load_weight * load_per_mile(way) * u32::from(way.miles))
            };
            let is_source = |place, _| sources.contains(place) && from.is_none_or(|from| from == place);
            let found = self.map.search(force.position.place, cost, |_| 0, is_source)?;
            Some(Line { source: found.goal, path: found.path })
        };
        let feeds = |line: &Line| self.line_feeds(state, force, line, barriers);
        let quickest = search(0)?;
        Some(if feeds(&quickest) { quickest } else { search(100).filter(feeds).unwrap_or(quickest) })
    }

    pub(super) fn line_feeds(&self, state: &State, force: &Force, line: &Line, barriers: &Barriers) -> bool {
        self.load(state, force, line.source, &line.path, barriers).is_some_and(|load| load <= HEAVIEST_LOAD)
    }

    pub(super) fn laying_days(&self, line: &Line) -> u32 {
        line.path.iter().map(|&link| laying_time(self.map.way(link))).sum::<u32>().div_ceil(25)
    }

    /// Gives the line that would be laid.
    pub(super) fn check_lay_line(&self, state: &State, force: &Force, source: Option<Id>) -> Result<Line, Violation> {
        state.require_stage(Stage::Orders)?;
        let source = source.map(|id| self.find_place(id)).transpose()?;
        let sources = state.held[force.side] & self.sets.sources;
        require!(
            source.is_none_or(|place| sources.contains(place)),
            SUPPLY_LINE,
            "A line starts at a supply city that you hold."
        );
        require!(
            !sources.contains(force.position.place),
            SUPPLY_LINE,
            "The force draws on the supply city that it last reached."
        );
        let Some(line) = self.best_line(state, force, source, &self.barriers(state, force.side)) else {
            return Err(
                SUPPLY_LINE.refuse(format_args!("The enemy bars every route. Clear one, or name another source."))
            );
        };
        let is_known =
            force.line.as_ref() == Some(&line) || force.new_line.as_ref().is_some_and(|(new, _)| *new == line);
        require!(!is_known, SUPPLY_LINE, "That line is declared already.");
        Ok(line)
    }

    pub(super) fn lay_line(&self, force: ForceNo, line: Line, cx: &mut Cx) {
        let ready = Some(cx.state().month.first_day().plus(self.laying_days(&line)));
        cx.emit(Event::LineDeclared { force, source: self.place(line.source).id, links: line.path, ready });
    }

    /// A force that is put on the map has its line at once.
    pub(super) fn grant_line(&self, number: ForceNo, cx: &mut Cx) -> Option<()> {
        let (state, force) = (cx.state(), cx.state().force(number)?);
        let line = self.best_line(state, force, None, &self.barriers(state, force.side))?;
        cx.emit(Event::LineDeclared {
            force: number,
            source: self.place(line.source).id,
            links: line.path,
            ready: None,
        });
        Some(())
    }

    pub(super) fn list_lines(&self, state: &State, side: Side, extras: &mut Vec<Command>) {
        let barriers = self.barriers(state, side);
        for force in state.forces_of(side) {
            let is_sound = self.line_load(state, force, &barriers).is_some_and(|load| load <= HEAVIEST_LOAD);
            if let Some(Ok(line)) = (!is_sound).then(|| self.check_lay_line(state, force, None)) {
                let source =
                    Some(self.place(line.source).id).filter(|&id| self.check_lay_line(state, force, Some(id)).is_ok());
                extras.push(Command::LayLine { force: force.number, source });
            }
        }
    }
}
