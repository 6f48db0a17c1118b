//! Names and phrases that the labels and the story share.

use crate::{
    engine::Id,
    games::war1812::{
        model::{Order, Points, in_halves},
        scenario::{Side, War1812},
    },
};

impl War1812 {
    /// The name of any component. Where two kinds share an id, the earlier here gives the name.
    pub(super) fn name(&self, id: Id) -> &str {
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
}

pub(super) fn victory_points(half_points: i32) -> String {
    let plural = if half_points == in_halves(1) { "" } else { "s" };
    format!("{} victory point{plural}", Points(half_points))
}

pub(super) fn result_words(winner: Option<Side>) -> String {
    match winner {
        Some(side) => format!("a victory for {side}"),
        None => "a drawn battle".to_owned(),
    }
}
