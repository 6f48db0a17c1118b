//! Rolls as sentences. Revision 1 stores their words with serial numbers, which are swapped here for titles.

use super::{phrases::piece_id, story_battle::battle_group};
use crate::{
    engine::{
        Rolled,
        common::{REDEAL, TABLE_ROLL},
        story::{Group, Line},
    },
    games::war1812::{
        model::{ForceNo, State, rating_title},
        rulebook::{COMBAT, COMMANDER_LOSSES, INITIATIVE, PRIVATEERS, SEA_BATTLE, TURNOUT, UPGRADE, WINTER},
        scenario::War1812,
    },
};

impl War1812 {
    pub(super) fn tell_roll(&self, before: &State, roll: &Rolled) -> Line {
        let (purpose, force) = match self.revision.stores_titles() {
            true => (roll.purpose.clone(), self.force_concerned(before, roll)),
            false => self.reworded(before, roll).unwrap_or_else(|| (roll.purpose.clone(), None)),
        };
        let outcome =
            if roll.rule.id == PRIVATEERS.id { roll.outcome.replace(".5", "½") } else { roll.outcome.clone() };
        // A fleet rolls to sail, and for the blockaders' commander, before its battle begins.
        let leads_to_battle = roll.rule.id == SEA_BATTLE.id || (roll.rule.id == INITIATIVE.id && outcome == "sails");
        let group = match before.get_battle() {
            Some(_) if roll.rule.id != REDEAL.id && roll.rule.id != TABLE_ROLL.id => battle_group(before),
            None if leads_to_battle => Group::AsNext,
            _ => Group::None,
        };
        Line::detail(Rolled { purpose, outcome, ..roll.clone() }.sentence()).on(force.map(piece_id)).grouped(group)
    }

    /// The force that a roll names, itself or by a commander or unit.
    fn force_concerned(&self, before: &State, roll: &Rolled) -> Option<ForceNo> {
        let (rule, names) = (roll.rule.id, |name: String| roll.purpose.contains(&name));
        if rule == INITIATIVE.id {
            before.forces.iter().find(|force| names(self.force_in_roll(force).to_string())).map(|force| force.number)
        } else if rule == UPGRADE.id || rule == COMMANDER_LOSSES.id {
            before.commanders.iter().find(|&&it| names(self.commander_in_roll(before, it)))?.post.force()
        } else if rule == TURNOUT.id || rule == WINTER.id {
            before.units().find(|(_, unit)| names(self.unit_in_roll(**unit).to_string())).map(|(force, _)| force.number)
        } else {
            None
        }
    }

    /// The purpose with titles, and the force that it concerns. `None` if it needs no change.
    fn reworded(&self, before: &State, roll: &Rolled) -> Option<(String, Option<ForceNo>)> {
        let (rule, purpose) = (roll.rule.id, roll.purpose.as_str());
        if rule == INITIATIVE.id {
            let (number, rest) = purpose.strip_prefix("Force ")?.split_once(' ')?;
            let force = before.get_force(ForceNo(number.parse().ok()?))?.number;
            Some((format!("{} {rest}", self.the_force(before, force)), Some(force)))
        } else if rule == UPGRADE.id || rule == COMMANDER_LOSSES.id {
            let (subject, name) = purpose.split_once(" of ")?;
            let commander = before.commanders.iter().find(|&&it| self.commander_name(it).to_string() == name)?;
            Some((format!("{subject} of {}", self.the_commander(before, commander.number)), commander.post.force()))
        } else if rule == TURNOUT.id || rule == WINTER.id {
            let (subject, rest) = purpose.split_once(" of ")?;
            let (name, row) = match rest.rsplit_once(", rated ").filter(|_| rule == TURNOUT.id) {
                Some((name, row)) => (name, format!(", rated {}", rating_title(row.parse().ok()?))),
                None => (rest, String::new()),
            };
            let (force, unit) = before.units().find(|(_, unit)| self.unit_name(**unit).to_string() == name)?;
            Some((format!("{subject} of the {}{row}", self.unit_title(unit)), Some(force.number)))
        } else if rule == COMBAT.id {
            // The strengths are weighted in a unit of their own. The modifier for the odds says what they come to.
            Some((purpose.split_once(", with a strength of ")?.0.to_owned(), None))
        } else {
            (rule == REDEAL.id).then(|| ("A courier's order".to_owned(), None))
        }
    }
}
