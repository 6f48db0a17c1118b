//! Figures and phrases that the labels, the story, the sheets and the forms share.

use crate::{
    engine::{Id, wording::listed},
    games::war1812::{
        model::{
            Battle, Commander, Force, ForceNo, Order, Post, Purchase, Report, Ship, Site, State, Stratagem, Task,
            Training, in_halves, in_whole_points,
        },
        scenario::{Side, War1812, Waters},
    },
};

pub const PURCHASES: [Purchase; 4] = [Purchase::Regiment, Purchase::Battery, Purchase::Squadron, Purchase::Convoy];

impl War1812 {
    /// The name of any component. Where two kinds share an id, the earlier here gives the name.
    pub fn name(&self, id: Id) -> &str {
        if let Some(place) = self.places.get(id) {
            &self.places[place].name
        } else if let Some(waters) = self.waters.get(id) {
            &self.waters[waters].name
        } else if let Some(region) = self.regions.get(id) {
            &self.regions[region].name
        } else if let Some(class) = self.classes.get(id) {
            &self.classes[class].name
        } else if let Some(nation) = self.nations.get(id) {
            &self.nations[nation].name
        } else if let Some(commander) = self.commanders.get(id) {
            &self.commanders[commander].name
        } else {
            self.arrivals[self.arrivals.known(id)].name()
        }
    }

    pub(super) fn order_words(&self, Order { objective, task, boats }: Order) -> String {
        format!("{task} {}{}", self.name(objective), if boats { ", using boats" } else { "" })
    }

    /// The same, for a force that may be at its objective already.
    pub(super) fn order_words_for(&self, order: Order, is_there: bool) -> String {
        match order.task {
            Task::March if is_there => format!("hold {}, and fight only if attacked", self.name(order.objective)),
            Task::Attack if is_there => {
                format!("stay at {}, and attack any enemy in reach", self.name(order.objective))
            }
            _ => self.order_words(order),
        }
    }

    pub(super) fn order_words_to(&self, force: &Force, order: Order) -> String {
        self.order_words_for(order, force.is_at(self.places.known(order.objective)))
    }

    pub(super) fn post_words(&self, state: &State, post: Post) -> String {
        match post {
            Post::Force(force) => self.the_force_there(state, force),
            Post::Waters(waters) => self.waters[waters].name.clone(),
            Post::None => "no post".to_owned(),
        }
    }

    /// Where a commander is, or what has become of him.
    pub fn duty_words(&self, state: &State, commander: &Commander) -> String {
        let post = self.post_words(state, commander.post);
        match (commander.arrives, commander.post) {
            _ if commander.is_lost => "killed or taken".to_owned(),
            (Some(day), _) => format!("on his way to {post}, due on {day}"),
            (None, Post::Waters(_)) => format!("stationed on {post}"),
            (None, _) => format!("with {post}"),
        }
    }

    /// "at Detroit", "near Detroit" or "on Lake Erie".
    pub(super) fn site_words(&self, battle: &Battle) -> String {
        match battle.site {
            Site::Land(position) => self.position_words(position),
            Site::Sea { waters, .. } => self.waters_words(waters),
        }
    }

    pub(super) fn waters_words(&self, waters: Waters) -> String {
        format!("{} {}", if self.sets.lakes.contains(waters) { "on" } else { "off" }, self.waters[waters].name)
    }

    /// "a victory for Britain, with 180 American and 40 British men lost"
    pub(super) fn report_words(&self, state: &State, report: &Report) -> String {
        let (battle, result) = (state.battle(), result_words(report.winner));
        if battle.waters().is_none() {
            let lost = |side| figure(battle.units_of(state, side).map(|unit| report.men_lost(unit.number)).sum());
            return format!("{result}, with {} American and {} British men lost", lost(Side::Us), lost(Side::British));
        }
        let ships = report.ships_lost.iter().map(|&ship| self.the_ship(state, ship));
        let lost = listed(ships.chain(report.blockaders_lost.then(|| "the blockaders".to_owned())));
        format!("{result}, with {} lost", if lost.is_empty() { "no ship" } else { &lost })
    }

    pub fn station_of(&self, ship: &Ship) -> &str {
        if self.sets.lakes.contains(ship.waters) { &self.waters[ship.waters].name } else { "Ocean fleet" }
    }
}

pub fn piece_id(force: ForceNo) -> Id {
    Id::new(&format!("force_{force}"))
}

/// Half points as a player reads them: "3½".
pub fn points(half_points: i32) -> String {
    let (sign, whole) = (if half_points < 0 { "-" } else { "" }, in_whole_points(half_points.abs()));
    match (whole, in_halves(whole) == half_points.abs()) {
        (_, true) => format!("{sign}{whole}"),
        (0, false) => format!("{sign}½"),
        (_, false) => format!("{sign}{whole}½"),
    }
}

pub fn victory_points(half_points: i32) -> String {
    let plural = if (1..=in_halves(1)).contains(&half_points) { "" } else { "s" };
    format!("{} victory point{plural}", points(half_points))
}

/// "12,500".
pub fn figure(number: u32) -> String {
    match number {
        0..1_000 => number.to_string(),
        _ => format!("{},{:03}", figure(number / 1_000), number % 1_000),
    }
}

pub fn men(number: u32) -> String {
    format!("{} {}", figure(number), if number == 1 { "man" } else { "men" })
}

pub fn result_words(winner: Option<Side>) -> String {
    match winner {
        Some(side) => format!("a victory for {side}"),
        None => "a drawn battle".to_owned(),
    }
}

pub(super) fn stratagem_words(stratagem: Option<Stratagem>) -> String {
    let what = stratagem.map_or_else(|| "whichever stratagem gains more".to_owned(), |it| it.to_string());
    format!("{what} when they have the advantage")
}

pub fn training_words(training: Training) -> String {
    format!("two seasons, for {training} on its quality roll")
}
