//! A move: where to, how to enter it, whether to stop there, and each hex on the way.

use super::paths::{Detour, Paths};
use crate::{
    engine::{Choice, Form, Id},
    games::montcalm::{
        model::{Command, Ending, Force, MoveOrder, State},
        play::{Means, Stop, Traveller, Way, points},
        scenario::{Montcalm, Place},
    },
};

/// The hexes that a draft would pass.
struct Via {
    places: Vec<Place>,
    /// Whether they lead right up to the destination. If not, the cheapest way goes on from as many as fit.
    is_whole: bool,
}

impl Montcalm {
    pub(super) fn compose_move(
        &self,
        state: &State,
        force: Force,
        draft: MoveOrder<'_>,
        form: &mut Form,
    ) -> Option<Command> {
        let traveller = Traveller::new(self, state, force);
        let mut ways = traveller.ways_in_reach();
        ways.sort_unstable_by_key(|way| (way.stop.place, way.stop.cost, way.stop.means));
        let place = self.ask_destination(state, &ways, draft.to, form)?;
        let can_enter = |means| ways.iter().any(|way| (way.stop.place, way.stop.means) == (place, means));
        let (has_choice, has_options) = (Means::BOTH.into_iter().all(can_enter), self.revision.has_move_options());
        let on_foot = has_choice && form.ask("/on_foot", "Enter the last hex on foot").flag(draft.on_foot);
        let by_batteau = has_options
            && has_choice
            && !on_foot
            && form.ask("/by_batteau", "Enter the last hex by batteau").flag(draft.by_batteau);
        let can_end_afloat = can_enter(Means::Batteau) && !on_foot;
        let then = if has_options { ask_ending(draft.then, can_end_afloat, form) } else { None };
        let order = MoveOrder { on_foot, by_batteau, then, ..MoveOrder::to(self.map.id(place)) };

        let starts_afresh = self.map.get(draft.to) != Some(place)
            || ["/to", "/on_foot", "/by_batteau"].into_iter().any(|pointer| form.is_upset_by(pointer));
        let via = match draft.via.filter(|_| !starts_afresh) {
            Some(via) => self.drafted_via(via, form),
            None => match self.cheapest_via(state, force, order, form) {
                Some(places) => Via { places, is_whole: true },
                None => return Some(order.command()),
            },
        };
        let paths = Paths::new(self, state, &traveller, place, Means::asked_for(order));
        Some(MoveOrder { via: Some(&self.ask_via(state, &paths, via, place, form)), ..order }.command())
    }

    /// Sites and enemies come first, and then the nearest hexes. `ways` has each place's cheapest first.
    fn ask_destination(&self, state: &State, ways: &[Way], drafted: Id, form: &mut Form) -> Option<Place> {
        let cheapest = ways.chunk_by(|one, other| one.stop.place == other.stop.place).map(|ways| ways[0].stop);
        let mut stops = Vec::from_iter(cheapest);
        let is_hostile = |place| self.is_hostile(state, place, state.side);
        stops.sort_by_key(|stop| (self.site_at(state, stop.place).is_none() && !is_hostile(stop.place), stop.cost));
        let describe = |place| {
            let Stop { cost, means, .. } = *stops.iter().find(|stop| stop.place == place).expect("it is in reach");
            let means = if means == Means::Batteau { " by batteau" } else { "" };
            let enemy = if is_hostile(place) { ", where the enemy is" } else { "" };
            let label = format!("{}{enemy}: {}{means}", self.place_name(state, place), points(cost));
            Choice::on_board(self.map.id(place), label)
        };
        form.ask("/to", "Where to").one(self.map.get(drafted), stops.iter().map(|stop| stop.place), describe)
    }

    /// What follows a step that was just changed belongs to the old path.
    fn drafted_via(&self, via: &[Id], form: &Form) -> Via {
        let changed = (0..via.len()).find(|step| form.is_upset_by(format_args!("/via/{step}")));
        let kept = &via[..changed.map_or(via.len(), |step| step + 1)];
        Via { places: kept.iter().map_while(|&id| self.map.get(id)).collect(), is_whole: form.is_legal() }
    }

    /// `None` in the rare case where spelling out a legal draft would alter it, by breaking a tie between scouting and
    /// batteaux the other way.
    fn cheapest_via(&self, state: &State, force: Force, order: MoveOrder<'_>, form: &Form) -> Option<Vec<Place>> {
        let route = |via: Option<&[Id]>| {
            self.check_move(state, force, MoveOrder { via, ..order }).expect("it is in reach").route
        };
        let cheapest = route(None);
        let places = cheapest.path[..cheapest.path.len() - 1].to_vec();
        let spelt_out = route(Some(&self.map.places.ids(places.iter().copied())));
        (!form.is_legal() || spelt_out.end.is_scouted == cheapest.end.is_scouted).then_some(places)
    }

    fn ask_via(&self, state: &State, paths: &Paths, mut wanted: Via, to: Place, form: &mut Form) -> Vec<Id> {
        let describe = |detour: Detour| {
            let (name, and_back) =
                (self.place_name(state, detour.place()), if detour.place() == to { ", then on and back" } else { "" });
            Choice::on_board(
                self.map.id(detour.place()),
                format_args!("{name}{and_back}: {} in all", points(detour.total)),
            )
        };
        let (mut via, mut progress) = (Vec::new(), paths.start());
        loop {
            let (step, detours, ending) = (via.len(), paths.detours(progress), paths.cost_of_ending(progress));
            let mut next = detours.iter().find(|detour| wanted.places.get(step) == Some(&detour.place()));
            if next.is_none() && !wanted.is_whole {
                wanted.places.clear();
                next = detours.first().filter(|cheapest| ending.is_none_or(|cost| cheapest.total < cost));
            }
            let nothing = match ending {
                Some(cost) => format!("Straight to the destination: {} in all", points(cost)),
                None => "The cheapest way from here".into(),
            };
            let question =
                form.ask(format_args!("/via/{step}"), if step == 0 { "First through" } else { "Then through" });
            let Some(chosen) = question.one_or_none(&nothing, next.copied(), detours.clone(), describe) else {
                return via;
            };
            via.push(self.map.id(chosen.place()));
            progress = chosen.progress;
        }
    }
}

/// On foot, to land is only to halt.
fn ask_ending(drafted: Option<Ending>, can_end_afloat: bool, form: &mut Form) -> Option<Ending> {
    let endings = [Ending::Halt].into_iter().chain(can_end_afloat.then_some(Ending::Land));
    let drafted = drafted.map(|ending| if can_end_afloat { ending } else { Ending::Halt });
    let describe = |ending| match ending {
        Ending::Halt => Choice::new(ending, "Halt"),
        Ending::Land => Choice::new(ending, "Land from any batteaux, and halt"),
    };
    form.ask("/then", "On arrival").one_or_none("Wait for more orders", drafted, endings, describe)
}
