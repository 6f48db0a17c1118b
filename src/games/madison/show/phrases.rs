//! The names and phrases that the board, the labels, the sheets, the story and the previews share.

use crate::{
    engine::{
        Id, Likelihood, Origin, Rule,
        sheet::Sheet,
        wording::{counted, listed},
    },
    games::madison::{
        model::{Hindrance, StandingPass, Works},
        play::winner_on_points,
        scenario::{CombatResult, Madison, Places, Side},
    },
};

impl Madison {
    pub fn place_name(&self, id: Id) -> &str {
        &self.places[self.places.known(id)].name
    }

    pub fn place_names(&self, places: Places) -> impl Iterator<Item = &str> {
        places.iter().map(|place| self.places[place].name.as_str())
    }

    /// What ending at a score would mean: "a British marginal victory".
    pub fn victory_in_words(&self, score: i32) -> String {
        let winner = winner_on_points(score);
        let article = if winner == Side::Us { "an" } else { "a" };
        format!("{article} {} {} victory", winner.adjective(), self.victory_level(winner, winner.signed(score)))
    }

    /// What follows "at the end of".
    pub(super) fn time_of_conquest(&self) -> &'static str {
        if self.revision.needs_a_winter_and_the_lead_to_conquer() {
            "a winter, while ahead on points"
        } else {
            "a turn"
        }
    }

    /// That one unit without winter quarters loses a step.
    pub fn chance_of_attrition(&self) -> Likelihood {
        Likelihood::of(1, 6, |die| self.attrition_faces().contains(&die))
    }
}

/// A side in the middle of a sentence.
pub fn people(side: Side) -> &'static str {
    match side {
        Side::Us => "the Americans",
        Side::British => "the British",
    }
}

/// For a track.
pub(super) fn score_in_words(score: i32) -> String {
    match score {
        0 => "level".into(),
        1.. => format!("US +{score}"),
        ..0 => format!("British +{}", score.unsigned_abs()),
    }
}

/// For a sentence: "the British lead by 3".
pub fn lead_in_words(score: i32) -> String {
    match score {
        0 => "the sides are level".into(),
        _ => format!("{} lead by {}", people(winner_on_points(score)), score.unsigned_abs()),
    }
}

/// "+2", "0" or "-1".
pub fn signed(value: i32) -> String {
    if value == 0 { "0".into() } else { format!("{value:+}") }
}

pub(super) fn standing_pass_in_words(wish: StandingPass) -> &'static str {
    match (wish.reactions, wish.battle_cards) {
        (false, false) => "have no standing pass",
        (true, false) => "will pass on reactions",
        (false, true) => "will pass on battle cards",
        (true, true) => "will pass on reactions and battle cards",
    }
}

/// What follows the name of a force, or `None` if nothing hinders it.
pub fn hindrance_in_words(hindrance: Hindrance) -> Option<String> {
    let limit = |spaces| match spaces {
        0 => "may move no further".into(),
        _ => format!("may move {} at most", counted(spaces, "space")),
    };
    let limits = [
        hindrance.spaces.map(limit),
        hindrance.militia_balk.then(|| "cannot take militia into enemy territory".into()),
        hindrance.becalmed.then(|| "cannot sail".into()),
    ];
    Some(listed(limits.into_iter().flatten())).filter(|words| !words.is_empty())
}

/// What follows "has".
pub fn works_in_words(works: Works) -> String {
    let fort = match works.fort {
        0 => "no fort".into(),
        strength => format!("a fort of strength {strength}"),
    };
    let depot = if works.depot { " and a depot" } else { "" };
    let ruins = if works.destroyed { ", and lies in ruins" } else { "" };
    format!("{fort}{depot}{ruins}")
}

/// A result's name, and what it costs.
pub(super) fn result_in_words(result: CombatResult, is_naval: bool) -> String {
    let routed = if is_naval { "loses his whole fleet" } else { "loses his lead unit and commander, and retreats" };
    let beaten = match is_naval {
        true => "loses his lead vessel, has another damaged, and retreats",
        false => "loses a step from his lead unit, and retreats",
    };
    match result {
        CombatResult::AttackerRouted => format!("The attacker is routed: he {routed}"),
        CombatResult::AttackerBeaten => format!("The attacker is beaten: he {beaten}"),
        CombatResult::AttackerRetreats => "The attacker retreats without loss".into(),
        CombatResult::Exchange if is_naval => "Exchange: both lead vessels sink, and the battle goes on".into(),
        CombatResult::Exchange => "Exchange: both lead units lose a step, and the battle goes on".into(),
        CombatResult::DefenderRetreats => "The defender retreats without loss".into(),
        CombatResult::DefenderBeaten => format!("The defender is beaten: he {beaten}"),
        CombatResult::DefenderRouted => format!("The defender is routed: he {routed}"),
    }
}

pub(super) fn origin_in_words(origin: Origin) -> &'static str {
    match origin {
        Origin::Published => "Published",
        Origin::Ruling => "Our ruling",
        Origin::Reconstructed => "Reconstructed",
    }
}

/// Cites a rule, and adds to the sheet's text if the rule or any of the data is not the designer's.
pub(super) fn sourced(sheet: Sheet, rule: &'static Rule, data: impl IntoIterator<Item = Origin>) -> Sheet {
    let origins = Vec::from_iter(data);
    let is_ours = |origin: &Origin| *origin == Origin::Reconstructed;
    let note = if !origins.is_empty() && origins.iter().all(is_ours) {
        Some("These figures are reconstructed, and are not the designer's.")
    } else if origins.iter().any(is_ours) {
        Some("Some of these figures are reconstructed, and are not the designer's.")
    } else {
        is_ours(&rule.origin).then_some("The rule behind this sheet is reconstructed, and is not the designer's.")
    };
    let sentences = Vec::from_iter(sheet.text.as_deref().into_iter().chain(note));
    let text = (!sentences.is_empty()).then(|| sentences.join(" "));
    Sheet { text, ..sheet }.citing(rule)
}
