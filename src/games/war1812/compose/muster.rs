//! The fields of the commands for purchases, levies and ships.

use super::{choices::pools, commands::Clerk};
use crate::{
    engine::{Choice, Form, Id, wording::counted},
    games::war1812::{
        model::{Command, Purchase, ShipNo, Training, UnitNo},
        play::SIZES,
        scenario::{Place, Troops},
        show::{PURCHASES, men, training_words, victory_points},
    },
};

/// The limit in the command's schema.
const MOST_SEASONS_GAINED: i16 = 20;

impl Clerk<'_> {
    pub fn compose_buy(&self, item: Purchase, place: Option<Id>, form: &mut Form) -> Option<Command> {
        let Self { rules, state, .. } = *self;
        let buy = |item, port: Option<Place>| Command::Buy { item, place: port.map(|port| rules.places.id(port)) };
        let ports = rules.landings(state);
        let items =
            PURCHASES.into_iter().filter(|&item| self.allows(buy(item, None)) || self.allows(buy(item, ports.first())));
        let describe = |item: Purchase| Choice::new(item, format!("{item} ({})", victory_points(item.price())));
        let item = form.ask("/item", "Purchase").one(Some(item), items, describe)?;

        // A squadron lands nowhere, and so is not asked.
        let ports = ports.iter().filter(|&port| self.allows(buy(item, Some(port))));
        let describe = |port| Choice::on_board(rules.places.id(port), &rules.places[port].name);
        Some(buy(
            item,
            form.ask("/place", "Port where it lands").one(place.and_then(|id| rules.places.get(id)), ports, describe),
        ))
    }

    pub fn compose_hasten(&self, arrival: Id, seasons: i16, form: &mut Form) -> Option<Command> {
        let Self { rules, state, side } = *self;
        let check = |arrival, seasons| rules.check_hasten(state, side, arrival, seasons);
        let arrivals = rules.arrivals.indexes().filter(|&arrival| check(arrival, 1).is_ok());
        let describe = |arrival| {
            let due = state.due[arrival].expect("only what is due can be hastened");
            Choice::new(rules.arrivals.id(arrival), format!("{} (due in {due})", rules.arrivals[arrival].name()))
        };
        let arrival = form.ask("/arrival", "Unit or squadron").one(rules.arrivals.get(arrival), arrivals, describe)?;

        let gains = (1..=MOST_SEASONS_GAINED).take_while(|&seasons| check(arrival, seasons).is_ok());
        let describe = |seasons| {
            let hastening = check(arrival, seasons).expect("only what is allowed is offered");
            Choice::new(seasons, format!("{} ({})", hastening.due, victory_points(hastening.cost)))
        };
        let seasons = form.ask("/seasons", "When it comes").one(Some(seasons), gains, describe)?;
        Some(Command::Hasten { arrival: rules.arrivals.id(arrival), seasons })
    }

    pub fn compose_raise(
        &self,
        place: Id,
        kind: Troops,
        size: u32,
        training: Option<Training>,
        form: &mut Form,
    ) -> Option<Command> {
        let Self { rules, state, side } = *self;
        let raise = |place, kind, men, training| Command::Raise { place: rules.places.id(place), kind, men, training };
        // Each pool's cheapest regiment shows whether a place can raise any.
        let can_raise = |&place: &Place| {
            [Troops::Volunteers, Troops::Militia]
                .into_iter()
                .any(|kind| self.allows(raise(place, kind, SIZES[0], None)))
        };
        let describe = |place| {
            let region = rules.region_of[place].expect("a regiment is raised in a region");
            let (name, pools) = (&rules.regions[region].name, pools(state.regions[region]));
            Choice::on_board(rules.places.id(place), format!("{} ({name}: {pools})", rules.places[place].name))
        };
        let place = form.ask("/place", "Where it forms").one(
            rules.places.get(place),
            state.held[side].iter().filter(can_raise),
            describe,
        )?;

        let sizes_of = |kind| SIZES.into_iter().filter(move |&men| self.allows(raise(place, kind, men, None)));
        let kinds = Troops::ALL.into_iter().filter(|&kind| sizes_of(kind).next().is_some());
        let kind = form.ask("/kind", "Kind of troops").one(Some(kind), kinds, |kind| Choice::new(kind, kind))?;

        let nearest = sizes_of(kind).min_by_key(|men| men.abs_diff(size));
        let size = form.ask("/men", "Size").one(nearest, sizes_of(kind), |size| Choice::new(size, men(size)))?;

        let drills = [Training::Add, Training::Subtract]
            .into_iter()
            .filter(|&it| self.allows(raise(place, kind, size, Some(it))));
        let describe = |training| Choice::new(training, training_words(training));
        let training =
            form.ask("/training", "Training").one_or_none("None: it takes the field now", training, drills, describe);
        Some(raise(place, kind, size, training))
    }

    pub fn compose_top_up(&self, unit: UnitNo, region: Id, form: &mut Form) -> Option<Command> {
        let Self { rules, state, side } = *self;
        let can_fill = |unit, region| rules.check_top_up(state, side, unit, region).is_ok();
        let fullest = state.region_with_most_recruits()?;
        let unit = self.ask_unit("/unit", "Regiment to fill", unit, |unit| can_fill(unit, fullest), form)?;
        let regions = rules.regions.indexes().filter(|&region| can_fill(unit, region));
        let describe = |region| rules.region_choice(state, region);
        let region = form.ask("/region", "Recruits from").one(rules.regions.get(region), regions, describe)?;
        Some(Command::TopUp { unit, region: rules.regions.id(region) })
    }

    pub fn compose_build(&self, yard: Id, class: Id, form: &mut Form) -> Option<Command> {
        let Self { rules, state, .. } = *self;
        let build = |yard, class| Command::Build { yard: rules.places.id(yard), class: rules.classes.id(class) };
        let classes_at = |yard| rules.classes.indexes().filter(move |&class| self.allows(build(yard, class)));
        let yards = rules.sets.yards.iter().filter(|&yard| classes_at(yard).next().is_some());
        let describe = |yard| {
            let waters = &rules.waters[rules.yard_of[yard].expect("a yard launches on some waters")].name;
            Choice::on_board(rules.places.id(yard), format!("{} ({waters})", rules.places[yard].name))
        };
        let yard = form.ask("/yard", "Shipyard").one(rules.places.get(yard), yards, describe)?;

        let describe = |class| {
            let listed = &rules.classes[class];
            let (guns, ready) = (counted(listed.guns, "gun"), state.date().plus(listed.seasons));
            Choice::new(listed.id, format!("{} ({guns}, ready in {ready})", listed.name))
        };
        Some(build(yard, form.ask("/class", "Kind of ship").one(rules.classes.get(class), classes_at(yard), describe)?))
    }

    /// For laying a blockade, or lifting one.
    pub fn compose_station(&self, coast: Id, command: fn(Id) -> Command, form: &mut Form) -> Option<Command> {
        let waters = &self.rules.waters;
        let coasts = waters.indexes().filter(|&coast| self.allows(command(waters.id(coast))));
        let describe = |coast| Choice::new(waters.id(coast), &waters[coast].name);
        Some(command(waters.id(form.ask("/coast", "Coast").one(waters.get(coast), coasts, describe)?)))
    }

    pub fn compose_assign(&self, named: &[ShipNo], raiding: bool, form: &mut Form) -> Option<Command> {
        let duties = [true, false]
            .into_iter()
            .filter(|&raiding| self.allows(Command::AssignShips { ships: Vec::new(), raiding }));
        let describe = |raiding| Choice::new(raiding, if raiding { "Raid commerce" } else { "Rejoin the fleet" });
        let raiding = form.ask("/raiding", "Duty").one(Some(raiding), duties, describe)?;

        let ships = self.state.navy.ships.iter().map(|ship| ship.number);
        let free =
            Vec::from_iter(ships.filter(|&ship| self.allows(Command::AssignShips { ships: vec![ship], raiding })));
        // To name none is to name them all.
        let drafted = if named.iter().any(|ship| free.contains(ship)) { named.to_vec() } else { free.clone() };
        let describe = |ship| self.raider_choice(ship);
        let ships = form.ask("/ships", "Ships").many(drafted, free.iter().copied(), 1..=free.len(), describe)?;
        Some(Command::AssignShips { ships, raiding })
    }
}
