//! What a move, a reload or a pass risks and gives up.

use crate::{
    engine::{Preview, board::Point, wording::counted},
    games::skirmish::{
        model::{Phase, State},
        scenario::{FeatureKind, Inches, Man, Men, Side, Skirmish, Terrain, path_length},
        show::{
            odds::Odds,
            phrases::{counted_men, loss_in_words},
        },
    },
};

impl Skirmish {
    pub(super) fn preview_move(&self, state: &State, man: Man, path: &[Point]) -> Preview {
        let mut after = state.clone();
        after.men[man].at = *path.last().expect("an accepted path has a leg");
        self.preview_path(state, man, path, self.allowance(state.card_in_play()))
            .warning(self.warn_of_rescue(state, &after, man))
            .warning(self.warn_of_enemies(&after, man))
    }

    /// The route, its length, and each test on the way.
    pub(super) fn preview_path(&self, state: &State, man: Man, path: &[Point], allowance: i32) -> Preview {
        let record = &state.men[man];
        let (length, tests) = (path_length(record.at, path), self.tests_along(man, record.at, path));
        let each_test = tests.iter().map(|&terrain| self.warn_of_test(terrain));
        let journey = self.odds_of_journey(record.boxes, &tests);
        let may_drown = journey.drowns.is_possible();
        let cost = match allowance - length {
            0 => format!("{}, as far as he may go", Inches(length)),
            spare => format!("{}, with {} to spare", Inches(length), Inches(spare)),
        };
        Preview::along([&[record.at], path].concat())
            .costing(length, cost)
            .warning(each_test)
            .warning(may_drown.then(|| format!("The chance that he drowns is {}.", journey.drowns)))
            .warning(
                (tests.len() > 1 || may_drown)
                    .then(|| format!("The chance that he gets all the way is {}.", journey.arrives)),
            )
    }

    pub(super) fn warn_of_test(&self, terrain: Terrain) -> String {
        let feature = &self.features[terrain];
        let (_, verb, needed) = self.test_for(feature.kind);
        let is_river = feature.kind == FeatureKind::River;
        let toll = is_river.then(|| format!(" Getting in costs him {}.", loss_in_words(&self.river_toll)));
        let (name, odds, toll) = (&feature.name, Odds::at_most(needed, 100), toll.unwrap_or_default());
        format!("His chance to {verb} {name} is {odds}, and if he fails he stops at its edge.{toll}")
    }

    /// What a man's new place does for the captives.
    pub(super) fn warn_of_rescue(&self, before: &State, after: &State, man: Man) -> Option<String> {
        let at = after.men[man].at;
        if self.side(man) == Side::Native {
            let has_gap = |state| self.unguarded_spots(state).next().is_some();
            let opens_gap = has_gap(after) && !has_gap(before);
            let gap = opens_gap.then(|| format!("This leaves part of {} unguarded.", self.enclosure.name));
            return self.warn_of_rescuer(after).or(gap);
        }
        if !self.enclosure.contains(at) {
            let gives_up = self.rescuer(before).is_some() && self.rescuer(after).is_none();
            return gives_up.then(|| "He gives up a place from which he would free the captives.".into());
        }
        let (guards, guard) = (Men::from_iter(self.guards(after, at)), Inches(self.mission.guard));
        Some(if guards.any() {
            format!("He cannot free the captives from there with {} within {guard} of him.", self.names(guards))
        } else {
            format!("He frees the captives if he is still there when the turn ends, with no defender within {guard}.")
        })
    }

    /// For the defenders.
    pub(super) fn warn_of_rescuer(&self, state: &State) -> Option<String> {
        let (name, guard) = (self.name(self.rescuer(state)?), Inches(self.mission.guard));
        Some(format!(
            "{name} frees the captives when this turn ends, unless he is driven off or a defender comes within \
             {guard} of him."
        ))
    }

    pub(super) fn warn_of_enemies(&self, after: &State, man: Man) -> Option<String> {
        let is_armed = |&enemy: &Man| after.men[enemy].shots > 0;
        let shooters = self.enemies_within(after, man, self.fire.range).filter(is_armed).count();
        let chargers = self.opponents(after, man).count();
        let enemies = |count| counted_men(count, self.side(man).enemy());
        let threat = match (shooters, chargers) {
            (0, 0) => return None,
            (_, 0) => format!("{} could shoot at him", enemies(shooters)),
            (0, _) => format!("{} could close with him", enemies(chargers)),
            _ => format!("{} could shoot at him and {chargers} could close with him", enemies(shooters)),
        };
        let stands = Odds::at_most(self.morale_level(after, man), 100);
        Some(format!("Where he ends, {threat}. His chance to stand a morale test there is {stands}."))
    }

    pub(super) fn preview_reload(&self, state: &State, man: Man) -> Preview {
        let could_fire = self.targets(state, man, state.card_in_play()).next().is_some();
        let shots = counted(state.men[man].shots, "shot");
        Preview::default()
            .warning([format!("He has {shots} left, and loading is all that he does this turn.")])
            .warning(
                could_fire.then(|| "He could also load and fire at once, which would leave his weapon empty.".into()),
            )
    }

    pub(super) fn preview_pass(&self, state: &State, side: Side) -> Preview {
        let card = state.card_in_play();
        let idle = self.names(self.ready(state, side, card).collect());
        let given_up = match state.phase {
            Phase::Acting(phase) => format!(
                "{card} goes unused for {idle} unless you draw another Action card in time. The chance that the very \
                 next card ends the phase is {}.",
                self.odds_of_ending(phase)
            ),
            _ => format!("This leaves {idle} in place for the turn."),
        };
        Preview::default().warning([given_up]).warning(self.warn_of_rescuer(state).filter(|_| side == Side::Native))
    }
}
