//! What a side leaves undone by passing.

use crate::{
    engine::{
        Preview,
        part::Dispatch,
        wording::{counted, listed},
    },
    games::war1812::{
        model::{Command, Force, Stage, State, Task},
        play::SAVED_PER_CONVOY,
        scenario::{Side, War1812},
        show::{figure, points, victory_points},
    },
};

impl War1812 {
    pub(super) fn preview_pass(&self, state: &State, side: Side) -> Preview {
        let mut actions = Vec::new();
        self.list_actions(state, side.seat(), &mut actions);
        let if_any = |is_it: fn(&Command) -> bool, warning: String| actions.iter().any(is_it).then_some(warning);
        let free = counted(state.navy.free_half_squadrons(), "half squadron");
        let unformed = figure(state.regions.values().map(|region| region.recruits + region.militia).sum());
        Preview::default()
            .warning(if_any(
                |it| matches!(it, Command::Appoint { .. }),
                "You could still appoint a commander, and cannot again until January.".into(),
            ))
            .warning(if_any(
                |it| matches!(it, Command::Raise { .. }),
                format!("You could still raise regiments, from {unformed} unformed men."),
            ))
            .warning(if_any(
                |it| matches!(it, Command::Build { .. }),
                "A shipyard of yours stays idle this season.".into(),
            ))
            .warning(if_any(
                |it| matches!(it, Command::Blockade { .. }),
                format!("You leave {free} off station, with a coast still open."),
            ))
            .warning(self.idle_navy_warning(state, side))
            .warning(match state.stage().expect("a side passes only while it plans") {
                Stage::Commanders => Vec::new(),
                Stage::Muster => Vec::from_iter(self.commerce_warning(state, side)),
                Stage::Orders => self.idleness_warnings(state, side),
            })
    }

    fn idle_navy_warning(&self, state: &State, side: Side) -> Option<String> {
        let standing = self.check_naval_plan(state, side, None, None, &[]).ok()?;
        (standing != self.usual_plan(state, side)).then(|| match side {
            Side::Us => "With no naval plan, some ocean ships stay in port and take no prizes.".to_owned(),
            Side::British => "With no naval plan, a half squadron stays off station while a coast is open.".to_owned(),
        })
    }

    fn commerce_warning(&self, state: &State, side: Side) -> Option<String> {
        let navy = &state.navy;
        let loss_on =
            |die| navy.warship_losses + self.privateer_losses(navy, die) - SAVED_PER_CONVOY * navy.convoys as i32;
        let (least, most) = (loss_on(1).max(0), loss_on(6));
        (side == Side::British && state.month != self.first_month() && most > 0).then(|| {
            let (least, most, has) = (points(least), victory_points(most), points(state.half_points));
            format!("As the muster ends, the war on commerce costs Britain {least} to {most}, out of {has}.")
        })
    }

    fn idleness_warnings(&self, state: &State, side: Side) -> Vec<String> {
        let those = |heading: &str, is_one: &dyn Fn(&Force) -> bool| {
            let names = Vec::from_iter(
                state
                    .forces_of(side)
                    .filter(|force| is_one(force))
                    .map(|force| self.the_force_there(state, force.number)),
            );
            (!names.is_empty()).then(|| format!("{heading}: {}.", listed(names)))
        };
        let is_idle = |force: &Force| {
            state.is_led(force) && force.is_idle() && force.aim.task == Task::March && !state.has_courier(force.number)
        };
        let next_year = state.month.next().date().year;
        let is_winter_next = next_year > state.date().year && next_year <= self.setup.last_year;
        let winter = is_winter_next.then(|| match side {
            Side::Us => "Winter attrition follows this month. It is lightest in a town and in supply.".to_owned(),
            Side::British => "Winter attrition follows this month, for every force that is out of supply.".to_owned(),
        });
        let idle = those("With a commander but no order to move or fight", &is_idle);
        let hungry =
            those("Out of supply, and losing men each week", &|force| !force.is_supplied && force.new_line.is_none());
        [idle, hungry, winter].into_iter().flatten().collect()
    }
}
