//! The odds of a battle, and what its report would bring.

use crate::{
    engine::{
        Likelihood, Preview,
        tabletop::BattleMode,
        wording::{capitalised, listed},
    },
    games::war1812::{
        model::{Battle, Report, Sprung, State, Stratagem, in_halves},
        play::guard_of,
        scenario::{Side, War1812, Waters},
        show::{men, victory_points},
    },
};

impl War1812 {
    pub(super) fn preview_attempt(&self, state: &State, side: Side, stratagem: Option<Stratagem>) -> Preview {
        let battle = state.battle();
        let ordinary = format!("In an ordinary battle, {}.", self.odds_words(state, battle, side));
        let Some(stratagem) = stratagem else { return Preview::default().warning([ordinary]) };
        let guard = guard_of(state, side.enemy());
        let chance = Likelihood::of(1, 6, |die| die > guard);
        let sprung = Battle { sprung: Some(Sprung { by: side, stratagem }), ..battle.clone() };
        Preview::default()
            .warning([format!("The chance that it succeeds is {chance}. Failing costs nothing.")])
            .warning(
                chance.is_possible().then(|| format!("If it succeeds, {}.", self.odds_words(state, &sprung, side))),
            )
            .warning([ordinary])
    }

    /// "the chance of victory is 76%: you have +2 (odds), and they have no modifier"
    pub(super) fn odds_words(&self, state: &State, battle: &Battle, side: Side) -> String {
        let strengths = Side::BOTH.map(|side| self.battle_strength(state, battle, side));
        let [ours, theirs] = [side, side.enemy()]
            .map(|it| self.combat_modifiers(state, battle, it, [strengths[it], strengths[it.enemy()]]));
        let total = |modifiers: &[(i32, &str)]| modifiers.iter().map(|(value, _)| value).sum::<i32>();
        let wins_ties = battle.attacker == Some(side.enemy());
        let chance = chance_to_outscore(2, total(&ours) - total(&theirs) + i32::from(wins_ties));
        format!(
            "{} is {chance}: you have {}, and they have {}",
            self.chance_of_victory(),
            itemised(&ours),
            itemised(&theirs)
        )
    }

    fn chance_of_victory(&self) -> &'static str {
        match self.options.battles {
            BattleMode::Auto => "the chance of victory",
            BattleMode::Tabletop => "the chance of victory by the dice, which the table replaces,",
        }
    }

    pub(super) fn preview_sortie(&self, state: &State, side: Side, waters: Waters) -> Preview {
        let initiative = self.admirals_score(state, side, waters);
        let sails = Likelihood::of(1, 6, |die| die < initiative);
        let score = |side| self.guns_score(state, side, waters) + self.admirals_score(state, side, waters);
        let lead = score(side) - score(side.enemy());
        let [ours, theirs] = [side, side.enemy()].map(|side| self.guns(state, side, waters));
        let (victory, wins) = (self.chance_of_victory(), chance_to_outscore(1, lead));
        let their_admiral = self.admirals_score(state, side.enemy(), waters);
        let if_away = (self.sets.coasts.contains(waters) && their_admiral > 0).then(|| {
            format!(
                "Half the time their commander is away, which makes it {}.",
                chance_to_outscore(1, lead + their_admiral)
            )
        });
        Preview::default()
            .warning([
                format!("The chance that the fleet sails is {sails}."),
                format!("With {ours} guns against {theirs}, and the commanders counted, {victory} is {wins}."),
            ])
            .warning(if_away)
            .warning((self.sets.coasts.contains(waters) && self.revision.makes_blockade_breakers_pay()).then(|| {
                "Even a victory costs the heaviest ship, but the rest take prizes at the full rate.".to_owned()
            }))
    }

    pub(super) fn preview_report(&self, state: &State, report: &Report) -> Preview {
        let battle = state.battle();
        let score = report.winner.map(|winner| {
            let verb = if winner == Side::British { "gains" } else { "loses" };
            format!("Britain {verb} {}.", victory_points(in_halves(self.battle_points(state, battle, winner) as i32)))
        });
        let beaten = report.winner.into_iter().flat_map(|winner| battle.forces_of(state, winner.enemy()));
        let surrenders = beaten.filter(|force| self.line_of_retreat(state, force).is_none()).map(|force| {
            let name = capitalised(&self.the_force(state, force.number));
            format!("{name} has no way to retreat, so it surrenders: {} in all.", men(force.men()))
        });
        Preview::default().warning(score).warning(surrenders)
    }

    pub(super) fn preview_confirm(&self, state: &State) -> Preview {
        let unanswered = state.battle().review().and_then(|review| review.unanswered());
        self.preview_report(state, &unanswered.expect("only a report is confirmed").1)
    }

    pub(super) fn preview_dispute(&self, state: &State) -> Preview {
        let mut review = state.battle().review().expect("only a report is disputed").clone();
        review.record_dispute();
        let is_the_last = review.is_deadlocked(self.seats);
        Preview::default()
            .warning(is_the_last.then(|| "With no umpire, this dispute leaves the battle to the dice.".to_owned()))
    }
}

/// That so many dice, plus a `lead`, beat as many of the enemy's. His die falls as seven less one of ours would.
fn chance_to_outscore(dice: u32, lead: i32) -> Likelihood {
    Likelihood::of(2 * dice, 6, |sum| sum + lead > 7 * dice as i32)
}

fn itemised(modifiers: &[(i32, &str)]) -> String {
    let applying = modifiers.iter().filter(|(value, _)| *value != 0);
    let words = listed(applying.map(|(value, reason)| format!("{value:+} ({reason})")));
    if words.is_empty() { "no modifier".to_owned() } else { words }
}
