mod overlays;
mod text;

use std::sync::Arc;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{arrangement::Arrangement, palette::Livery, places, svg};
use crate::{
    dice::Stream,
    drawing::{
        Drawn,
        geometry::Rect,
        lay_out,
        tests::{SIDES, board, frontier, piece, place, water_at},
    },
    engine::{
        BuiltInScenario, Seats,
        board::*,
        dynamic::{AnyRuleset, Step},
        overlay::{Extent, Overlay, OverlayKind},
    },
    games,
};

const LAYOUTS: [Layout; 3] = [Layout::Map, Layout::PointedHexes, Layout::Table];
const KINDS: [OverlayKind; 6] = {
    use OverlayKind::*;
    [Area, SupplyLine, Courier, Objective, Range, LastMove]
};

/// Every place is named, and no name, stack or symbol covers another or leaves the board.
fn assert_legible(drawn: &Drawn, context: &str) {
    let arrangement = Arrangement::of(drawn);
    let mut boxes: Vec<(Rect, String)> = Vec::new();
    for place in &drawn.places {
        if places::clearance(drawn, place) > 0.0 {
            boxes.push((Rect::square(place.point.into(), places::clearance(drawn, place)), place.id.to_string()));
        }
        let label = arrangement.place_labels.get(&place.id);
        assert_eq!(label.is_some(), !place.name.is_empty(), "{context}: the name of {}", place.id);
        boxes.extend(label.map(|label| (label.rect, format!("the name of {}", place.id))));
    }
    for stack in &arrangement.stacks {
        boxes.push((stack.rect, format!("a stack at {:?}", stack.place)));
        boxes.extend(stack.label.as_ref().map(|label| (label.rect, "a figure's name".into())));
    }
    boxes.extend(arrangement.area_labels.iter().map(|label| (label.rect, "an area's name".into())));
    boxes.extend(arrangement.overlay_labels.iter().map(|label| (label.rect, "an overlay's name".into())));
    for label in arrangement.area_labels.iter().filter(|_| drawn.layout == Layout::Map) {
        assert!(water_at(drawn, label.rect.centre().rounded()).is_some(), "{context}: {label:?} is on dry land");
    }
    let frame = drawn.projection.frame();
    for (index, (rect, what)) in boxes.iter().enumerate() {
        assert!(frame.contains(rect.min) && frame.contains(rect.max), "{context}: {what} is off the board");
        for (other_rect, other) in &boxes[..index] {
            assert!(!rect.overlaps(*other_rect), "{context}: {what} covers {other}");
        }
    }
}

fn hooked_pieces(picture: &str) -> Vec<&str> {
    picture.split("data-pieces=\"").skip(1).flat_map(|rest| rest.split('"').next().unwrap().split(' ')).collect()
}

/// The opening, every so many commands of a game between bots, and its end.
fn boards_of_a_game(ruleset: &dyn AnyRuleset, scenario: &BuiltInScenario) -> Vec<Board> {
    let options = ruleset.read_options(serde_json::json!({})).unwrap();
    let mut loaded = ruleset.load(scenario.document(), &options, ruleset.info().sides()).unwrap();
    let (play, mut luck) = (Arc::get_mut(&mut loaded).unwrap(), Stream::throwaway("boards", 0));
    play.run(Step::Begin, &mut luck).unwrap();
    let (mut boards, mut commands) = (Vec::new(), 0);
    while let Some(seat) = play.waiting().iter().next() {
        if commands % 60 == 0 {
            boards.push(play.board(Seats::ALL));
        }
        let command = play.bot(seat, &mut luck).unwrap();
        play.run(Step::Command(seat, &command), &mut luck).unwrap();
        commands += 1;
    }
    boards.push(play.board(Seats::ALL));
    boards
}

#[test]
fn every_scenario_is_legible_and_holds_still_from_start_to_end() {
    for ruleset in games::newest() {
        let info = ruleset.info();
        let sides = [0, 1].map(|side| (info.seats[side].id, info.seats[side].name));
        for scenario in info.scenarios {
            let moments: Vec<Drawn> =
                boards_of_a_game(ruleset, scenario).into_iter().map(|board| lay_out(board, sides)).collect();
            for drawn in &moments {
                let context = format!("{}, {}, {}", info.id, scenario.id, drawn.caption);
                assert_legible(drawn, &context);
                assert_eq!(drawn.place_points(), moments[0].place_points(), "{context}");
                assert_eq!(hooked_pieces(&svg(drawn, "")).len(), drawn.pieces.len(), "{context}");
                assert!(drawn.layout != Layout::Map || !drawn.areas.is_empty(), "{context}: no geography");
            }
        }
    }
}

#[test]
fn a_crowded_frontier_with_both_sides_everywhere_is_legible() {
    let mut crowded = frontier();
    for place in &crowded.places {
        for (seat, _) in SIDES {
            let of_kind = |kind| Piece { seat, kind, ..piece("unit", Some(place.id.as_str())) };
            crowded.pieces.extend([PieceKind::Leader, PieceKind::Regulars].map(of_kind));
        }
    }
    assert_legible(&lay_out(crowded, SIDES), "frontier");
}

#[test]
fn a_counter_adds_strengths_but_counts_leaders() {
    let mut stacked = frontier();
    let at_quebec = |id, kind, strength| Piece { kind, strength: Some(strength), ..piece(id, Some("quebec")) };
    stacked.pieces = vec![
        at_quebec("first", PieceKind::Regulars, 30),
        at_quebec("second", PieceKind::Regulars, 7),
        at_quebec("general", PieceKind::Leader, 5),
    ];
    let picture = svg(&lay_out(stacked, SIDES), "");
    let group = |hook: &str| picture.split(hook).nth(1).unwrap().split("</g></g>").next().unwrap();
    assert!(group(r#"data-pieces="first second"><title>first (30)"#).ends_with(">37</text>"));
    assert!(group(r#"data-pieces="general"><title>general (5)"#).ends_with(">1</text>"));
}

#[test]
fn a_place_is_a_titled_group_at_its_own_coordinates() {
    let mut held = frontier();
    held.places[0] =
        Place { owner: Some("south"), value: Some(4), marks: vec![Mark::Besieged], ..held.places[0].clone() };
    let drawn = lay_out(held, SIDES);
    let Point { x, y } = drawn.places[0].point;
    let title = "<title>detroit, held by The South, worth 4, besieged</title>";
    assert!(svg(&drawn, "").contains(&format!(r#"<g data-place="detroit">{title}<g transform="translate({x},{y})">"#)));
}

#[test]
fn tooltips_give_the_facts() {
    let mut sample = frontier();
    let facts = vec![Fact::new("movement", "4 points"), Fact::new("morale", "2½ <good>")];
    (sample.places[0].facts, sample.pieces[0].facts) = (facts.clone(), facts);
    let picture = svg(&lay_out(sample, SIDES), "");
    assert!(picture.contains("<title>detroit\nMovement: 4 points\nMorale: 2½ &lt;good&gt;</title>"));
    assert!(picture.contains("<title>foot (3) · Movement: 4 points · Morale: 2½ &lt;good&gt;</title>"));
}

#[test]
fn the_legend_has_only_what_is_on_the_board() {
    let mut sample = frontier();
    sample.places[0].marks.push(Mark::Besieged);
    let picture = svg(&lay_out(sample, SIDES), "");
    let legend = picture.split(r#"data-part="legend""#).nth(1).unwrap();
    for present in ["The North", "The South", "Regulars", "Besieged", "Town", "Water"] {
        assert!(legend.contains(&format!(">{present}<")), "{present}");
    }
    for absent in ["Artillery", "Battle", "Fort", "Road", "Woods"] {
        assert!(!legend.contains(&format!(">{absent}<")), "{absent}");
    }
}

#[test]
fn the_british_wear_red_on_either_side() {
    for sides in [[("british", ""), ("french", "")], [("french", ""), ("british", "")]] {
        let drawn = lay_out(frontier(), sides);
        let liveries = [Some("british"), Some("french"), None].map(|seat| Livery::of(&drawn, seat));
        assert_eq!(liveries, [Livery::Red, Livery::Blue, Livery::Neutral]);
    }
}

#[test]
fn an_empty_board_is_still_a_picture() {
    for layout in LAYOUTS {
        let drawn = lay_out(board(layout, vec![], vec![]), SIDES);
        assert!(drawn.width > 0 && drawn.height > 0);
        assert!(svg(&drawn, "Nothing").contains(">Nothing</text>"));
    }
}

#[test]
fn thousands_on_one_point_all_keep_their_hooks() {
    for layout in LAYOUTS {
        let ids = || (0..4096).map(|number| format!("n{number}"));
        let places = ids().map(|id| place(&id, -79_000, 43_000)).collect();
        let pieces = ids().map(|id| piece(&id, Some(&id))).collect();
        let picture = svg(&lay_out(board(layout, places, pieces), SIDES), "");
        assert_eq!((picture.matches("data-place=").count(), hooked_pieces(&picture).len()), (4096, 4096));
    }
}

fn any_point() -> impl Strategy<Value = Point> {
    let far = || prop_oneof![-1_000_000..=1_000_000, -2..=2, Just(1_000_000)];
    prop_oneof![(far(), far()), (-79_100..-79_000, 43_000..43_100), (-100_000..-55_000, 22_000..54_000)]
        .prop_map(|(x, y)| Point { x, y })
}

fn any_shape() -> impl Strategy<Value = Shape> {
    let points = || prop::collection::vec(any_point(), 0..5);
    prop_oneof![
        points().prop_map(|points| Shape::Polygon { points }),
        (points(), any::<i32>()).prop_map(|(points, width)| Shape::Band { points, width }),
        (any_point(), any::<i32>()).prop_map(|(centre, radius)| Shape::Circle { centre, radius }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_board_fits_a_page(
        layout in prop::sample::select(&LAYOUTS),
        points in prop::collection::vec(any_point(), 0..6),
        shapes in prop::collection::vec(any_shape(), 0..3),
        kind in prop::sample::select(&KINDS),
        (stray, strength) in (any_point(), any::<Option<i32>>()),
    ) {
        let places = points.iter().enumerate().map(|(index, at)| place(&format!("p{index}"), at.x, at.y)).collect();
        let pieces = vec![Piece { strength, ..piece("a", Some("p0")) }, Piece { point: stray, ..piece("b", None) }];
        let mut odd = board(layout, places, pieces);
        let area = |shape| Area { id: None, name: Some("Odd ground".into()), terrain: Terrain::Swamp, shape };
        odd.areas = shapes.into_iter().map(area).collect();
        let link = |to: &str| Link { from: "p0".parse().unwrap(), to: to.parse().unwrap(), kind: LinkKind::Road };
        odd.links = ["p0", "p1", "nowhere"].map(link).into();
        let extents = [
            Extent::along(points.iter().copied()),
            Extent::along(odd.places.iter().map(|place| place.id)),
            Extent::Around(odd.places.iter().skip(1).map(|place| place.id).collect()),
            Extent::Circle { centre: stray, radius: strength.unwrap_or_default() },
            Extent::Within(points),
        ];
        odd.overlays = extents.map(|extent| Overlay::new(kind, "odd", extent)).into();

        let drawn = lay_out(odd, SIDES);
        prop_assert!(drawn.width < 4000 && drawn.height < 4000);
        prop_assert!(drawn.places.iter().all(|place| drawn.projection.frame().contains(place.point.into())));
        let picture = svg(&drawn, "");
        prop_assert!(!picture.contains("NaN") && !picture.contains("inf"));
        prop_assert_eq!(hooked_pieces(&picture).len(), 2);
    }
}
