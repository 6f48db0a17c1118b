//! Where the bot moves a section, while it is too far from the enclosure for each man's place to matter.

use crate::{
    engine::board::Point,
    games::skirmish::{
        model::{Command, State},
        play::March,
        scenario::{Sheet, Side, Skirmish, distance_rounded_up},
    },
};

impl Skirmish {
    pub(super) fn choose_march(&self, state: &State, side: Side) -> Option<Command> {
        let is_far = |&sheet: &Sheet| {
            !self.marchers(state, sheet).any(|man| self.enclosure.is_near(state.men[man].at, self.movement.full_move))
        };
        self.marching_sections(state, side).filter(is_far).find_map(|sheet| {
            let guide = self.marchers(state, sheet).next().expect("a section that marches has a man");
            let goals = self.aims(state.men[guide].at).map(|aim| self.table.clamp(aim));
            let gains = goals.map(|goal| (self.gain_of_march(state, March { sheet, goal }), goal));
            let (_, toward) = gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)?;
            Some(Command::MoveSection { section: self.sections.id(sheet), toward })
        })
    }

    fn gain_of_march(&self, state: &State, March { sheet, goal }: March) -> i32 {
        let gain = |man| {
            let worth =
                |to: Point| self.worth_of_ground(state, man, to) - distance_rounded_up(to, self.enclosure.middle);
            Some(worth(self.stride_toward(state, man, goal)?) - worth(state.men[man].at))
        };
        self.marchers(state, sheet).filter_map(gain).sum()
    }
}
