use super::helpers::*;

#[test]
fn each_line_of_the_land_table() {
    let after = |faces: [u32; 2]| {
        let game = scene(
            7,
            "grand_river: hull us_5th; burlington_canada: br_13th sheaffe; york: us_4th; queenston: us_9th; buffalo: us_6th; port_dover: us_10th; kingston: br_49th",
        );
        let game = game.orders("spend 2; activate_leader hull; pick_up us_5th; march burlington_canada");
        game.rolling("fight", &faces).whereabouts("us_5th hull br_13th sheaffe").replace("burlington_canada", "field")
    };
    assert_eq!(after([1, 1]), "lost lost field field");
    assert_eq!(after([1, 2]), "grand_river* grand_river field field");
    assert_eq!(after([2, 2]), "grand_river* grand_river field field");
    assert_eq!(after([2, 3]), "grand_river grand_river field field");
    assert_eq!(after([3, 4]), "grand_river* grand_river field* field");
    assert_eq!(after([4, 5]), "field field beaverdams beaverdams");
    assert_eq!(after([5, 6]), "field field beaverdams* beaverdams");
    assert_eq!(after([6, 6]), "field field lost lost");
}

#[test]
fn each_line_of_the_naval_table() {
    let after = |face| engage("uss_eagle uss_growler", "hms_chubb hms_finch", face);
    let fleets = "uss_eagle uss_growler hms_chubb hms_finch";
    assert_eq!(after(1).whereabouts(fleets), "lost lost lake_champlain lake_champlain");
    assert_eq!(
        after(2).orders("retreat plattsburg").whereabouts(fleets),
        "lost plattsburg* lake_champlain lake_champlain"
    );
    assert_eq!(after(4).rolls().nth(1).unwrap().purpose, "Round 2 at Lake Champlain, 1 against 1");
    assert_eq!(after(5).whereabouts(fleets), "lake_champlain lake_champlain lost isle_aux_noix*");
    assert_eq!(after(6).whereabouts(fleets), "lake_champlain lake_champlain lost lost");
    assert_eq!((after(1).state.score, after(6).state.score), (0, 4));
}
