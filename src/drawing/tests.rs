//! Tests of layout, and sample boards for the picture's tests too.

use super::{
    Drawn,
    geometry::{Rect, Spot, area, encloses},
    lay_out,
    overlays::OverlayShape,
    spreading::SPACING,
};
use crate::engine::{
    Id,
    board::*,
    overlay::{Extent, Overlay, OverlayKind},
};

pub const SIDES: [(&str, &str); 2] = [("north", "The North"), ("south", "The South")];

pub fn board(layout: Layout, places: Vec<Place>, pieces: Vec<Piece>) -> Board {
    Board {
        layout,
        caption: "Spring".into(),
        areas: vec![],
        places,
        links: vec![],
        pieces,
        tracks: vec![],
        overlays: vec![],
    }
}

pub fn place(id: &str, x: i32, y: i32) -> Place {
    let (kind, terrain, point) = (PlaceKind::Town, Terrain::Clear, Point { x, y });
    Place {
        id: Id::new(id),
        name: id.into(),
        point,
        kind,
        terrain,
        owner: None,
        value: None,
        marks: vec![],
        facts: vec![],
    }
}

pub fn piece(id: &str, place: Option<&str>) -> Piece {
    let (kind, place, point) = (PieceKind::Regulars, place.map(Id::new), Point::default());
    Piece {
        id: Id::new(id),
        name: id.into(),
        seat: "north",
        kind,
        place,
        point,
        strength: Some(3),
        marks: vec![],
        facts: vec![],
    }
}

/// Five posts within a day's walk, on a map six hundred miles wide.
pub fn frontier() -> Board {
    let places = vec![
        place("detroit", -83_100, 42_380),
        place("quebec", -71_300, 46_850),
        place("fort_george", -79_080, 43_230),
        place("fort_niagara", -79_030, 43_240),
        place("queenston", -79_080, 43_160),
        place("lewiston", -79_020, 43_170),
        place("beaver_dams", -79_190, 43_120),
        place("mid_ontario", -77_800, 43_650),
    ];
    board(Layout::Map, places, vec![piece("foot", Some("queenston"))])
}

/// Five rows of five, each named for its row and column.
pub fn hexes() -> Board {
    let hex = |row: i32, column: i32| Place {
        name: String::new(),
        kind: PlaceKind::Point,
        ..place(&format!("h{row}{column}"), 100 * column + 50 * (row % 2), -87 * row)
    };
    board(Layout::PointedHexes, (0..25).map(|index| hex(index / 5, index % 5)).collect(), vec![])
}

fn bare_table(width: i32, depth: i32) -> Board {
    let points = [(0, 0), (width, 0), (width, depth), (0, depth)].map(|(x, y)| Point { x, y }).into();
    let top = Area { id: None, name: None, terrain: Terrain::Clear, shape: Shape::Polygon { points } };
    Board { areas: vec![top], ..board(Layout::Table, vec![], vec![]) }
}

fn overlaid(board: Board, extent: Extent) -> Drawn {
    lay_out(Board { overlays: vec![Overlay::new(OverlayKind::Area, "sample", extent)], ..board }, SIDES)
}

/// The places within each outline that is drawn round these.
fn enclosed(board: Board, members: &str) -> Vec<String> {
    let drawn = overlaid(board, Extent::Around(members.split(' ').map(Id::new).collect()));
    let within = |outline: &[Point]| {
        let places = drawn.places.iter().filter(|place| encloses(outline, place.point.into()));
        places.map(|place| place.id.as_str()).collect::<Vec<_>>().join(" ")
    };
    drawn.overlays.iter().map(|overlay| within(&overlay.points)).collect()
}

fn point_of(drawn: &Drawn, id: &str) -> Point {
    drawn.place_points()[&Id::new(id)]
}

pub fn water_at(drawn: &Drawn, point: Point) -> Option<&str> {
    let holds = |area: &&Area| match &area.shape {
        Shape::Polygon { points } => encloses(points, point.into()),
        _ => false,
    };
    drawn.areas.iter().find(holds).map(|area| area.name.as_deref().unwrap_or("unnamed"))
}

#[test]
fn crowded_places_are_parted_and_keep_their_bearings() {
    let drawn = lay_out(frontier(), SIDES);
    for (index, one) in drawn.places.iter().enumerate() {
        for other in &drawn.places[..index] {
            let distance = (Spot::from(one.point) - other.point.into()).length();
            assert!(distance > SPACING - 2.0, "{} is {distance} from {}", one.id, other.id);
        }
    }
    assert!(point_of(&drawn, "fort_george").x < point_of(&drawn, "fort_niagara").x);
    assert!(point_of(&drawn, "fort_george").y < point_of(&drawn, "queenston").y);
}

#[test]
fn a_town_just_offshore_is_landed_but_a_ship_point_is_not() {
    for (kind, expected) in [(PlaceKind::Town, None), (PlaceKind::Water, Some("Lake Ontario"))] {
        let drawn =
            lay_out(board(Layout::Map, vec![Place { kind, ..place("harbour", -79_040, 43_310) }], vec![]), SIDES);
        assert_eq!(water_at(&drawn, drawn.places[0].point), expected);
    }
}

#[test]
fn shores_move_with_the_places() {
    let drawn = lay_out(frontier(), SIDES);
    for place in &drawn.places {
        let expected = (place.name == "mid_ontario").then_some("Lake Ontario");
        assert_eq!(water_at(&drawn, place.point), expected, "{}", place.id);
    }
}

#[test]
fn a_far_island_is_drawn_nearer_than_it_is() {
    let mut places: Vec<Place> =
        (0..20).map(|step| place(&format!("p{step}"), -90_000 + 1000 * step, 35_000)).collect();
    places.push(place("island", -61_000, 35_000));
    let drawn = lay_out(board(Layout::Map, places, vec![]), SIDES);
    let [first, last, island] = ["p0", "p19", "island"].map(|id| f64::from(point_of(&drawn, id).x));
    let degrees = (island - last) / (last - first) * 19.0;
    assert!((degrees - 4.0).abs() < 0.1, "ten degrees are drawn as {degrees}");
}

#[test]
fn places_on_one_point_are_parted() {
    let drawn =
        lay_out(board(Layout::Map, vec![place("a", -79_000, 43_000), place("b", -79_000, 43_000)], vec![]), SIDES);
    assert!((Spot::from(point_of(&drawn, "a")) - point_of(&drawn, "b").into()).length() > SPACING - 2.0);
}

#[test]
fn a_map_of_somewhere_else_has_no_geography() {
    assert_eq!(lay_out(board(Layout::Map, vec![place("waterloo", 4_400, 50_700)], vec![]), SIDES).areas, []);
}

#[test]
fn pieces_and_projected_points_land_on_their_places() {
    let drawn = lay_out(frontier(), SIDES);
    assert_eq!(drawn.pieces[0].point, point_of(&drawn, "queenston"));
    for (given, laid_out) in frontier().places.iter().zip(&drawn.places) {
        assert_eq!(drawn.project(given.point), laid_out.point);
    }
}

#[test]
fn a_table_is_scaled_evenly_with_north_at_the_top() {
    let mut table =
        board(Layout::Table, vec![], vec![Piece { point: Point { x: 100, y: 300 }, ..piece("scout", None) }]);
    let area = |shape| Area { id: None, name: None, terrain: Terrain::Clear, shape };
    let points = [(0, 0), (600, 0), (600, 400), (0, 400)].map(|(x, y)| Point { x, y }).into();
    table.areas = vec![area(Shape::Polygon { points }), area(Shape::Circle { centre: Point::default(), radius: 50 })];
    let drawn = lay_out(table, SIDES);
    assert_eq!((drawn.width, drawn.height), (1556, 1056));
    assert_eq!(drawn.pieces[0].point, Point { x: 278, y: 278 });
    assert_eq!(drawn.areas[1].shape, Shape::Circle { centre: Point { x: 28, y: 1028 }, radius: 125 });
}

#[test]
fn neighbouring_hexes_touch() {
    let drawn = lay_out(board(Layout::PointedHexes, vec![place("a", 0, 0), place("b", 100, 0)], vec![]), SIDES);
    let apart = f64::from(point_of(&drawn, "b").x - point_of(&drawn, "a").x);
    assert!((apart - f64::from(drawn.hex_radius.unwrap()) * 3_f64.sqrt()).abs() < 1.0);
}

#[test]
fn a_point_of_a_table_is_found_again_from_where_it_is_drawn() {
    // The last two are drawn at a scale of exactly one, and the last is padded by half a unit.
    for (width, depth) in [(600, 400), (1499, 777), (1500, 1000), (101, 1500)] {
        let drawn = lay_out(bare_table(width, depth), SIDES);
        for point in (-1600..1600).map(|step| Point { x: step, y: 700 - step }) {
            assert_eq!(drawn.unproject(drawn.project(point)), point, "{width} by {depth}");
        }
    }
    let far = lay_out(bare_table(1_000_000, 1_000_000), SIDES).unproject(Point { x: i32::MAX, y: i32::MAX });
    assert_eq!(far, Point { x: i32::MAX, y: i32::MIN });
}

#[test]
fn a_line_needs_two_stops_and_a_spot_one() {
    let laid = |stops: &[&str]| overlaid(frontier(), Extent::along(stops.iter().map(|stop| Id::new(stop))));
    let line = laid(&["detroit", "quebec"]);
    assert_eq!(line.overlays[0].shape, OverlayShape::Line);
    assert_eq!(line.overlays[0].points, ["detroit", "quebec"].map(|id| point_of(&line, id)));
    assert_eq!(laid(&["quebec", "quebec", "nowhere"]).overlays[0].shape, OverlayShape::Spot);
    assert_eq!(laid(&["nowhere"]).overlays, []);
}

#[test]
fn an_outline_on_a_point_map_parts_to_leave_out_other_places() {
    assert_eq!(enclosed(frontier(), "quebec mid_ontario"), ["quebec mid_ontario"]);
    let row = ["a", "b", "c", "d"].into_iter().zip(0..).map(|(id, step)| place(id, -80_000 + 300 * step, 40_000));
    assert_eq!(enclosed(board(Layout::Map, row.collect(), vec![]), "a c d"), ["c d", "a"]);
}

#[test]
fn an_outline_on_a_hex_map_follows_the_hexes() {
    let pair = overlaid(hexes(), Extent::Around(["h00", "h10"].map(Id::new).into()));
    let one_hex = 72.0 * 0.72 * 87.0;
    assert_eq!(pair.overlays[0].points.len(), 10);
    assert!((area(&pair.overlays[0].points) / one_hex - 2.0).abs() < 0.05);

    let ring = "h11 h12 h21 h23 h31 h32";
    assert_eq!(enclosed(hexes(), &format!("h04 {ring}")), [ring, "h04"]);
}

#[test]
fn a_circle_is_an_outline_that_stays_near_the_board() {
    let bounds = |radius| {
        let drawn = overlaid(bare_table(600, 400), Extent::Circle { centre: Point { x: 100, y: 300 }, radius });
        Rect::around(drawn.overlays[0].points.iter().map(|&point| point.into()))
    };
    assert_eq!(bounds(40), Rect::square(Spot::new(278.0, 278.0), 100.0));
    assert_eq!(bounds(i32::MAX).size(), Spot::new(1580.0, 1080.0));
}
