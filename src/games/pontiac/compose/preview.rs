//! What is at stake in placing troops, giving up a fort and ending the turn.

use crate::{
    engine::{
        Id,
        wording::{counted, counted_as},
    },
    games::pontiac::{
        model::State,
        play::TURNS_TO_REBUILD,
        scenario::{Force, Means, Place, Places, Pontiac, Role, Side},
        show::modifier_words,
    },
};

impl Pontiac {
    pub(super) fn warn_of_placement(&self, state: &State, force: Force, at: Place) -> Vec<String> {
        let name = self.map.name(at);
        if !self.map.forts.contains(at) {
            return vec![format!("Troops in {name} score nothing, and wait there for news of the war.")];
        }
        let mut warnings = Vec::new();
        if !self.map.is_eastern(at) {
            let modifiers = modifier_words(&self.surprise_modifiers(state, at, state.at(at) | force));
            warnings.push(format!(
                "Against surprise, {name} would roll a die with {modifiers}. On its area's index or less it falls, \
                 with everyone in it."
            ));
        }
        let in_forts = self.map.forts.iter().fold(force, |troops, fort| troops | state.at(fort)) & state.companies;
        let (fewest, most) = (self.placement.fewest_in_forts, self.placement.most_in_forts);
        let companies = counted_as(in_forts.len(), "company", "companies");
        warnings.push(format!("That makes {companies} in the forts, which must start with {fewest} to {most}."));
        warnings
    }

    pub(super) fn warn_of_embarkation(&self, ship: Id) -> Vec<String> {
        let name = self.unit_name(ship);
        vec![format!("Boarding uses their move for this turn, whether or not the {name} sails.")]
    }

    pub(super) fn warn_of_evacuation(&self, state: &State, fort: Place) -> Vec<String> {
        let (name, value) = (self.map.name(fort), self.map.places[fort].value);
        let (points, turns) = (counted(value, "point"), self.turns_to_score(state));
        let mut warnings = vec![format!(
            "The Native nations will score {points} a turn for {name}: {} over the {} left, unless it is rebuilt.",
            usize::from(value) * turns,
            counted(turns, "turn")
        )];
        warnings.extend(self.warn_of_index(state, fort, "It counts as a capture, and", 1));
        if state.places[fort].has_guns && self.fort_class(fort).is_some() {
            warnings.push("Its guns are lost for good.".into());
        }
        warnings.push(format!(
            "Its troops stay until you move them. To rebuild it, a company must enter it again and be there at the \
             end of {TURNS_TO_REBUILD} turns running."
        ));
        warnings
    }

    /// "A defeat adds 1 to the index of the Frontier.", where that index can change.
    pub(super) fn warn_of_index(&self, state: &State, place: Place, cause: &str, change: i32) -> Option<String> {
        let area = self.map.area_of[place];
        let effect = if change > 0 { format!("adds {change} to") } else { format!("takes {} from", -change) };
        let name = &self.map.areas[area].name;
        self.can_index_change(state, area).then(|| format!("{cause} {effect} the index of the {name}."))
    }

    pub(super) fn warn_of_end_of_turn(&self, state: &State, role: Role) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.map.forts.iter().filter_map(|fort| self.warn_of_fort(state, fort)));
        warnings.extend(state.battles().filter_map(|battle| self.warn_of_pending_battle(state, battle)));
        let on_lakes = self.army.ships.iter().filter(|&ship| self.is_on_a_lake(state, ship));
        warnings.extend(on_lakes.map(|ship| self.warn_of_squall(ship)));
        let places = self.map.places.indexes();
        warnings.extend(places.filter_map(|place| self.warn_of_batteaux(state, place, Force::NONE, 0)));

        let besieged = self.map.forts.filter(|fort| self.can_announce(state, role, fort));
        if besieged.any() {
            warnings.push(format!("You have tried no sortie from {}.", self.place_names(besieged.iter())));
        }
        let idle = self.places_with_idle_companies(state, role);
        if idle.any() {
            warnings.push(format!("Companies that could still move stand idle at {}.", self.place_names(idle.iter())));
        }
        warnings
    }

    fn warn_of_fort(&self, state: &State, fort: Place) -> Option<String> {
        let (name, points) = (self.map.name(fort), counted(self.map.places[fort].value, "point"));
        if state.is_british_fort(fort) && self.scorer_of(state, fort) == Side::Native {
            return Some(self.warn_of_empty_fort(state, fort));
        }
        let unless = if state.sortie_from(fort).is_some() { "unless its sortie wins" } else { "unless it is helped" };
        let troops = self.force_name(state.at(fort) - self.army.ships);
        state.is_starving(fort).then(|| {
            format!("{name} is out of supplies, and surrenders {unless}. That loses {points} a turn, and {troops}.")
        })
    }

    pub(super) fn warn_of_empty_fort(&self, state: &State, fort: Place) -> String {
        let (name, points) = (self.map.name(fort), counted(self.map.places[fort].value, "point"));
        let fate = if state.is_besieged(fort) {
            "falls at the end of the turn, and "
        } else if self.is_lost_if_empty(state, fort) {
            "counts as evacuated at the end of the turn, and "
        } else {
            ""
        };
        format!("Left with no garrison, {name} {fate}gives the Native nations {points} a turn.")
    }

    /// Of the batteaux that are left with nobody, once some troops have gone with so many `taken`.
    pub(super) fn warn_of_batteaux(&self, state: &State, place: Place, gone: Force, taken: u16) -> Option<String> {
        let left = state.places[place].batteaux().counted - taken;
        let is_attended = (state.at(place) - self.army.ships - gone).any();
        (left > 0 && !is_attended && !self.is_safe_for_batteaux(state, place)).then(|| {
            let (name, batteaux) = (self.map.name(place), counted_as(left, "batteau", "batteaux"));
            format!("With no troops at {name}, {batteaux} there will be lost at the end of the turn.")
        })
    }

    /// A company that alone holds or rebuilds a fort is not idle.
    fn places_with_idle_companies(&self, state: &State, role: Role) -> Places {
        let free = self.able_to_go(state, role, Means::Land) | self.able_to_go(state, role, Means::Batteaux);
        let has_idle = |&place: &Place| {
            let (now, companies) = (state.places[place], state.companies_at(place));
            companies.meets(free) && (companies.len() > 1 || now.fort.is_none() || now.abandoned)
        };
        self.map.places.indexes().filter(has_idle).collect()
    }
}
