//! A bot that scores each listed action. It sends spare troops toward the forts that need them,
//! sorties when the odds are fair, and evacuates a garrison that would otherwise surrender.

use super::{
    Pontiac,
    army::Force,
    battle::{BattleKind, Report},
    command::Command,
    components::{Means, PlaceKind},
    map::PlaceIndex,
    state::{FortStatus, Stance, State},
};
use crate::{dice::Stream, engine::Id};

/// Sorties wait for the turn's moves, which may bring help, and evacuations wait for the sorties.
const MOVE: f32 = 10.0;
const SORTIE: f32 = 5.0;
const EVACUATE: f32 = 2.0;
const END_TURN: f32 = 0.0;
const NEVER: f32 = -1.0;

pub fn choose<'a>(game: &Pontiac, state: &State, actions: &'a [Command], luck: &mut Stream) -> Option<&'a Command> {
    let bot = Bot { game, state, battle_dice: (luck.face(6) + luck.face(6)) as i32 };
    let scored = actions.iter().rev().map(|action| (bot.score(action).unwrap_or(NEVER), action));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, action)| action)
}

struct Bot<'a> {
    game: &'a Pontiac,
    state: &'a State,
    /// Stands in for the table when the bot has to report a battle.
    battle_dice: i32,
}

impl Bot<'_> {
    /// `None` for an action that it would not take.
    fn score(&self, action: &Command) -> Option<f32> {
        let (army, state) = (&self.game.army, self.state);
        let place = |id: &Id| self.game.map.place_index.get(*id);
        match action {
            Command::Place { units, at } => Some(self.score_post(army.force(units), place(at)?)),
            Command::March { units, to, .. } => self.score_move(Means::Land, army.force(units), place(to)?),
            Command::Row { units, to, .. } => self.score_move(Means::Batteaux, army.force(units), place(to)?),
            Command::Sail { ship, units, to, .. } => {
                let ship = army.index.get(*ship)?;
                let force = Force::only(ship) | state.passengers(ship) | army.force(units);
                self.score_move(Means::Ship, force, place(to)?)
            }
            Command::AnnounceSortie { fort } => self.should_sortie(place(fort)?).then_some(SORTIE),
            Command::Sortie { fort, units } => {
                let (sortie, force) = (state.sortie_from(place(fort)?)?, army.force(units));
                let odds = self.odds(BattleKind::Relief, sortie.force | force, sortie.bands);
                (odds > 0.1).then_some(SORTIE + odds)
            }
            Command::Evacuate { fort } => {
                let fort = place(fort)?;
                let is_doomed = state.will_starve(fort);
                (is_doomed && !state.at(fort).is_empty()).then_some(EVACUATE)
            }
            Command::ReportBattle { battle, report } => self.is_what_the_dice_say(*battle, report).then_some(MOVE),
            Command::ConfirmBattle { .. } => Some(MOVE),
            Command::EndTurn {} | Command::CallOffSortie { .. } => Some(END_TURN),
            Command::Pick { .. } | Command::Embark { .. } | Command::DisputeBattle { .. } => None,
        }
    }

    /// Fills the forts one unit at a time, the richest most, and then the cities nearest to them.
    fn score_post(&self, force: Force, at: PlaceIndex) -> f32 {
        let (map, army, here) = (&self.game.map, &self.game.army, self.state.at(at));
        if force.len() > 1 {
            return NEVER;
        }
        if map.is(at, PlaceKind::City) {
            let nearest = map.forts.iter().filter_map(|&fort| map.distance(Means::Land, at, fort)).min();
            return 1.0 / (1.0 + f32::from(nearest.unwrap_or(u16::MAX)));
        }
        let value = f32::from(map.places[at].value);
        if force.meets(army.infantry) {
            1.0 + value / (1 + (here & army.infantry).len()) as f32
        } else if here.meets(army.headquarters) && force.meets(army.headquarters) {
            END_TURN
        } else {
            1.0 + value
        }
    }

    fn score_move(&self, means: Means, force: Force, to: PlaceIndex) -> Option<f32> {
        let (game, state) = (self.game, self.state);
        let from = state.place_of(force)?;
        let route = game.map.routes(means, from).iter().find(|route| route.to == to)?;
        let dangers = route.via.iter().chain([&to]).filter(|&&place| game.is_dangerous(state, place));
        let safety: f32 =
            dangers.map(|&place| self.odds_against_unknown(BattleKind::on_the_way(means), force, place)).product();
        let companies = (force & state.companies).len();
        if companies == 0 {
            let seeks_shelter = !state.is_british_fort(from) && state.companies_at(from).is_empty();
            return (seeks_shelter && state.is_british_fort(to) && safety > 0.7).then_some(MOVE);
        }
        if self.is_needed_at(from, force) || safety < 0.6 {
            return None;
        }
        let gain = game.map.forts.iter().filter(|&&fort| fort != from).filter_map(|&fort| {
            let (before, after) = (game.map.distance(means, from, fort)?, game.map.distance(means, to, fort)?);
            let progress = f32::from(before.checked_sub(after)?);
            Some(self.need(fort) * (4.0 + progress) * progress.min(1.0) / f32::from(2 + before).powi(2))
        });
        let gain = gain.fold(0.0, f32::max) * safety * (force.len() as f32).sqrt();
        (gain > 0.0).then_some(MOVE + gain)
    }

    /// Whether the force should stay: to break a siege, to meet a surprise attack, or to rebuild.
    fn is_needed_at(&self, place: PlaceIndex, force: Force) -> bool {
        let now = self.state.places[place];
        let staying = self.state.companies_at(place) - force;
        match now.fort {
            Some(FortStatus::Besieged) => true,
            Some(FortStatus::Held) => self.stance(place) == Stance::Quiet && staying.len() < 3,
            Some(FortStatus::Lost) => staying.is_empty() && !now.abandoned,
            None => false,
        }
    }

    /// How much a fort would gain from more troops.
    fn need(&self, fort: PlaceIndex) -> f32 {
        let (state, value) = (self.state, f32::from(self.game.map.places[fort].value));
        let companies = state.companies_at(fort);
        match state.places[fort].fort {
            Some(FortStatus::Besieged) => {
                (4.0 + value) * (1.3 - self.odds_against_unknown(BattleKind::Relief, companies, fort))
            }
            _ if companies.is_empty() => 2.0 + value,
            _ => 0.0,
        }
    }

    fn should_sortie(&self, fort: PlaceIndex) -> bool {
        let (state, army) = (self.state, &self.game.army);
        let force = state.at(fort) - army.traders - army.ships;
        let is_last_chance = state.will_starve(fort);
        self.odds_against_unknown(BattleKind::Relief, force, fort) > if is_last_chance { 0.4 } else { 0.6 }
    }

    fn stance(&self, place: PlaceIndex) -> Stance {
        self.state.areas[self.game.map.area_of[place]].stance
    }

    /// The chance of not being beaten, before the roll for the number of bands.
    fn odds_against_unknown(&self, kind: BattleKind, force: Force, place: PlaceIndex) -> f32 {
        let index = self.state.areas[self.game.map.area_of[place]].index;
        let unopposed = self.advantage(kind, force, 0);
        let odds = |bands: u8| if bands == 0 { 1.0 } else { self.chance_to_win(unopposed - i32::from(bands)) };
        (1..=6).map(|face| odds(index.saturating_sub(face))).sum::<f32>() / 6.0
    }

    fn odds(&self, kind: BattleKind, force: Force, bands: u8) -> f32 {
        self.chance_to_win(self.advantage(kind, force, bands))
    }

    fn advantage(&self, kind: BattleKind, force: Force, bands: u8) -> i32 {
        self.game.battle_modifiers(self.state, kind, force, bands).iter().map(|(value, _)| value).sum()
    }

    fn chance_to_win(&self, advantage: i32) -> f32 {
        let wins = (2..=12).filter(|dice| !self.game.battle_result(dice + advantage).is_defeat());
        wins.map(|dice: i32| 6 - (dice - 7).abs()).sum::<i32>() as f32 / 36.0
    }

    fn is_what_the_dice_say(&self, number: u16, report: &Report) -> bool {
        self.state.battle(number).is_some_and(|battle| {
            let result =
                self.game.battle_result(self.battle_dice + self.advantage(battle.kind, battle.force, battle.bands));
            *report == self.game.typical_report(self.state, battle, result)
        })
    }
}
