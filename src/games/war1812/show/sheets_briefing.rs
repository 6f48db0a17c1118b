//! What each side needs to know in order to begin.

use super::phrases::{men, points};
use crate::{
    engine::{sheet::Briefing, tabletop::BattleMode},
    games::war1812::{
        model::Purchase,
        play::{BRITISH_VICTORY, SAVED_PER_CONVOY, privateer_toll},
        scenario::{Side, War1812},
    },
};

impl War1812 {
    pub(super) fn brief(&self, side: Side) -> Briefing {
        let (start, target, last_year) = (self.setup.victory_points, points(BRITISH_VICTORY), self.setup.last_year);
        let aim = match side {
            Side::Us => format!(
                "You lead the United States. Only Britain has victory points, and it starts with {start}. You win if \
                 it is below 0 at a season's check, and lose if it has {target}."
            ),
            Side::British => format!(
                "You lead Britain. Only you have victory points, and you start with {start}. You win if you have \
                 {target} at a season's check, and lose if you are below 0."
            ),
        };
        let (least, most) = (points(privateer_toll(false)), points(6 * privateer_toll(false)));
        let (coasts, convoy, saved) =
            (self.sets.coasts.count(), points(Purchase::Convoy.price()), points(SAVED_PER_CONVOY));
        let battles = match self.options.battles {
            BattleMode::Auto => "Dice decide the battles.",
            BattleMode::Tabletop => "Battles are fought on the table: one side reports, and the other confirms.",
        };
        let own_trap = match side {
            Side::Us => {
                "Winter thins every American unit, militia most of all. Ocean ships cost Britain nothing until you \
                 send them raiding."
            }
            Side::British => {
                "Whatever you buy comes out of your score, and privateers drain it every season, so close the \
                 blockade early."
            }
        };
        let home_guard = if self.revision.has_home_guards() { ", and far more for a great city" } else { "" };
        Briefing {
            goal: format!("{aim} Otherwise the war is drawn at the end of {last_year}."),
            how_points_come: format!(
                "Britain gains a place's points when it takes it, half of them for a raid, and 1 to 10 for a battle \
                 won. It loses as many when the United States does the same. Each season privateers cost it {least} \
                 to {most}, and raiding warships more. A blockade of all {coasts} coasts halves the privateers' toll, \
                 and each convoy, at {convoy} points a year, saves {saved} a season."
            ),
            order_of_play: format!(
                "Both sides plan at once, and pass when they are done. Commanders are appointed at the outbreak, in \
                 {}, and each January. Each season opens with a muster, for ships and, in spring and summer, new \
                 troops. Each month you send orders, and then each side makes four moves of a week. {battles}",
                self.first_month()
            ),
            bear_in_mind: format!(
                "Orders go by courier, may take weeks, and stand until changed. Only a force with a commander can \
                 attack or raid, and it needs {} for each point of a place{home_guard}. A force far from water and from its \
                 supply city loses men every week. {own_trap}",
                men(self.setup.men_to_take)
            ),
        }
    }
}
