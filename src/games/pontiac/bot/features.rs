//! What bears on who will win. Nearly all is in points a turn, since forts score every turn.
//!
//! Where the companies stand is left out, but for the help that they could give a siege. Fitted, it favours staying in
//! the East, and the search then plays for that.

use crate::{
    engine::estimate::Features,
    games::pontiac::{
        model::{BattleKind, FortStatus, Phase, Stance, State},
        play::FACES,
        scenario::{Force, Means, Place, Pontiac, Side},
    },
};

/// Troops this many half links away count for half.
const HALF_WAY_TO_HELP: f64 = 6.0;
/// So many companies close by are most of the help that a fort can use.
const USEFUL_COMPANIES: f64 = 4.0;

/// The value of the forts in each plight.
#[derive(Default)]
struct Forts {
    secure: f64,
    open_to_surprise: f64,
    besieged: f64,
    able_to_sortie: f64,
    starving: f64,
    besieged_with_help_near: f64,
    rebuilding: f64,
}

impl Pontiac {
    pub(super) fn note_score(&self, state: &State, features: &mut Features) {
        let lead = |points: [i32; 2]| f64::from(points[Side::British]) - f64::from(points[Side::Native]);
        let turns = self.turns_to_score(state) as f64;
        let (so_far, each_turn) = (lead(state.points), lead(self.points_for_turn(state)));
        features.add("lead for each turn left", so_far / (turns + 1.0));
        features.add("lead at this rate", (so_far + each_turn * turns) / (turns + 1.0).powf(1.5));
        features.add("gain each turn", each_turn);
    }

    pub(super) fn note_forts(&self, state: &State, features: &mut Features) {
        let stacks = state.places.iter().map(|(place, _)| (place, state.companies_at(place)));
        let stacks = Vec::from_iter(stacks.filter(|(_, companies)| companies.any()));
        let mut forts = Forts::default();
        for fort in self.map.forts.iter() {
            let (now, value) = (state.places[fort], f64::from(self.map.places[fort].value));
            let (companies, stance) = (state.companies_at(fort), self.area_around(state, fort).stance);
            match now.fort.expect("a fort has a status") {
                FortStatus::Held if self.garrison(state, fort).is_empty() => {}
                FortStatus::Held if stance == Stance::Quiet => {
                    forts.open_to_surprise += value * self.chance_of_surprise(state, fort);
                }
                FortStatus::Held => forts.secure += value,
                FortStatus::Besieged => {
                    let odds = f64::from(self.odds_against_unknown(state, BattleKind::Relief, companies, fort));
                    forts.besieged += value;
                    forts.able_to_sortie += value * odds;
                    forts.starving += value * (1.0 - odds) / f64::from(now.supply.max(1));
                    forts.besieged_with_help_near += value * (1.0 - odds) * self.help_near(state, &stacks, fort);
                }
                FortStatus::Lost if companies.any() && !now.abandoned => {
                    forts.rebuilding += value * (1.0 + f64::from(now.turns_rebuilding) / 4.0);
                }
                FortStatus::Lost => {}
            }
        }
        features.add("secure forts", forts.secure);
        features.add("forts open to surprise", forts.open_to_surprise);
        features.add("besieged forts", forts.besieged);
        features.add("besieged forts able to sortie", forts.able_to_sortie);
        features.add("starving forts", forts.starving);
        features.add("besieged forts with help near", forts.besieged_with_help_near);
        features.add("forts being rebuilt", forts.rebuilding);
    }

    pub(super) fn note_areas(&self, state: &State, features: &mut Features) {
        let mut at_war = 0.0;
        for (area, now) in state.areas.iter().filter(|(_, now)| now.stance == Stance::War) {
            let worth: f64 = self.map.forts_in(area).iter().map(|fort| f64::from(self.map.places[fort].value)).sum();
            at_war += worth * f64::from(now.index);
        }
        features.add("index of areas at war", at_war);
    }

    pub(super) fn note_army(&self, state: &State, features: &mut Features) {
        features.add("figures", state.figures(state.companies - state.unplaced));
        features.add("units to set up", state.unplaced.count());
        let mut relief = 0.0;
        for battle in state.battles().filter(|battle| battle.kind == BattleKind::Relief && battle.force.any()) {
            let odds = self.odds_with(self.advantage(state, battle.kind, battle.force, battle.bands));
            relief += f64::from(odds) * f64::from(self.map.places[battle.place].value);
        }
        features.add("forts about to be relieved", relief);
    }

    /// If its area rose now. During set-up, the index is taken to be a middling one.
    fn chance_of_surprise(&self, state: &State, fort: Place) -> f64 {
        let (area, faces) = (self.map.area_of[fort], f64::from(FACES));
        let index = match &self.map.areas[area].uprising {
            Some(uprising) if state.phase == Phase::Setup => (faces + 1.0) / 2.0 + f64::from(uprising.index_bonus),
            _ => state.areas[area].index.into(),
        };
        let added: i32 = self.surprise_modifiers(state, fort, state.at(fort)).iter().map(|(value, _)| value).sum();
        (index - f64::from(added)).clamp(0.0, faces) / faces
    }

    /// From 0 to 1. A fort keeps one company, and a besieged one all.
    fn help_near(&self, state: &State, stacks: &[(Place, Force)], fort: Place) -> f64 {
        let help_from = |&(place, companies): &(Place, Force)| {
            let ways = [Means::Land, Means::Batteaux].map(|means| self.routes.distance(means, place, fort));
            let distance = f64::from(ways.into_iter().flatten().min()?);
            let spare = f64::from(companies.count()) - f64::from(self.map.forts.contains(place));
            Some(spare / (1.0 + (distance / HALF_WAY_TO_HELP).powi(2)))
        };
        let free = stacks.iter().filter(|&&(place, _)| !state.is_besieged(place));
        let help: f64 = free.filter_map(help_from).sum();
        help / (help + USEFUL_COMPANIES)
    }
}
