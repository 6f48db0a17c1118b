//! The armies, commanders and navies, and where more will come from.

use super::phrases::{figure, men, piece_id, training_words};
use crate::{
    engine::{
        sheet::{Row, Sheet, SheetKind, cells},
        wording::{capitalised, counted, listed},
    },
    games::war1812::{
        model::{ShipStatus, State},
        rulebook::{ARRIVALS, BLOCKADE, MANPOWER, SENIORITY, TRAINING},
        scenario::{Listed, Side, War1812},
    },
};

impl War1812 {
    pub(super) fn rosters(&self, state: &State) -> [Sheet; 8] {
        [
            self.army_roster(state, Side::Us),
            self.army_roster(state, Side::British),
            self.commander_roster(state),
            self.ship_roster(state),
            self.waters_roster(state),
            self.manpower_roster(state),
            self.training_roster(state),
            self.arrival_roster(state),
        ]
    }

    fn army_roster(&self, state: &State, side: Side) -> Sheet {
        let units = || state.units().filter(move |(force, _)| force.side == side);
        let rows = units().map(|(force, unit)| {
            let [kind, quality] = [unit.kind.to_string(), unit.quality.to_string()].map(|it| capitalised(&it));
            let serving = format!("{} {}", self.force_title(force), self.whereabouts(force));
            let note = if unit.bears_losses { ", bearing supply losses first" } else { "" };
            let row = Row::of(cells![self.unit_title(unit), kind, figure(unit.men), quality, serving + note]);
            row.standing_for(unit.number).on([piece_id(force.number)])
        });
        let (strength, count) = (men(units().map(|(_, unit)| unit.men).sum()), counted(units().count(), "unit"));
        roster(&format!("army_{}", side.id()), &format!("The {} army", side.adjective()))
            .saying(format_args!("{strength} in {count}."))
            .columns(["Unit", "Kind", "Men", "Quality", "With"])
            .rows(rows)
    }

    fn commander_roster(&self, state: &State) -> Sheet {
        let mut commanders = Vec::from_iter(&state.commanders);
        commanders.sort_by_key(|commander| (commander.side, commander.is_lost, commander.service));
        let rows = commanders.into_iter().map(|it| {
            let (service, duty) =
                (format!("{} {}", it.side.adjective(), it.service), capitalised(&self.duty_words(state, it)));
            let row = Row::of(cells![self.commander_title(state, it), service, it.rank, it.initiative, duty]);
            row.standing_for(it.number).on(it.post.force().map(piece_id))
        });
        roster("commanders", "Commanders")
            .citing(&SENIORITY)
            .columns(["Commander", "Service", "Rank", "Initiative", "Post"])
            .rows(rows)
    }

    fn ship_roster(&self, state: &State) -> Sheet {
        let mut ships = Vec::from_iter(&state.navy.ships);
        ships.sort_by_key(|ship| (ship.status == ShipStatus::Lost, self.station_of(ship), ship.side));
        let rows = ships.into_iter().map(|ship| {
            let duty = match ship.status {
                ShipStatus::Building { yard, ready } => format!("Building at {}, for {ready}", self.places[yard].name),
                ShipStatus::Ready => "With its fleet".to_owned(),
                ShipStatus::Raiding => "Raiding commerce".to_owned(),
                ShipStatus::Lost => "Lost".to_owned(),
            };
            let (title, station) = (self.ship_title(state, ship), self.station_of(ship));
            Row::of(cells![title, ship.side.adjective(), station, ship.guns, ship.gun_value, duty])
                .standing_for(ship.number)
        });
        roster("ships", "Ships").columns(["Ship", "Side", "Station", "Guns", "Gun value", "Duty"]).rows(rows)
    }

    fn waters_roster(&self, state: &State) -> Sheet {
        let navy = &state.navy;
        let rows = self.waters.iter().map(|(waters, it)| {
            let [us, british] = Side::BOTH.map(|side| self.guns(state, side, waters));
            let fleets = match (it.lake, navy.blockaded.contains(waters), navy.opened.contains(waters)) {
                (true, ..) => format!("{us} American guns, {british} British"),
                (false, false, _) => "Not blockaded".to_owned(),
                (false, true, false) => "Blockaded".to_owned(),
                (false, true, true) => "Blockade broken for this month".to_owned(),
            };
            let sides = |is_one: &dyn Fn(Side) -> bool| {
                capitalised(&listed(Side::BOTH.into_iter().filter(|&side| is_one(side)).map(|side| side.to_string())))
            };
            let closed_to = sides(&|side| navy.closed[side].contains(waters));
            let sorties =
                sides(&|side| navy.sorties.iter().any(|sortie| sortie.side == side && sortie.waters == waters));
            Row::of(cells![it.name, fleets, closed_to, sorties]).standing_for(it.id)
        });
        let (free, convoys) =
            (counted(navy.free_half_squadrons(), "half squadron"), counted(navy.convoys, "convoy squadron"));
        let (blockaded, coasts) = (navy.blockaded.count(), self.sets.coasts.count());
        roster("waters", "Lakes and coasts")
            .citing(&BLOCKADE)
            .saying(format_args!(
                "Britain blockades {blockaded} of {coasts} coasts. It has {free} to spare, and {convoys}."
            ))
            .columns(["Waters", "Fleets", "Closed to", "Sortie ordered by"])
            .rows(rows)
    }

    fn manpower_roster(&self, state: &State) -> Sheet {
        let rows = self.regions.iter().map(|(region, it)| {
            let manpower = state.regions[region];
            let notes = [(manpower.is_invaded, "invaded this year"), (manpower.was_ever_raided, "raided")];
            let notes = capitalised(&listed(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))));
            let cities = self.cities(state, region);
            let names = listed(cities.iter().map(|city| self.places[city].name.as_str()));
            let row = Row::of(cells![it.name, figure(manpower.recruits), figure(manpower.militia), names, notes]);
            row.standing_for(it.id).on(self.places.ids(cities.iter()))
        });
        roster("manpower", "American manpower not yet formed")
            .citing(&MANPOWER)
            .columns(["Region", "Recruits", "Militia", "Cities held", "The war"])
            .rows(rows)
    }

    fn training_roster(&self, state: &State) -> Sheet {
        let rows = state.recruits.iter().map(|it| {
            let (place, regiment) = (&self.places[it.place], format!("{} {}", figure(it.men), it.kind));
            let [training, ready] = [training_words(it.training), it.ready.to_string()].map(|it| capitalised(&it));
            Row::of(cells![regiment, place.name, training, ready]).on([place.id])
        });
        roster("training", "American regiments in training")
            .citing(&TRAINING)
            .columns(["Regiment", "At", "Training", "Ready"])
            .rows(rows)
    }

    fn arrival_roster(&self, state: &State) -> Sheet {
        let mut coming = Vec::from_iter(state.due.iter().filter_map(|(arrival, due)| Some(((*due)?, arrival))));
        coming.sort();
        let rows = coming.into_iter().map(|(due, arrival)| {
            let (what, port) = match &self.arrivals[arrival] {
                Listed::Unit(unit) => (format!("{} {}", figure(unit.men), unit.kind), self.name(unit.place)),
                Listed::Squadron(_) => ("A squadron for the blockade".to_owned(), ""),
            };
            Row::of(cells![capitalised(&due.to_string()), self.arrivals[arrival].name(), what, port])
                .standing_for(self.arrivals.id(arrival))
        });
        roster("arrivals", "Still to arrive")
            .citing(&ARRIVALS)
            .columns(["Due", "Name", "Strength", "Lands at"])
            .rows(rows)
    }
}

fn roster(id: &str, title: &str) -> Sheet {
    Sheet::new(SheetKind::Roster, id, title)
}
