//! A path as a run of points, each with the ground that it may lie on.

use std::ops::RangeInclusive;

use crate::{
    engine::{Form, board::Point},
    games::skirmish::{
        model::{Path, State},
        play::Leeway,
        scenario::{Inches, Leg, Man, Skirmish, distance_squared, oval, path_length, square},
    },
};

/// As the commands' schema has it. A contact's last leg is to the opponent.
const MOST_LEGS: usize = 16;
/// A longer reach is searched on a coarser grid, with about this many lines each way from the man.
const SEARCH_LINES: i32 = 100;
/// Far off any table, yet near enough for distances to be squared.
const FARTHEST: i32 = 1_000_000;

/// What a path is for.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub man: Man,
    pub allowance: i32,
    /// Where it must end, for a contact. Such a path need not keep off the enemy.
    pub opponent: Option<Point>,
}

/// The next leg of a path that is legal so far.
struct NextLeg<'a> {
    rules: &'a Skirmish,
    course: Course,
    start: Point,
    so_far: &'a [Point],
    /// Its length is what is left of the allowance, rounded up.
    leeway: Leeway,
}

impl Skirmish {
    /// Keeps each drafted point that is legal after those before it, and moves any other to the nearest that is.
    pub(super) fn ask_path(&self, state: &State, course: Course, drafted: &[Point], form: &mut Form) -> Path {
        let (start, is_contact) = (state.men[course.man].at, course.opponent.is_some());
        let mut path = Path::new();
        for at in 0..MOST_LEGS - usize::from(is_contact) {
            let (from, left) = (*path.last().unwrap_or(&start), course.allowance - path_length(start, &path));
            let leeway = self.leeway_from(state, course.man, from, left + i32::from(at > 0));
            let next = NextLeg { rules: self, course, start, so_far: &path, leeway };
            let settled = drafted.get(at).map(|&wanted| (wanted, next.nearest(wanted)));
            let is_needed = at == 0 && !is_contact;
            let chosen = settled.filter(|&(wanted, to)| is_needed || to == wanted || to != from).map(|(_, to)| to);
            if chosen.is_none() && left == 0 {
                break;
            }
            let (member, label) = match (is_contact, at) {
                (false, 0) => ("path", format!("Where to (up to {})", Inches(left))),
                (false, _) => ("path", format!("Then on to ({} left)", Inches(left))),
                (true, 0) => ("via", format!("By way of ({} in all)", Inches(left))),
                (true, _) => ("via", format!("Then by way of ({} left)", Inches(left))),
            };
            let question = form.ask(format_args!("/{member}/{at}"), label);
            match chosen {
                Some(to) if is_needed => question.point(to, vec![next.area()]),
                _ => question.point_or_none(chosen, vec![next.area()]),
            }
            let Some(to) = chosen else { break };
            path.push(to);
        }
        path
    }
}

impl NextLeg<'_> {
    fn area(&self) -> Vec<Point> {
        match self.course.opponent {
            Some(opponent) => self.rules.table.trim(oval(self.leeway.from, opponent, self.leeway.length)),
            None => self.rules.outline_of_reach(&self.leeway),
        }
    }

    /// A bent path is slow to measure, so that comes last.
    fn allows(&self, to: Point) -> bool {
        let Course { allowance, opponent, .. } = self.course;
        let at_least = |one, other| distance_squared(one, other).isqrt() as i32;
        let is_in_reach = || match opponent {
            Some(opponent) => at_least(self.leeway.from, to) + at_least(to, opponent) <= self.leeway.length,
            None => self.leeway.can_reach(to),
        };
        let whole = || Path::from_iter(self.so_far.iter().copied().chain([to]).chain(opponent));
        self.rules.table.contains(to) && is_in_reach() && path_length(self.start, &whole()) <= allowance
    }

    /// It starts from as far as he can go straight toward the point, and tries only what would be nearer.
    fn nearest(&self, wanted: Point) -> Point {
        if self.allows(wanted) {
            return wanted;
        }
        let wanted = Point { x: wanted.x.clamp(-FARTHEST, FARTHEST), y: wanted.y.clamp(-FARTHEST, FARTHEST) };
        let Leeway { from, length, .. } = self.leeway;
        let straight = Leg { from, to: self.rules.table.clamp(wanted) };
        let mut best = straight.last_clear_point(|part| self.allows(part.to));
        let stride = (length / SEARCH_LINES).max(1) as usize;
        for y in (from.y - length..=from.y + length).step_by(stride) {
            let (near, nearer) = (chord(from, square(length), y), chord(wanted, distance_squared(wanted, best), y));
            for x in (*near.start().max(nearer.start())..=*near.end().min(nearer.end())).step_by(stride) {
                let to = Point { x, y };
                if distance_squared(wanted, to) < distance_squared(wanted, best) && self.allows(to) {
                    best = to;
                }
            }
        }
        best
    }
}

/// The points of a row that lie in a disc. A row that misses it gives only its nearest.
fn chord(centre: Point, radius_squared: i64, y: i32) -> RangeInclusive<i32> {
    let half = (radius_squared - square(y - centre.y)).max(0).isqrt() as i32;
    centre.x - half..=centre.x + half
}
