//! Tests of layout, and sample boards for the picture's tests too.

use super::{
    Drawn,
    geometry::{Spot, encloses},
    lay_out,
    spreading::SPACING,
};
use crate::engine::{Id, board::*};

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
