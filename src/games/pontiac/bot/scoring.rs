//! What each action is worth to the bot.

use crate::{
    engine::Id,
    games::pontiac::{
        model::{BattleKind, BattleNumber, Command, FortStatus, Report, Stance, State},
        scenario::{Force, Means, Place, PlaceKind, Pontiac},
    },
};

// Sorties wait for the turn's moves, which may bring help, and evacuations wait for the sorties.
const MOVE: f32 = 10.0;
const SORTIE: f32 = 5.0;
const EVACUATE: f32 = 2.0;
const LAST_RESORT: f32 = 0.0;
const NEVER: f32 = -1.0;

// The chances of not being beaten that it asks for.
const ODDS_TO_MOVE: f32 = 0.6;
const ODDS_TO_SEEK_SHELTER: f32 = 0.7;
const ODDS_TO_ANNOUNCE: f32 = 0.6;
const ODDS_TO_ANNOUNCE_WHEN_STARVING: f32 = 0.4;
const ODDS_TO_SAVE_A_GREAT_FORT: f32 = 0.25;
const ODDS_TO_GO_OUT: f32 = 0.1;

const COMPANIES_AGAINST_SURPRISE: usize = 3;

// What is added to a fort's value, for the need of it.
const BESIEGED_NEED: f32 = 4.0;
const EMPTY_NEED: f32 = 2.0;
/// Above certainty, so that even a garrison sure to win its sortie draws some help.
const ODDS_THAT_NEED_NO_HELP: f32 = 1.3;

// In half links: what any step toward a fort counts for, and what is added to its distance.
const CREDIT_FOR_SETTING_OUT: f32 = 4.0;
const ADDED_DISTANCE: u32 = 2;
/// The distance of a city with no road to any fort.
const NO_WAY: u32 = u16::MAX as u32;

pub(super) struct Scorer<'a> {
    pub game: &'a Pontiac,
    pub state: &'a State,
    /// Stands in for the table when the bot has to report a battle.
    pub battle_dice: i32,
}

impl Scorer<'_> {
    pub(super) fn score(&self, action: &Command) -> f32 {
        let (army, state) = (&self.game.army, self.state);
        let place = |id: &Id| self.game.map.places.known(*id);
        match action {
            Command::Place { units, at } => self.score_post(army.known(units), place(at)),
            Command::March { units, to, .. } => self.score_move(Means::Land, army.known(units), place(to)),
            Command::Row { units, to, .. } => self.score_move(Means::Batteaux, army.known(units), place(to)),
            Command::Sail { ship, units, to, .. } => {
                let ship = army.units.known(*ship);
                let force = Force::only(ship) | state.passengers(ship) | army.known(units);
                self.score_move(Means::Ship, force, place(to))
            }
            Command::AnnounceSortie { fort } => self.score_announcement(place(fort)),
            Command::Sortie { fort, units } => self.score_sortie(place(fort), army.known(units)),
            Command::Evacuate { fort } => {
                let fort = place(fort);
                if state.is_starving(fort) && state.at(fort).any() { EVACUATE } else { NEVER }
            }
            Command::ReportBattle { battle, report } => self.score_report(*battle, report),
            Command::ConfirmBattle { .. } => MOVE,
            Command::EndTurn {} | Command::CallOffSortie { .. } => LAST_RESORT,
            Command::Pick { .. } | Command::Embark { .. } | Command::DisputeBattle { .. } => NEVER,
        }
    }

    /// Fills the forts one unit at a time, the richest most, and then the cities nearest to them.
    fn score_post(&self, force: Force, at: Place) -> f32 {
        let Pontiac { map, routes, army, .. } = self.game;
        if force.len() > 1 {
            return NEVER;
        }
        if map.is_kind(at, PlaceKind::City) {
            let marches = map.forts.iter().filter_map(|fort| routes.distance(Means::Land, at, fort));
            return 1.0 / (1.0 + marches.fold(NO_WAY, u32::min) as f32);
        }
        let (here, value) = (self.state.at(at), f32::from(map.places[at].value));
        if force.meets(army.infantry) {
            1.0 + value / (1 + (here & army.infantry).len()) as f32
        } else if force.meets(army.headquarters) && here.meets(army.headquarters) {
            LAST_RESORT
        } else {
            1.0 + value
        }
    }

    fn score_move(&self, means: Means, force: Force, to: Place) -> f32 {
        let (game, state) = (self.game, self.state);
        let from = state.place_of(force).expect("troops that can move are on the map");
        let route = game.routes.best(means, from, to).expect("a listed move is within reach");
        let kind = BattleKind::on_the_way(means);
        let dangers = route.places().filter(|&place| game.is_dangerous(state, place));
        let odds = dangers.map(|place| game.odds_against_unknown(state, kind, force, place));
        let safety: f32 = odds.product();

        // With no company, a force moves only to get out of the open.
        if !force.meets(state.companies) {
            let is_exposed = !state.is_british_fort(from) && state.companies_at(from).is_empty();
            let finds_shelter = state.is_british_fort(to) && safety > ODDS_TO_SEEK_SHELTER;
            return if is_exposed && finds_shelter { MOVE } else { NEVER };
        }
        if self.is_needed_at(from, force) || safety < ODDS_TO_MOVE {
            return NEVER;
        }
        let other_forts = game.map.forts.iter().filter(|&fort| fort != from);
        let pull = other_forts.map(|fort| self.pull(fort, means, from, to)).fold(0.0, f32::max);
        let gain = pull * safety * (force.len() as f32).sqrt();
        if gain > 0.0 { MOVE + gain } else { NEVER }
    }

    /// Whether the force should stay: to break a siege, to meet a surprise attack, or to rebuild.
    fn is_needed_at(&self, place: Place, force: Force) -> bool {
        let now = self.state.places[place];
        let staying = self.state.companies_at(place) - force;
        match now.fort {
            Some(FortStatus::Besieged) => true,
            Some(FortStatus::Held) => {
                let is_quiet = self.game.area_around(self.state, place).stance == Stance::Quiet;
                is_quiet && staying.len() < COMPANIES_AGAINST_SURPRISE
            }
            Some(FortStatus::Lost) => {
                // A newcomer would have to start the work again, and one in a battle may be driven off.
                let unfit = if now.turns_rebuilding > 0 { self.state.moved } else { self.state.in_battle() };
                staying.is_within(unfit) && !now.abandoned
            }
            None => false,
        }
    }

    /// How strongly a fort draws a move that brings troops nearer. It fades with distance squared.
    fn pull(&self, fort: Place, means: Means, from: Place, to: Place) -> f32 {
        let distance = |place| self.game.routes.distance(means, place, fort);
        match (distance(from), distance(to)) {
            (Some(before), Some(after)) if after < before => {
                let progress = CREDIT_FOR_SETTING_OUT + (before - after) as f32;
                self.need(fort) * progress / ((ADDED_DISTANCE + before) as f32).powi(2)
            }
            _ => 0.0,
        }
    }

    /// How much a fort would gain from more troops.
    fn need(&self, fort: Place) -> f32 {
        let (game, state) = (self.game, self.state);
        let value = f32::from(game.map.places[fort].value);
        let companies = state.companies_at(fort);
        if state.is_besieged(fort) {
            let odds = game.odds_against_unknown(state, BattleKind::Relief, companies, fort);
            (BESIEGED_NEED + value) * (ODDS_THAT_NEED_NO_HELP - odds)
        } else if companies.is_empty() {
            EMPTY_NEED + value
        } else {
            0.0
        }
    }

    fn score_announcement(&self, fort: Place) -> f32 {
        let (game, state) = (self.game, self.state);
        let force = state.at(fort) - game.army.traders - game.army.ships;
        let odds = game.odds_against_unknown(state, BattleKind::Relief, force, fort);
        let needed = match (state.is_starving(fort), game.fort_class(fort)) {
            (true, Some(_)) => ODDS_TO_SAVE_A_GREAT_FORT,
            (true, None) => ODDS_TO_ANNOUNCE_WHEN_STARVING,
            (false, _) => ODDS_TO_ANNOUNCE,
        };
        if odds > needed { SORTIE } else { NEVER }
    }

    fn score_sortie(&self, fort: Place, troops: Force) -> f32 {
        let (game, state) = (self.game, self.state);
        let sortie = state.sortie_from(fort).expect("a listed sortie has been announced");
        let advantage = game.advantage(state, sortie.kind, sortie.force | troops, sortie.bands);
        let odds = game.odds_with(advantage);
        if odds > ODDS_TO_GO_OUT { SORTIE + odds } else { NEVER }
    }

    /// It reports what the battle table gives for its own dice.
    fn score_report(&self, number: BattleNumber, report: &Report) -> f32 {
        let (game, state) = (self.game, self.state);
        let battle = &state.known_battle(number).battle;
        let advantage = game.advantage(state, battle.kind, battle.force, battle.bands);
        let result = game.battle_result(self.battle_dice + advantage);
        if *report == game.typical_report(state, battle, result) { MOVE } else { NEVER }
    }
}
