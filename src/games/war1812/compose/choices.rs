//! How each kind of thing is offered: by its title, with what a player needs in order to choose it.

use crate::{
    engine::{Choice, Id},
    games::war1812::{
        model::{CommanderNo, ForceNo, Manpower, Post, ShipNo, State, UnitNo, in_halves},
        scenario::{Place, Region, Side, War1812},
        show::{figure, men, piece_id, victory_points},
    },
};

impl War1812 {
    pub(super) fn force_choice(&self, state: &State, number: ForceNo) -> Choice {
        let force = state.force(number);
        let leader = state.leader(force).map(|leader| format!(", under {}", self.the_commander(state, leader.number)));
        let (title, strength) = (self.force_title(force), men(force.men()));
        let label = format!("{title} ({strength} {}{})", self.whereabouts(force), leader.unwrap_or_default());
        Choice::new(number, label).at(piece_id(number))
    }

    pub(super) fn unit_choice(&self, state: &State, number: UnitNo) -> Choice {
        let (force, unit) = state.unit(number);
        let label = format!("{} ({} {})", self.unit_title(unit), men(unit.men), self.whereabouts(force));
        Choice::new(number, label).at(piece_id(force.number))
    }

    pub(super) fn commander_choice(&self, state: &State, number: CommanderNo) -> Choice {
        let commander = state.commander(number);
        let (title, duty) = (self.commander_title(state, commander), self.duty_words(state, commander));
        let label = format!("{title} (initiative {}, {duty})", commander.initiative);
        Choice::new(number, label).at(commander.post.force().map(piece_id))
    }

    pub(super) fn post_choice(&self, state: &State, post: Post) -> Choice {
        match post {
            Post::Force(force) => self.force_choice(state, force),
            Post::Waters(waters) => Choice::new(self.waters.id(waters), &self.waters[waters].name),
            Post::None => unreachable!("nobody is sent to no post"),
        }
    }

    pub(super) fn ship_choice(&self, state: &State, number: ShipNo) -> Choice {
        let ship = state.ship(number);
        let (side, station) = (ship.side.adjective(), self.station_of(ship));
        Choice::new(number, format!("{} ({side}, {} guns, {station})", self.ship_title(state, ship), ship.guns))
    }

    pub(super) fn place_choice(&self, state: &State, place: Place) -> Choice {
        let listed = &self.places[place];
        let holder = state.holder(place).map_or("neutral", Side::adjective);
        let worth = (listed.points > 0).then(|| format!(", {}", victory_points(in_halves(listed.points.into()))));
        Choice::on_board(listed.id, format!("{} ({holder}{})", listed.name, worth.unwrap_or_default()))
    }

    pub(super) fn region_choice(&self, state: &State, region: Region) -> Choice {
        Choice::new(
            self.regions.id(region),
            format!("{} ({})", self.regions[region].name, pools(state.regions[region])),
        )
    }

    pub(super) fn places_by_name(&self) -> Vec<Place> {
        let mut places = Vec::from_iter(self.places.indexes());
        places.sort_by_key(|&place| &self.places[place].name);
        places
    }

    /// The post that a draft names, which may be no real one.
    pub(super) fn drafted_post(&self, force: Option<ForceNo>, waters: Option<Id>) -> Option<Post> {
        force.map(Post::Force).or_else(|| Some(Post::Waters(self.waters.get(waters?)?)))
    }
}

pub fn pools(manpower: Manpower) -> String {
    format!("{} recruits, {} militia", figure(manpower.recruits), figure(manpower.militia))
}

pub fn side_choice(side: Side) -> Choice {
    Choice::new(side, side)
}
