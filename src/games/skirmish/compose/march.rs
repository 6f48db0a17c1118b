//! A section's move: its fields, and what it risks.

use crate::{
    engine::{Choice, Form, Id, Preview, board::Point, text},
    games::skirmish::{
        model::{Command, State},
        play::March,
        scenario::{Men, Sheet, Side, Skirmish, Terrains},
    },
};

impl Skirmish {
    pub(super) fn compose_march(
        &self,
        state: &State,
        side: Side,
        section: Id,
        toward: Point,
        form: &mut Form,
    ) -> Option<Command> {
        let goal_for = |sheet: Sheet| {
            let drafted = Some(self.table.clamp(toward)).filter(|&goal| self.can_march(state, March { sheet, goal }));
            drafted.or_else(|| self.listed_goals(state, sheet).next())
        };
        let describe = |sheet: Sheet| {
            let (name, count) = (&self.sections[sheet].name, self.marchers(state, sheet).count());
            Choice::new(self.sections.id(sheet), text!("{name} ({count} men to move)"))
        };
        let sections = self.marching_sections(state, side).filter(|&sheet| goal_for(sheet).is_some());
        let sheet = form.ask("/section", "Which section moves").one(self.sections.get(section), sections, describe)?;
        let toward = goal_for(sheet)?;
        form.ask("/toward", "The point that each man makes for").point(toward, vec![self.table.corners()]);
        Some(Command::MoveSection { section: self.sections.id(sheet), toward })
    }

    /// The route is the first man's.
    pub(super) fn preview_march(&self, state: &State, march: March) -> Preview {
        let (movers, after) = self.foresee_march(state, march);
        let front = *movers.first().expect("an accepted march moves a man");
        let men: Men = movers.into_iter().collect();
        let tests_of = |man| self.tests_along(man, state.men[man].at, &[after.men[man].at]);
        let each_test = men.iter().flat_map(tests_of).collect::<Terrains>().iter().map(|terrain| {
            let testers = men.filter(|man| tests_of(man).contains(&terrain));
            format!("For {}, one by one: {}", self.names(testers), self.warn_of_test(terrain))
        });
        let may_drown =
            men.filter(|man| self.odds_of_journey(state.men[man].boxes, &tests_of(man)).drowns.is_possible());
        let left = self.marchers(state, march.sheet).collect::<Men>() - men;
        Preview::along(vec![state.men[front].at, after.men[front].at])
            .warning(each_test)
            .warning(may_drown.any().then(|| format!("{} may drown.", self.names(may_drown))))
            .warning(
                left.any().then(|| format!("{} can get no nearer, and may still move afterward.", self.names(left))),
            )
            .warning(self.warn_of_rescue(state, &after, front))
            .warning(
                self.warn_of_enemies(&after, front).map(|threat| format!("{} goes first. {threat}", self.name(front))),
            )
    }
}
