//! What a section's move is called.

use crate::{
    engine::{Label, wording::listed},
    games::skirmish::{
        model::State,
        play::March,
        scenario::{Inches, Men, Skirmish, Terrains, bearing, distance_rounded_up},
    },
};

impl Skirmish {
    pub(super) fn label_march(&self, state: &State, march: March) -> Label {
        let (movers, after) = self.foresee_march(state, march);
        let ends = |man| (state.men[man].at, after.men[man].at);
        let front = *movers.first().expect("an accepted march moves a man");
        let farthest =
            movers.iter().map(|&man| ends(man)).map(|(from, to)| distance_rounded_up(from, to)).fold(0, i32::max);
        let tests: Terrains =
            movers.iter().flat_map(|&man| self.tests_along(man, ends(man).0, &[ends(man).1])).collect();

        let men: Men = movers.iter().copied().collect();
        let who = if men == self.section_on_table(state, march.sheet).collect() {
            self.sections[march.sheet].name.clone()
        } else {
            self.names(men)
        };
        let mut text = format!("Move {who} up to {} {}", Inches(farthest), bearing(ends(front).0, march.goal));
        let enemy = self.on_table(state, self.side(front).enemy()).find(|&enemy| state.men[enemy].at == march.goal);
        let enclosure = (march.goal == self.enclosure.middle).then_some(self.enclosure.name.as_str());
        if let Some(goal) = enclosure.or(enemy.map(|enemy| self.name(enemy))) {
            text += &format!(", toward {goal}");
        }
        text += &format!(", the first man ending {}", self.whereabouts(ends(front).1));
        if tests.any() {
            text += &format!(
                ", rolling to enter {}",
                listed(tests.iter().map(|terrain| self.features[terrain].name.as_str()))
            );
        }
        let label = Label::new(text).on(self.men.ids(men.iter())).varying("`toward`: any point of the table");
        Label { point: Some(ends(front).1), ..label }
    }
}
