use super::{KINDS, assert_legible};
use crate::{
    drawing::{
        lay_out,
        picture::{arrangement::Arrangement, overlays::name, palette::Livery},
        svg,
        tests::{SIDES, frontier, hexes, piece},
    },
    engine::{
        Id,
        overlay::{Extent, Overlay, OverlayKind},
    },
};

#[test]
fn each_kind_is_titled_keyed_and_beneath_all_that_takes_clicks() {
    for kind in KINDS {
        let ids = ["fort_george", "queenston"].map(Id::new);
        let extents = [Extent::along(ids), Extent::along([ids[0]]), Extent::Around(ids.into())];
        let mut sample = frontier();
        sample.overlays = extents.map(|extent| Overlay::new(kind, "Brock's <men>", extent).of_seat("south")).into();
        let drawn = lay_out(sample, SIDES);
        assert_legible(&drawn, name(kind));

        let picture = svg(&drawn, "");
        let (beneath, above) = picture.split_once("data-place=").unwrap();
        let opening = format!("data-overlay={}><title>Brock&#39;s &lt;men&gt;</title>", serde_json::json!(kind));
        let groups: Vec<&str> = beneath.lines().filter(|line| line.contains(&opening)).collect();
        assert_eq!(groups.len(), 3);
        assert!(groups.iter().all(|group| group.contains(Livery::Blue.fill())));
        assert_eq!(beneath.contains("&gt;</text>"), kind == OverlayKind::Area, "only an area is named");
        for other in KINDS {
            assert_eq!(above.contains(&format!(">{}</text>", name(other))), other == kind);
        }
    }
}

#[test]
fn an_arrow_stops_short_of_the_counters_that_it_brought() {
    for (mut sample, path) in [(frontier(), ["fort_george", "queenston"]), (hexes(), ["h11", "h12"])] {
        sample.pieces = vec![piece("foot", Some(path[1]))];
        sample.overlays = vec![Overlay::new(OverlayKind::LastMove, "", Extent::along(path.map(Id::new)))];
        let drawn = lay_out(sample, SIDES);
        let arrangement = Arrangement::of(&drawn);
        let course = &arrangement.tracings[0].course;
        assert!(course.length() > 20.0 && !arrangement.stacks[0].rect.contains(course.end()));
    }
}
