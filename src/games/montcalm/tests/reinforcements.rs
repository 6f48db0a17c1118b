//! The Strategic Interphase: victory, exchanges and reinforcements.

use super::*;
use crate::games::montcalm::{components::UnitKind, state::Victory};

fn place(piece: &str, at: &str) -> Value {
    order("place", json!({"piece": piece, "at": at}))
}

impl Game {
    /// Closes a year. The faces are the British and then the French rolls for Regulars, light units, militia and leaders.
    fn end_year(&mut self, year: u8, faces: &[u32]) -> &mut Self {
        self.on_turn(year * LATE_WINTER).run(faces, |rules, cx| rules.end_year(cx));
        self
    }

    fn make(&mut self, location: Location, pieces: &[&str]) -> &mut Self {
        pieces.iter().for_each(|piece| self.state.relocate(self.piece(piece), location));
        self
    }

    fn due(&self, side: Side, kind: Option<UnitKind>) -> u32 {
        let pieces = kind.map_or(self.rules.roster.leaders, |kind| self.rules.roster.of(kind));
        self.state.own(side, self.state.due & pieces).count()
    }

    fn result(&self) -> Option<(Side, Victory)> {
        if let Task::Over { winner, victory } = self.state.task { Some((winner, victory)) } else { None }
    }
}

#[test]
fn the_track_modifies_the_reinforcement_table() {
    let regulars = |track, face| {
        let mut game = scene(all(), British);
        game.state.track = track;
        game.end_year(1, &[face]).due(British, Some(UnitKind::Regular))
    };
    assert_eq!([2, 3, 5, 6, 8, 9].map(|face| regulars(0, face)), [1, 2, 2, 3, 3, 4]);
    assert_eq!([regulars(2, 8), regulars(3, 8), regulars(4, 7), regulars(5, 7), regulars(-5, 4)], [3, 4, 3, 4, 1]);
}

#[test]
fn regulars_land_two_a_turn_from_may() {
    let mut game = scene(all(), British);
    game.make(Location::Due, &["british_regular_1", "british_regular_2", "british_regular_3", "british_militia_1"]);
    assert_eq!(
        game.clone().start(British, Step::Interphase, &[]).answer(place("british_regular_1", "boston")),
        "reinforcement"
    );
    game.start(British, Step::Reinforcement, &[])
        .go(place("british_regular_1", "boston"))
        .go(place("british_regular_2", "boston"));
    assert_eq!(game.answer(place("british_regular_3", "boston")), "reinforcement");
    assert_eq!(game.put("easton", "french_regular").answer(place("british_militia_1", "easton")), "reinforcement");
}

#[test]
fn the_module_limits_where_reinforcements_arrive() {
    let answer = |options, piece: &str, at| {
        let mut game = scene(options, British);
        let side = game.state.side_of(game.piece(piece));
        game.give(at, side).make(Location::Due, &[piece]).start(side, Step::Reinforcement, &[]).answer(place(piece, at))
    };
    for piece in ["british_regular_1", "british_light_1"] {
        assert_eq!(["boston", "quebec", "albany"].map(|at| answer(all(), piece, at)), [ACCEPTED, ACCEPTED, "arrivals"]);
        assert_eq!(answer(none(), piece, "albany"), ACCEPTED);
    }
    for at in
        ["niagara", "presqu_isle", "le_boeuf", "duquesne", "carillon", "st_frederic", "oswego", "stanwix", "cumberland"]
    {
        assert_eq!(answer(all(), "french_militia_1", at), "arrivals");
    }
    assert_eq!(
        [answer(all(), "french_militia_1", "frontenac"), answer(none(), "french_militia_1", "niagara")],
        [ACCEPTED; 2]
    );
}

#[test]
fn the_loss_of_quebec_stops_french_regulars_and_leaders_with_the_louisbourg_module() {
    let due = |options, holder| {
        let mut game = scene(options, British);
        game.give("quebec", holder).end_year(1, &[6; 6]);
        [Some(UnitKind::Regular), None, Some(UnitKind::Militia)].map(|kind| game.due(French, kind) > 0)
    };
    assert_eq!(due(only(Module::Louisbourg), British), [false, false, true]);
    assert!(due(none(), British)[0] && due(all(), French)[0]);
    let mut game = scene(all(), French);
    game.give("quebec", British).make(Location::Due, &["french_regular_1", "french_militia_1"]).start(
        French,
        Step::Reinforcement,
        &[],
    );
    assert_eq!(game.answer(place("french_regular_1", "montreal")), "lifeline");
}

#[test]
fn with_the_module_the_rangers_first_arrive_in_the_first_interphase() {
    assert!(Game::new("campaign", none()).is_at("rangers", "albany"));
    let mut game = Game::new("campaign", only(Module::Reinforcements));
    assert_eq!(game.location("rangers"), Location::Pool);
    game.end_year(1, &[1; 8]).start(British, Step::Interphase, &[]);
    assert_eq!(game.answer(place("rangers", "oswego")), ACCEPTED);
}

#[test]
fn lost_rangers_may_replace_one_of_two_light_units() {
    let offer = |options, face| {
        let mut game = scene(options, British);
        game.end_year(2, &[1, face]).start(British, Step::Interphase, &[]);
        game
    };
    assert_eq!(offer(all(), 8).answer(place("rangers", "carlisle")), "rangers");
    assert_eq!(offer(none(), 9).answer(place("rangers", "carlisle")), "reinforcement");
    let mut game = offer(all(), 9);
    assert_eq!(game.due(British, Some(UnitKind::Light)), 2);
    assert_eq!(game.go(place("rangers", "carlisle")).due(British, Some(UnitKind::Light)), 1);
}

#[test]
fn the_module_exchanges_captives_one_for_one_by_lot() {
    let still_held = |options, captives: &[&'static str], faces: &[u32]| {
        let mut game = scene(options, British);
        game.make(Location::Captive, captives).end_year(1, faces);
        captives.iter().copied().filter(|leader| game.location(leader) == Location::Captive).collect::<Vec<_>>()
    };
    let captives = ["braddock", "wolfe", "dieskau"];
    assert_eq!([still_held(all(), &captives, &[1]), still_held(all(), &captives, &[2])], [["wolfe"], ["braddock"]]);
    assert_eq!(still_held(all(), &captives[..2], &[]), captives[..2]);
    assert_eq!(still_held(none(), &captives, &[]), captives);
}

#[test]
fn two_years_running_at_the_end_of_the_track_win() {
    let after = |tracks: &[i32]| {
        let mut game = scene(all(), British);
        for (year, &track) in (1..).zip(tracks) {
            game.state.track = track;
            game.end_year(year, &[]);
        }
        game.result()
    };
    assert_eq!(after(&[-5, -5]), Some((French, Victory::Ascendancy)));
    assert_eq!([after(&[5]), after(&[5, 4, 5]), after(&[-5, 5])], [None; 3]);
    assert_eq!([after(&[0, 0, 0, 0, 1]), after(&[0; 5])], [British, French].map(|side| Some((side, Victory::Peace))));
}

#[test]
fn losing_every_key_site_is_a_capitulation() {
    let mut game = scene(all(), British);
    assert_eq!(game.give("quebec", British).end_year(1, &[]).result(), None);
    assert_eq!(game.give("montreal", British).end_year(2, &[]).result(), Some((British, Victory::Capitulation)));
}
