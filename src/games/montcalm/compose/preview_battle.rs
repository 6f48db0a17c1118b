//! The odds of a battle, a storm, a siege, a raid and a capture.

use super::ACCEPTED;
use crate::{
    engine::{
        Preview,
        wording::{capitalised, counted},
    },
    games::montcalm::{
        model::{Battle, Command, Event, State},
        play::{Fate, NOMINAL_GARRISON_HITS, RaidResult, SHIFTS_FOR_A_MASSACRE, SHIFTS_FOR_A_RAID},
        scenario::{Montcalm, Place, Side, Site},
        show::{chance_of, itemised, shifts},
    },
};

impl Montcalm {
    pub(super) fn preview_battle_choice(&self, state: &State, battle: Battle, command: &Command) -> Preview {
        let warn = |sentences: Vec<String>| Preview::default().warning(sentences);
        match *command {
            Command::Defend { inside: true } => warn(self.odds(state, self.at_the_walls(state, battle)))
                .warning(["Defenders inside cannot retreat.".into()])
                .warning(self.siege_prospect(state, battle.place)),
            Command::Sortie { join: true } => {
                let side = state.chooser(battle);
                let garrison = (self.units_at(state, battle.place, side) & state.inside).count();
                let mut joined = Battle { has_sortie: true, ..battle };
                joined.engaged[side] += garrison;
                warn(self.odds(state, joined)).warning(["The fort falls if its whole garrison is lost.".into()])
            }
            Command::Defend { inside: false } | Command::Sortie { join: false } => warn(self.odds(state, battle)),
            Command::Fight {} => {
                let fort = self.site_at(state, battle.place).filter(|_| battle.is_at_walls);
                warn(self.odds(state, battle)).warning(fort.map(|fort| self.capture_chances(state, fort)))
            }
            Command::Besiege {} => warn(self.hunger_to_come(state, battle.place)),
            Command::Retreat { to } => self.preview_retreat(state, battle, self.map.known(to)),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn preview_retreat(&self, state: &State, battle: Battle, to: Place) -> Preview {
        let side = state.chooser(battle);
        let (after, losses) = self.after_leaving(state, battle.place, side, |cx| self.resolve_retreat(battle, to, cx));
        let route = if to == battle.place { Vec::new() } else { self.map.places.ids([battle.place, to]) };
        let preview = Preview::along(route).warning(losses);
        if to == battle.place && self.siege_at(state, to).is_none() {
            return preview.warning(self.odds(&after, after.battle())).warning(self.siege_prospect(&after, to));
        }
        preview.warning(self.risks_of_staying(&after, to, side))
    }

    /// The battle that the acting side's units would fight here, in each way that the enemy can meet it.
    pub(super) fn prospects(&self, state: &State, place: Place) -> Vec<String> {
        let militia = self.turnout(state, place, state.side.enemy());
        let alarm = militia
            .any()
            .then(|| format!("The enemy's militia will turn out, with {}.", counted(militia.len(), "unit")));
        let alarmed = self.forecast(state, |cx| self.resolve_alarm(place, cx)).state;
        alarm.into_iter().chain(self.prospects_of_battle(&alarmed, place)).collect()
    }

    fn prospects_of_battle(&self, state: &State, place: Place) -> Vec<String> {
        let (attacker, defender) = (state.side, state.side.enemy());
        let siege = self.siege_at(state, place);
        let has_sortie = siege.is_some_and(|fort| state.holds(attacker, fort) && state.attacks.contains(fort));
        let engaging = |battle| Battle {
            engaged: Side::BOTH.map(|side| self.fighting_units(state, battle, side).count()),
            ..battle
        };
        let battle = Battle { has_sortie, ..Battle::at(place) };

        let is_in_field = self.field_units_at(state, place, defender).any();
        let mut sentences = if is_in_field { self.odds(state, engaging(battle)) } else { Vec::new() };
        let can_be_manned = !is_in_field || siege.is_none() && self.check_manning(state, battle).is_ok();
        if self.fort_at(state, place, defender).is_some() && can_be_manned {
            sentences.extend(self.odds(state, engaging(self.at_the_walls(state, battle))));
            sentences.extend(self.siege_prospect(state, place));
        }
        let prize = self
            .site_at(state, place)
            .filter(|&site| state.holds(defender, site) && self.check_seizure(state, site).is_ok());
        sentences.extend(prize.map(|site| self.capture_chances(state, site)));
        // Both ways of meeting an attack may put the same at stake.
        let repeats = Vec::from_iter((0..sentences.len()).map(|at| sentences[at + 1..].contains(&sentences[at])));
        sentences
            .into_iter()
            .zip(repeats)
            .filter_map(|(sentence, is_repeated)| (!is_repeated).then_some(sentence))
            .collect()
    }

    fn at_the_walls(&self, state: &State, battle: Battle) -> Battle {
        let has_units = self.units_at(state, battle.place, state.side.enemy()).any();
        Battle { is_at_walls: true, garrison_hits: if has_units { 0 } else { NOMINAL_GARRISON_HITS }, ..battle }
    }

    fn odds(&self, state: &State, battle: Battle) -> Vec<String> {
        let ground = if battle.is_at_walls { "At the walls" } else { "In the field" };
        let (attacker, chance) = (state.side.name(), self.chance_to_win(state, battle));
        let [attack, defence] = [state.side, state.side.enemy()].map(|side| self.fire_sentence(state, battle, side));
        let mut sentences = vec![format!(
            "{ground}, the chance that the {attacker} win a fight to the end is {chance}. {attack} {defence}"
        )];
        if self.is_large(battle.engaged) {
            let worth = shifts(self.tables.combat.major_shift);
            sentences.push(format!(
                "A winner with a leader gains a Major Victory, worth {worth}, if the loser has lost a unit."
            ));
        }
        sentences
    }

    fn siege_prospect(&self, state: &State, place: Place) -> Option<String> {
        let has_garrison =
            self.units_at(state, place, state.side.enemy()).any() && self.siege_at(state, place).is_none();
        let can = if self.can_besiege(state, self.at_the_walls(state, Battle::at(place))) { "can" } else { "cannot" };
        has_garrison.then(|| format!("The {} {can} lay siege instead of storming.", state.side.name()))
    }

    /// What each side stands to lose at its next supply check, once the siege is laid.
    fn hunger_to_come(&self, state: &State, place: Place) -> Vec<String> {
        let fort = self.site_at(state, place).expect(ACCEPTED);
        let begin = Event::SiegePressed { site: self.map.sites.id(fort), turns: state.siege_turns(fort) };
        let after = self.forecast(state, |cx| cx.emit(begin)).state;
        let [garrison, besiegers] = [state.side.enemy(), state.side].map(|side| {
            let then = self.at_next_supply_check(&after, side);
            Vec::from_iter(then.iter().flat_map(|then| {
                self.risks(then, place, side)
                    .into_iter()
                    .map(move |risk| capitalised(&self.risk_clause(then, &risk)) + ".")
            }))
        });
        let mut sentences = vec![format!("{} falls when no unit of its garrison is left.", self.site(fort).name)];
        sentences
            .extend(garrison.is_empty().then(|| "The garrison can lose nothing in this siege's next turn.".into()));
        sentences.extend(garrison.into_iter().chain(besiegers));
        if !self.options.forts_and_sieges && !state.besieged.contains(fort) {
            sentences.push("The besiegers also forage at once.".into());
        }
        sentences
    }

    pub(super) fn preview_settlement_choice(&self, state: &State, site: Site, command: &Command) -> Preview {
        let staying = || self.risks_of_staying(state, self.map.place_of(site), state.side);
        match command {
            Command::Raid {} => Preview::default().warning([self.raid_chances(state, site)]).warning(staying()),
            Command::Capture {} => Preview::default().warning([self.capture_chances(state, site)]),
            Command::Pass {} => Preview::default().warning(staying()),
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    pub(super) fn raid_chances(&self, state: &State, site: Site) -> String {
        let modifiers = self.raid_modifiers(state.present(self.map.place_of(site), state.side));
        let chance =
            |results: &[RaidResult]| chance_of(&modifiers, |total| results.contains(&self.raid_result_at(total)));
        format!(
            "A raid on {}{} has a chance of {} to gain {}, {} to burn it as well, and {} to lose a unit.",
            self.site(site).name,
            itemised(modifiers),
            chance(&[RaidResult::Burning, RaidResult::Success]),
            shifts(SHIFTS_FOR_A_RAID),
            chance(&[RaidResult::Burning]),
            chance(&[RaidResult::Repulse]),
        )
    }

    /// For the acting side.
    pub(super) fn capture_chances(&self, state: &State, site: Site) -> String {
        let (spec, side) = (self.site(site), state.side);
        let worth = self.worth_of_capture(state, site, side);
        let gain = match worth {
            0 => format!("Taking {} gains the {} no shift", spec.name, side.name()),
            _ => format!("Taking {} gains the {} {}", spec.name, side.name(), shifts(worth)),
        };
        if self.can_be_plundered(state, site, side) {
            let [plunder, massacre] =
                [Fate::Plunder, Fate::Massacre].map(|fate| chance_of(&[], |total| self.fate_at(total) == fate));
            let plunder = if plunder.is_possible() {
                format!("{plunder} of plunder, which gains nothing, and ")
            } else {
                String::new()
            };
            let loss = shifts(SHIFTS_FOR_A_MASSACRE);
            format!(
                "{gain}, but with Natives there is a chance of {plunder}{massacre} of a massacre, which loses {loss}."
            )
        } else if worth == 0 {
            format!("{gain}.")
        } else if spec.side == Some(side) {
            let chance = chance_of(&[], |total| total <= self.tables.politics.recapture_up_to);
            format!("{gain} with a chance of {chance}, since it was theirs before.")
        } else if self.ascendant(state) == Some(side) {
            format!("{gain}, but the Political Track is already at their end.")
        } else {
            format!("{gain}.")
        }
    }
}
