//! A command holds points in its game's own units, and a frontend knows only those of `/board`.

use std::cell::OnceCell;

use serde_json::{Value, json};

use super::answer::Composition;
use crate::{
    drawing::Drawn,
    engine::{
        Seats,
        board::{Layout, Point, Stop},
        form::{Field, Input},
    },
    referee::{judging::Position, read::page_of},
};

/// It lays the board out only if there is a point to convert.
pub struct Points<'a> {
    position: &'a Position,
    viewer: Seats,
    page: OnceCell<Drawn>,
}

impl<'a> Points<'a> {
    pub fn of(position: &'a Position, viewer: Seats) -> Self {
        Self { position, viewer, page: OnceCell::new() }
    }

    fn page(&self) -> &Drawn {
        self.page.get_or_init(|| page_of(self.position, self.viewer))
    }

    /// The game's own point for one in drawing units. `None` if the value is no point of an open table.
    pub fn take_off_the_page(&self, value: &Value) -> Option<Point> {
        let point = point_in(value).filter(|_| self.page().layout == Layout::Table)?;
        Some(self.page().unproject(point))
    }

    pub fn put_on_the_page(&self, composition: &mut Composition) {
        let project = |point: &mut Point| *point = self.page().project(*point);
        for stop in &mut composition.route {
            if let Stop::Point(point) = stop {
                project(point);
            }
        }
        for field in &mut composition.fields {
            if let Input::Point { area } = &mut field.input {
                area.iter_mut().flatten().for_each(project);
                field.value = json!(point_in(&field.value).map(|point| self.page().project(point)));
            }
        }
    }
}

/// Whether a point is in the rectangle around a field's area, give or take rounding. Both are in the game's own units.
pub fn is_near_the_area(field: &Field, point: Point) -> bool {
    const ROUNDING: i32 = 2;
    let Input::Point { area } = &field.input else { return false };
    let is_spanned = |along: fn(&Point) -> i32| {
        let (corners, at) = (|| area.iter().flatten().map(along), along(&point));
        corners().any(|corner| corner - ROUNDING <= at) && corners().any(|corner| at <= corner + ROUNDING)
    };
    is_spanned(|point| point.x) && is_spanned(|point| point.y)
}

/// A click can fall between whole units.
fn point_in(value: &Value) -> Option<Point> {
    let coordinate = |name: &str| Some(value.get(name)?.as_f64()?.round() as i32);
    Some(Point { x: coordinate("x")?, y: coordinate("y")? })
}
