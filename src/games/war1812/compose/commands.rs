//! The fields of the commands for forces and their commanders. Those for levies and ships are in `muster`.

use crate::{
    engine::{Choice, Form, Id},
    games::war1812::{
        model::{Command, CommanderNo, Force, ForceNo, Order, Post, State, Task, UnitNo},
        play::LOWEST_RANK,
        scenario::{Service, Side, War1812},
    },
};

/// The limit in the command's schema.
const HIGHEST_RANK: u8 = 9;

/// Composes for one side. It finds its options by putting commands to the rules.
pub struct Clerk<'a> {
    pub rules: &'a War1812,
    pub state: &'a State,
    pub side: Side,
}

impl<'a> Clerk<'a> {
    pub fn allows(&self, command: Command) -> bool {
        self.rules.accepts(self.state, self.side, &command)
    }

    pub fn compose_order(&self, force: ForceNo, drafted: Order, form: &mut Form) -> Option<Command> {
        let Self { rules, state, .. } = *self;
        let order =
            |force: &Force, objective, task, boats| Command::Order { force: force.number, objective, task, boats };
        let can_be_ordered =
            |force: &Force| self.allows(order(force, rules.places.id(force.position.place), Task::March, true));
        let force = self.ask_force("/force", "Force", force, can_be_ordered, form)?;

        let describe = |place| rules.place_choice(state, place);
        let place = form.ask("/objective", "Objective").one(
            rules.places.get(drafted.objective),
            rules.places_by_name(),
            describe,
        )?;
        let objective = rules.places.id(place);

        let tasks = [Task::March, Task::Attack, Task::Raid]
            .into_iter()
            .filter(|&task| self.allows(order(force, objective, task, true)));
        let task = form.ask("/task", "Task").one(Some(drafted.task), tasks, task_choice)?;

        let ways = [false, true].into_iter().filter(|&boats| self.allows(order(force, objective, task, boats)));
        let describe = |boats| Choice::new(boats, if boats { "By boat where it can" } else { "By land only" });
        let boats = form.ask("/boats", "Way of travel").one(Some(drafted.boats), ways, describe)?;
        Some(order(force, objective, task, boats))
    }

    pub fn compose_lay_line(&self, force: ForceNo, source: Option<Id>, form: &mut Form) -> Option<Command> {
        let Self { rules, state, .. } = *self;
        let has_a_best = |force: &Force| self.allows(Command::LayLine { force: force.number, source: None });
        let can_lay = |force: &Force| has_a_best(force) || !rules.new_sources(state, force).is_empty();
        let force = self.ask_force("/force", "Force to supply", force, can_lay, form)?;

        let (drafted, sources) = (source.and_then(|id| rules.places.get(id)), rules.new_sources(state, force));
        let describe = |place| Choice::on_board(rules.places.id(place), &rules.places[place].name);
        let question = form.ask("/source", "Supply city");
        let source = match has_a_best(force) {
            true => question.one_or_none("Whichever is best", drafted, sources, describe),
            false => Some(question.one(drafted, sources, describe)?),
        };
        Some(Command::LayLine { force: force.number, source: source.map(|place| rules.places.id(place)) })
    }

    pub fn compose_detach(
        &self,
        force: ForceNo,
        units: &[UnitNo],
        commander: Option<CommanderNo>,
        form: &mut Form,
    ) -> Option<Command> {
        let Self { rules, state, .. } = *self;
        let can_split = |force: &Force| {
            self.allows(Command::Detach { force: force.number, units: vec![force.units[0].number], commander: None })
        };
        let force = self.ask_force("/force", "Force to split", force, can_split, form)?;

        let (own, all_but_one) = (force.units.iter().map(|unit| unit.number), force.units.len() - 1);
        let describe = |unit| rules.unit_choice(state, unit);
        let units =
            form.ask("/units", "Units that leave").many(units.iter().copied(), own, 1..=all_but_one, describe)?;

        let present = state.commanders.iter().filter(|it| it.is_with(force.number)).map(|it| it.number);
        let describe = |commander| rules.commander_choice(state, commander);
        let commander =
            form.ask("/commander", "Commander who goes with them").one_or_none("Nobody", commander, present, describe);
        Some(Command::Detach { force: force.number, units, commander })
    }

    pub fn compose_merge(&self, force: ForceNo, into: ForceNo, form: &mut Form) -> Option<Command> {
        let can_join =
            |force: &Force, into: &Force| self.allows(Command::Merge { force: force.number, into: into.number });
        let has_a_host = |force: &Force| self.state.forces_of(self.side).any(|into| can_join(force, into));
        let force = self.ask_force("/force", "Force that joins", force, has_a_host, form)?;
        let into = self.ask_force("/into", "Force that it joins", into, |into| can_join(force, into), form)?;
        Some(Command::Merge { force: force.number, into: into.number })
    }

    pub fn compose_consolidate(&self, unit: UnitNo, into: UnitNo, form: &mut Form) -> Option<Command> {
        let can_join = |unit, into| self.allows(Command::Consolidate { unit, into });
        let has_a_host = |unit| self.state.unit(unit).0.units.iter().any(|host| can_join(unit, host.number));
        let unit = self.ask_unit("/unit", "Remnant", unit, has_a_host, form)?;
        let into = self.ask_unit("/into", "Regiment that it joins", into, |into| can_join(unit, into), form)?;
        Some(Command::Consolidate { unit, into })
    }

    pub fn compose_bear_losses(&self, unit: UnitNo, first: bool, form: &mut Form) -> Option<Command> {
        let unit = self.ask_unit("/unit", "Unit", unit, |_| true, form)?;
        let question = form.ask("/first", "Takes supply losses first");
        let first = match self.rules.revision.refuses_idle_loss_choices() {
            true => {
                let change = !self.state.unit(unit).1.bears_losses;
                question.one(Some(first), [change], |it| Choice::new(it, if it { "Yes" } else { "No" }))?
            }
            false => question.flag(first),
        };
        Some(Command::BearLosses { unit, first })
    }

    pub fn compose_appoint(
        &self,
        service: Service,
        force: Option<ForceNo>,
        waters: Option<Id>,
        rank: Option<u8>,
        form: &mut Form,
    ) -> Option<Command> {
        let rules = self.rules;
        let appoint = |service, post: Post, rank| Command::Appoint {
            service,
            force: post.force(),
            waters: rules.waters_of(post),
            rank,
        };
        let open_to = |service| self.posts(service).filter(move |&post| self.allows(appoint(service, post, None)));
        let services =
            [Service::Army, Service::Naval, Service::Native].into_iter().filter(|&it| open_to(it).next().is_some());
        let service = form.ask("/service", "Service").one(Some(service), services, |it| Choice::new(it, it))?;
        let post = self.ask_post(service, rules.drafted_post(force, waters), open_to(service), form)?;
        let rank = form.ask("/rank", "Rank (the highest present commands)").number(
            rank.unwrap_or(LOWEST_RANK),
            LOWEST_RANK..=HIGHEST_RANK,
            "",
        );
        Some(appoint(service, post, Some(rank)))
    }

    pub fn compose_transfer(
        &self,
        commander: CommanderNo,
        force: Option<ForceNo>,
        waters: Option<Id>,
        form: &mut Form,
    ) -> Option<Command> {
        let Self { rules, state, side } = *self;
        let transfer =
            |commander, post: Post| Command::Transfer { commander, force: post.force(), waters: rules.waters_of(post) };
        let open_to = |number| {
            self.posts(state.commander(number).service).filter(move |&post| self.allows(transfer(number, post)))
        };
        let own = state.commanders.iter().filter(|it| it.side == side).map(|it| it.number);
        let free = own.filter(|&number| open_to(number).next().is_some());
        let commander =
            form.ask("/commander", "Commander").one(Some(commander), free, |it| rules.commander_choice(state, it))?;
        let service = state.commander(commander).service;
        Some(transfer(commander, self.ask_post(service, rules.drafted_post(force, waters), open_to(commander), form)?))
    }

    fn posts(&self, service: Service) -> std::vec::IntoIter<Post> {
        self.rules.posts(self.state, self.side, service).into_iter()
    }

    fn ask_post(
        &self,
        service: Service,
        drafted: Option<Post>,
        posts: impl Iterator<Item = Post>,
        form: &mut Form,
    ) -> Option<Post> {
        let (pointer, label) = if service == Service::Naval { ("/waters", "Station") } else { ("/force", "Force") };
        form.ask(pointer, label).one(drafted, posts, |post| self.rules.post_choice(self.state, post))
    }

    fn ask_force(
        &self,
        pointer: &str,
        label: &str,
        drafted: ForceNo,
        is_fit: impl Fn(&Force) -> bool,
        form: &mut Form,
    ) -> Option<&'a Force> {
        let Self { rules, state, side } = *self;
        let forces = state.forces_of(side).filter(|force| is_fit(force)).map(|force| force.number);
        Some(
            state.force(form.ask(pointer, label).one(Some(drafted), forces, |force| rules.force_choice(state, force))?),
        )
    }

    pub fn ask_unit(
        &self,
        pointer: &str,
        label: &str,
        drafted: UnitNo,
        is_fit: impl Fn(UnitNo) -> bool,
        form: &mut Form,
    ) -> Option<UnitNo> {
        let Self { rules, state, side } = *self;
        let own = state.forces_of(side).flat_map(|force| &force.units).map(|unit| unit.number);
        form.ask(pointer, label)
            .one(Some(drafted), own.filter(|&unit| is_fit(unit)), |unit| rules.unit_choice(state, unit))
    }
}

fn task_choice(task: Task) -> Choice {
    let label = match task {
        Task::March => "March there, avoiding battle",
        Task::Attack => "Attack, taking each enemy place on the way",
        Task::Raid => "Raid it, then turn for home",
    };
    Choice::new(task, label)
}
