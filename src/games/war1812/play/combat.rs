//! A land battle by the dice.
//!
//! 1. Each side rolls two dice, with its modifiers. The higher wins, and a defender wins a tie.
//! 2. Both sides lose men: the loser by the margin, the winner by the size of the battle.
//! 3. On a wide margin the loser routs, and loses its colours.
//! 4. Each side's commander rolls for his life.

use std::fmt;

use crate::{
    engine::{Resolution, Roll, text},
    games::war1812::{
        model::{Battle, Commander, Loss, Report, Site, State, Stratagem, Unit},
        rulebook::{COMBAT, COMMANDER_LOSSES},
        scenario::{Morale, Side, War1812},
    },
};

// What a unit's quality does to the worth of each man.
const VETERAN_BONUS: u32 = 1;
const KEEN_BONUS: u32 = 1;
const SHAKY_PENALTY: u32 = 1;

// The modifier that the scenario's tables do not give.
pub const BETTER_COMMANDER: i32 = 1;

const LOSER_LOSES_PERCENT: u32 = 10;
const PERCENT_MORE_PER_POINT_OF_MARGIN: u32 = 4;
const LOSER_LOSES_AT_MOST_PERCENT: u32 = 60;
/// Of the smaller side's men. In a draw, both sides lose as a winner does.
const WINNER_LOSES_PERCENT: u32 = 10;
const LEAST_MARGIN_TO_ROUT: u32 = 6;

/// Or more, on two dice.
const COMMANDER_FALLS_ON: i32 = 12;
/// Added to his roll.
const COMMANDER_DEFEATED: i32 = 1;

impl War1812 {
    pub(super) fn roll_land_battle(&self, cx: &mut Resolution<Self>) -> Report {
        let scores = Side::BOTH.map(|side| self.roll_combat(side, cx));
        // A meeting engagement has no one defender, so there a tie is a draw.
        let defender = cx.state().battle().attacker.map(Side::enemy);
        let winner = Side::with_higher(scores).or(defender);
        let margin = scores[Side::Us].abs_diff(scores[Side::British]);
        let mut report = self.land_report(cx.state(), winner, margin);

        for side in Side::BOTH {
            if let Some(&leader) = cx.state().battle().leader_of(cx.state(), side)
                && self.roll_to_fall(leader, report.is_beaten(side), cx)
            {
                report.commanders_lost.push(leader.number);
            }
        }
        report
    }

    /// One side's score.
    fn roll_combat(&self, side: Side, cx: &mut Resolution<Self>) -> i32 {
        let (state, battle, enemy) = (cx.state(), cx.state().battle(), side.enemy());
        let strength = self.battle_strength(state, battle, side);
        let against = self.battle_strength(state, battle, enemy);

        let name = side.adjective();
        let purpose = fmt::from_fn(move |f| match self.revision.stores_titles() {
            true => write!(f, "The {name} side fights"),
            false => write!(f, "The {name} side fights, with a strength of {strength} against {against}"),
        });
        let roll = Roll::new(&COMBAT, 2, 6, purpose).by(side.seat()).modifiers(self.combat_modifiers(
            state,
            battle,
            side,
            [strength, against],
        ));
        cx.total(roll, "scores ", "")
    }

    /// What a side adds to its roll, given its strength and the enemy's. One that does not apply is 0.
    pub fn combat_modifiers(
        &self,
        state: &State,
        battle: &Battle,
        side: Side,
        [strength, against]: [u64; 2],
    ) -> [(i32, &'static str); 5] {
        let enemy = side.enemy();
        let is_better_led = battle.initiative_of(state, side) > battle.initiative_of(state, enemy);
        let is_surprised = battle.has_sprung(enemy, Stratagem::Surprise);
        let mans_works = self.has_works(state, battle, side) && !is_surprised;
        let only_if = |applies: bool, value: i32| if applies { value } else { 0 };
        [
            (self.odds_modifier(strength, against), "odds"),
            (only_if(is_better_led, BETTER_COMMANDER), "better commander"),
            (only_if(mans_works, self.combat.works), "works"),
            (only_if(battle.has_sprung(side, Stratagem::Ambush), self.combat.ambush), "ambush"),
            (only_if(battle.has_sprung(side, Stratagem::Surprise), self.combat.surprise), "surprise"),
        ]
    }

    pub fn battle_strength(&self, state: &State, battle: &Battle, side: Side) -> u64 {
        let units = battle.units_of(state, side);
        units.map(|unit| self.unit_strength(unit, battle.men_engaged(unit))).sum()
    }

    /// What so many `men` of a unit count for.
    pub fn unit_strength(&self, unit: &Unit, men: u32) -> u64 {
        let mut worth = self.worth[unit.kind];
        if unit.quality.veteran {
            worth += VETERAN_BONUS;
        }
        match unit.quality.morale {
            Morale::Shaky => worth -= SHAKY_PENALTY,
            Morale::Steady => {}
            Morale::Keen => worth += KEEN_BONUS,
        }
        u64::from(men) * u64::from(worth)
    }

    /// That of the highest column which the side's strength reaches, as a percentage of the
    /// enemy's. Below the first column there is none.
    fn odds_modifier(&self, strength: u64, against: u64) -> i32 {
        let reaches = |percent: u32| strength > 0 && strength * 100 >= against * u64::from(percent);
        let column = self.combat.odds.iter().rfind(|column| reaches(column.percent));
        column.map_or(0, |column| column.modifier)
    }

    /// Whether the side defends a fortified place of its own, from inside it.
    pub fn has_works(&self, state: &State, battle: &Battle, side: Side) -> bool {
        let Site::Land(site) = battle.site else {
            return false;
        };
        let place = site.place;
        let is_its_fort = self.places[place].fortified && state.held[side].contains(place);
        let is_inside = battle.forces_of(state, side).any(|force| force.is_at(place));
        site.is_at_a_place() && is_its_fort && is_inside && battle.is_defending(side)
    }

    /// What the battle costs each side, if it is won by this margin.
    pub fn land_report(&self, state: &State, winner: Option<Side>, margin: u32) -> Report {
        let battle = state.battle();
        let men = Side::BOTH.map(|side| battle.men_of(state, side));
        let smaller_side = men[Side::Us].min(men[Side::British]);
        let losers_percent = LOSER_LOSES_PERCENT + PERCENT_MORE_PER_POINT_OF_MARGIN * margin;
        let losers_percent = losers_percent.min(LOSER_LOSES_AT_MOST_PERCENT);

        let mut report = Report { winner, ..Report::default() };
        for side in Side::BOTH {
            let mut men_lost = if report.is_beaten(side) {
                percent_of(men[side], losers_percent)
            } else {
                percent_of(smaller_side, WINNER_LOSES_PERCENT)
            };
            // Each unit that fought bears its share, rounded down. The next makes up for the rounding.
            let mut engaged = men[side];
            for unit in battle.units_of(state, side).filter(|unit| battle.men_engaged(unit) > 0) {
                let share = part_of(men_lost, battle.men_engaged(unit), engaged);
                if self.revision.shares_losses_exactly() {
                    (men_lost, engaged) = (men_lost - share, engaged - battle.men_engaged(unit));
                }
                if share > 0 {
                    report.losses.push(Loss { unit: unit.number, men: share });
                }
            }
        }

        if let Some(winner) = winner
            && margin >= LEAST_MARGIN_TO_ROUT
        {
            let losers = battle.units_of(state, winner.enemy());
            report.routed.extend(losers.map(|unit| unit.number));
            // The colours go to the winner's largest unit.
            let captor = battle.units_of(state, winner).max_by_key(|unit| battle.men_engaged(unit));
            report.took_colours.push(captor.expect("each side has units in a battle").number);
        }
        report
    }

    /// Whether a commander is killed or taken.
    fn roll_to_fall(&self, commander: Commander, is_beaten: bool, cx: &mut Resolution<Self>) -> bool {
        let name = self.commander_in_roll(cx.state(), commander);
        let roll = Roll::new(&COMMANDER_LOSSES, 2, 6, text!("The fate of {name}"))
            .by(commander.side.seat())
            .modifier_if(is_beaten, COMMANDER_DEFEATED, "defeated");
        cx.passes(roll, COMMANDER_FALLS_ON.., "falls", "unhurt")
    }
}

/// Rounded down.
fn percent_of(men: u32, percent: u32) -> u32 {
    part_of(men, percent, 100)
}

/// So many `parts` in `whole` of the `men`, rounded down.
fn part_of(men: u32, parts: u32, whole: u32) -> u32 {
    (u64::from(men) * u64::from(parts) / u64::from(whole)) as u32
}
