//! The odds of the round that a command leads to.

use crate::{
    engine::wording::{counted, counted_as},
    games::madison::{
        model::{Command, Decision, State},
        scenario::{CombatResult, Madison, Side},
        show::phrases::{people, signed},
    },
};

const ATTACKER_WINS: [CombatResult; 3] =
    [CombatResult::DefenderRetreats, CombatResult::DefenderBeaten, CombatResult::DefenderRouted];
const DEFENDER_WINS: [CombatResult; 3] =
    [CombatResult::AttackerRetreats, CombatResult::AttackerBeaten, CombatResult::AttackerRouted];

impl Madison {
    pub(super) fn battle_warnings(&self, side: Side, command: &Command, after: &State) -> Vec<String> {
        if after.battle.is_some() {
            return self.round_warnings(side, after);
        }
        let is_asked_to_move = after.awaited.is_some_and(|awaited| awaited.decision == Decision::Movement);
        let lies_off_enemy =
            after.force.is_some_and(|force| force.aboard.any() && after.has_enemy_troops(side, force.at));
        if !(matches!(command, Command::Sail { .. }) && is_asked_to_move && lies_off_enemy) {
            return Vec::new();
        }
        let landed = self.foresee(after, side, &Command::Land {}).after;
        let heading = "A landing there would bring on a battle, as follows.".to_owned();
        [heading].into_iter().chain(self.round_warnings(side, &landed)).collect()
    }

    fn round_warnings(&self, side: Side, state: &State) -> Vec<String> {
        let (battle, forecast) = (state.battle(), self.forecast(state));
        let reckoning = &forecast.reckoning;
        let modifiers = forecast.modifiers().map(|(value, reason)| format!("{} ({reason})", signed(value)));
        let dice = counted_as(forecast.table.dice, "die", "dice");
        let leads = if forecast.assumes_leads { ", if the best units lead" } else { "" };
        let roll = match Vec::from_iter(modifiers).join(", ") {
            none if none.is_empty() => format!("The attacker rolls {dice} with no modifier{leads}."),
            all => format!("The attacker rolls {dice} at {}{leads}: {all}.", signed(reckoning.net_modifier())),
        };
        let (wins, losses) =
            if side == battle.attacker { (ATTACKER_WINS, DEFENDER_WINS) } else { (DEFENDER_WINS, ATTACKER_WINS) };
        let [win, exchange, loss] =
            [&wins[..], &[CombatResult::Exchange], &losses].map(|results| forecast.chance_of(results));
        let chances = format!(
            "Unless another card is played, your chances in round {} are {win} to win, {exchange} of an exchange of \
             losses, and {loss} to lose.",
            battle.round
        );
        let mut warnings = vec![self.strengths_in_words(state, reckoning.attack, reckoning.defence), roll, chances];
        let (defender, site) = (battle.defender(), &self.places[battle.at]);
        if site.value > 0 && !self.is_in_port(battle) {
            warnings.push(format!("{} is worth {}.", site.name, counted(site.value, "point")));
        }
        if state.awaited.is_some_and(|awaited| awaited.side == defender && awaited.decision == Decision::FightOrRetreat)
            && side != defender
        {
            warnings.push(format!("{defender} may retreat before combat."));
        }
        let must_leave = |side| side != defender || !self.is_in_port(battle);
        for trapped in
            Side::BOTH.into_iter().filter(|&side| must_leave(side) && self.lines_of_retreat(state, side).is_empty())
        {
            warnings.push(format!("With nowhere to retreat, {} are all lost if they lose.", people(trapped)));
        }
        warnings
    }
}
