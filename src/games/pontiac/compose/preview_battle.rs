//! The odds of a battle, and what follows from its report.

use std::ops::RangeInclusive;

use crate::{
    engine::{tabletop::BattleMode, wording::counted},
    games::pontiac::{
        model::{Battle, BattleKind, BattleNumber, Report, State},
        play::{WARRIORS_PER_INDEX_POINT, bands_for},
        scenario::{Force, Place, Pontiac, Role, Side},
        show::{Odds, modifier_words},
    },
};

impl Pontiac {
    /// The odds against the fewest and the most bands that could come. On the table there are none to give.
    pub(super) fn warn_of_unknown_enemy(
        &self,
        state: &State,
        kind: BattleKind,
        force: Force,
        bands: RangeInclusive<u8>,
    ) -> Vec<String> {
        if self.options.battles == BattleMode::Tabletop {
            return Vec::new();
        }
        let against =
            |bands| format!("{} against {}", self.odds_of_winning(state, kind, force, bands), counted(bands, "band"));
        let (fewest, most) = bands.into_inner();
        let odds = if fewest == most { against(most) } else { format!("{}, and {}", against(fewest), against(most)) };
        let modifiers = modifier_words(&self.battle_modifiers(state, kind, force, 0));
        vec![
            format!("The chance of winning a battle is {odds}."),
            format!("Its two dice have {modifiers}, less 1 for each band."),
        ]
    }

    pub(super) fn warn_of_announcement(&self, state: &State, role: Role, fort: Place) -> Vec<String> {
        let index = self.area_around(state, fort).index;
        let (fewest, most) = (Odds::fewest_bands(index), bands_for(index, 1));
        if most == 0 {
            return vec!["The besiegers will not resist, so the siege ends with no battle.".into()];
        }
        let (unopposed, bands) = (Odds::of_attack(index).opposite(), counted(most, "band"));
        let mut warnings = vec![if unopposed.is_possible() {
            format!(
                "The chance that the siege ends with no battle is {unopposed}. \
                 Otherwise the camp holds at most {bands}."
            )
        } else {
            format!("The besiegers are sure to resist, with {fewest} to {bands}.")
        }];
        if self.options.battles == BattleMode::Auto {
            let troops = self.free_to_sortie(state, role, fort);
            let (odds, name) = (self.odds_of_relief(state, troops, index), self.force_name(troops));
            warnings.push(format!("In all, the chance of ending the siege is {odds} if you send out {name}."));
        }
        warnings.extend(self.warn_of_index(state, fort, "A defeat, or calling the sortie off,", 1));
        warnings
    }

    pub(super) fn warn_of_sortie(&self, state: &State, fort: Place, troops: Force) -> Vec<String> {
        let announced = state.sortie_from(fort).expect("an accepted sortie was announced");
        let battle = Battle { force: announced.force | troops, ..*announced };
        let (figures, warriors) = (counted(state.figures(battle.force), "figure"), battle.warriors());
        let mut warnings = vec![format!("The sortie will set {figures} against {warriors} warriors.")];
        if self.options.battles == BattleMode::Auto {
            let odds = self.odds_of_winning(state, battle.kind, battle.force, battle.bands);
            let modifiers = modifier_words(&self.battle_modifiers(state, battle.kind, battle.force, battle.bands));
            warnings.push(format!("The chance of taking the camp is {odds}, on two dice with {modifiers}."));
        }
        if !troops.is_within(state.moved) {
            warnings.push("Troops that go out cannot move afterwards this turn.".into());
        }
        warnings.extend(self.warn_of_index(state, fort, "A defeat", 1));
        warnings
    }

    pub(super) fn warn_of_calling_off(&self, state: &State, fort: Place) -> Vec<String> {
        let siege = format!("{} cannot try another sortie this turn.", self.map.name(fort));
        self.warn_of_index(state, fort, "It counts as a Native victory, and", 1).into_iter().chain([siege]).collect()
    }

    pub(super) fn warn_of_pending_battle(&self, state: &State, battle: &Battle) -> Option<String> {
        (self.options.battles == BattleMode::Auto && battle.force.any()).then(|| {
            let odds = self.odds_of_winning(state, battle.kind, battle.force, battle.bands);
            format!("The British chance of winning {} is {odds}.", self.battle_name(state, battle))
        })
    }

    pub(super) fn warn_of_report(&self, state: &State, number: BattleNumber, report: &Report) -> Vec<String> {
        let battle = &state.known_battle(number).battle;
        let winner = battle.winner(state, report);
        let sequel = match (winner, battle.kind) {
            (Side::British, BattleKind::Relief) => "the siege ends".to_owned(),
            (Side::Native, BattleKind::Relief) => "the siege goes on".to_owned(),
            (Side::British, _) => format!("the British stay at {}", self.map.name(battle.place)),
            (Side::Native, BattleKind::Ship) => "the ship is lost with all aboard".to_owned(),
            (Side::Native, _) => format!("any survivors fall back to {}", self.map.name(battle.came_from)),
        };
        let mut warnings = vec![format!("If it stands, this is a {} victory, and {sequel}.", winner.adjective())];
        let change = if winner == Side::Native { 1 } else { -1 };
        if let Some(index) = self.warn_of_index(state, battle.place, "The result", change) {
            let lost = self.area_around(state, battle.place).warriors_lost + i32::from(report.warriors_lost);
            warnings.push(index);
            if lost >= WARRIORS_PER_INDEX_POINT {
                let fall = lost / WARRIORS_PER_INDEX_POINT;
                warnings.push(format!("The {lost} warriors lost in the area this turn take {fall} from it."));
            }
        }
        warnings
    }

    pub(super) fn warn_of_confirmation(&self, state: &State, number: BattleNumber) -> Vec<String> {
        let (_, report) = state.known_battle(number).review.unanswered().expect("an accepted answer has a report");
        self.warn_of_report(state, number, report)
    }

    pub(super) fn warn_of_dispute(&self, state: &State, number: BattleNumber) -> Vec<String> {
        let mut pending = state.known_battle(number).clone();
        pending.review.record_dispute();
        if !pending.review.is_deadlocked(self.seats) {
            return vec!["After a dispute, either side may report the battle again.".into()];
        }
        let Battle { kind, force, bands, .. } = pending.battle;
        let odds = self.odds_of_winning(state, kind, force, bands);
        vec![format!("This dispute leaves the battle to the dice, where the British chance of winning is {odds}.")]
    }
}
