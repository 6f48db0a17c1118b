//! The odds of a shot and of a melee.

use crate::{
    engine::{
        Preview,
        board::Point,
        wording::{counted, listed},
    },
    games::skirmish::{
        model::State,
        play::{Loading, counted_boxes, is_hasty},
        scenario::{FeatureKind, Man, Side, Skirmish},
        show::{
            odds::{Odds, odds_of_melee},
            phrases::{loss_in_words, shot_in_words},
        },
    },
};

impl Skirmish {
    pub(super) fn preview_shot(&self, state: &State, man: Man, target: Man, skip_reload: bool) -> Preview {
        let (record, card) = (&state.men[man], state.card_in_play());
        let hasty = is_hasty(card);
        let hit = format!(
            "The chance to hit is {}: {} needs {} or less on a d10, whatever the distance or cover.",
            self.odds_to_hit(hasty),
            shot_in_words(hasty),
            self.needed_to_hit(hasty)
        );
        let (name, left) = (self.name(man), counted(record.shots - 1, "shot"));
        let ammunition = match Loading::of(record, card, skip_reload) {
            _ if record.shots == 1 => format!("This is {name}'s last shot."),
            Loading::After => format!("{name} ends loaded, with {left} left."),
            Loading::Before | Loading::Never => format!("{name} ends unloaded, with {left} left."),
        };
        Preview::default().warning([hit, self.warn_of_damage(state, target, "If hit"), ammunition])
    }

    pub(super) fn preview_contact(&self, state: &State, man: Man, target: Man, via: &[Point]) -> Preview {
        let path = [via, &[state.men[target].at]].concat();
        let mut after = state.clone();
        after.men[man].at = state.men[target].at;
        let modifiers = self.melee_modifiers(state, man, target);
        let [attack, defence] = modifiers.map(|modifiers| modifiers.iter().map(|(value, _)| value).sum::<i32>());
        let [attacking, defending] = modifiers.map(modifiers_in_words);
        let [wins, ties, loses] = odds_of_melee(attack - defence);
        let tests = self.tests_along(man, state.men[man].at, &path);
        let wades = tests.iter().any(|&terrain| self.features[terrain].kind == FeatureKind::River);
        let (name, opponent) = (self.name(man), self.name(target));
        let odds = format!(
            "In the melee {name}'s chances are {wins} to win, {ties} to tie and {loses} to lose{}.",
            if wades { ", before the river takes its toll" } else { "" }
        );
        let working = format!("Each throws a d10. {name} adds {attacking}. {opponent} adds {defending}.");
        let tie = format!("A tie costs each {}. Both test morale, whoever wins.", counted_boxes(self.melee.tie_loss));
        // Where a colonial ends depends on the fight, but a defender surely leaves his post.
        let rescue = self.warn_of_rescue(state, &after, man).filter(|_| self.side(man) == Side::Native);
        self.preview_path(state, man, &path, self.melee.reach)
            .warning([odds, working])
            .warning([target, man].map(|loser| self.warn_of_damage(&after, loser, "If beaten")))
            .warning([tie])
            .warning(rescue)
    }

    fn warn_of_damage(&self, state: &State, man: Man, condition: &str) -> String {
        let (name, boxes) = (self.name(man), state.men[man].boxes);
        let (dies, lives) =
            (Odds::of_loss(&self.damage, |lost| lost >= boxes), Odds::of_loss(&self.damage, |lost| lost < boxes));
        if !lives.is_possible() {
            return format!("{condition}, {name} dies.");
        }
        let flees = lives * Odds::at_most(100 - self.morale_level(state, man), 100);
        let death = if dies.is_possible() { format!(" dies is {dies}, and that he") } else { String::new() };
        let loss = loss_in_words(&self.damage);
        format!("{condition}, {name} loses {loss} (he has {boxes}). The chance that he then{death} flees is {flees}.")
    }
}

/// "7 (boxes left) and 2 (his opponent is not on CONTACT)"
fn modifiers_in_words(modifiers: [(i32, &str); 2]) -> String {
    let counting = modifiers.iter().filter(|(value, _)| *value != 0);
    listed(counting.map(|(value, reason)| format!("{value} ({reason})")))
}
