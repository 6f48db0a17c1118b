//! One round of fire: who shoots, what hits, and where the hits fall.

use super::ratings::Bonus;
use crate::{
    engine::{Resolution, Roll, Rule, text},
    games::montcalm::{
        model::{Battle, Event, Loss, State},
        rulebook::{AMBUSH, BATTLE, STRONG_WALLS, SURPRISE, WALLS, WOODCRAFT},
        scenario::{D10, Montcalm, Pieces, Side},
    },
};

// Faces of the die. A rating stays between 1 and 9, whatever is added to it.
const ALWAYS_HITS: u32 = 1;
const ALWAYS_MISSES: u32 = 10;

/// One side's fire in a round.
struct Volley {
    side: Side,
    units: Pieces,
    /// Those of them that fire twice.
    twice: Pieces,
    rule: &'static Rule,
}

/// One die, rolled for a unit or a nominal garrison.
struct Shot<'a> {
    name: &'a str,
    side: Side,
    rating: i32,
    bonuses: &'a [Bonus],
    rule: &'static Rule,
}

impl Montcalm {
    pub(super) fn resolve_fire(&self, cx: &mut Resolution<Self>) {
        let battle = cx.state().battle();
        let surprisers = self.surprisers(cx.state(), battle);
        cx.emit(Event::RoundBegan { round: battle.rounds + 1, surprise: surprisers.any() });
        if surprisers.any() {
            self.resolve_surprise(battle, surprisers, cx);
        } else {
            self.resolve_exchange(battle, cx);
        }
    }

    /// The defender does not fire back.
    fn resolve_surprise(&self, battle: Battle, units: Pieces, cx: &mut Resolution<Self>) {
        let side = cx.state().side;
        let volley = if self.options.natives_and_raiding {
            Volley { side, units, twice: units, rule: &WOODCRAFT }
        } else {
            Volley { side, units, twice: Pieces::NONE, rule: &SURPRISE }
        };
        let hits = self.roll_volley(battle, volley, cx);
        self.resolve_hits(side.enemy(), hits, cx);
    }

    /// All fire at once, so no hit falls until both sides have rolled.
    fn resolve_exchange(&self, battle: Battle, cx: &mut Resolution<Self>) {
        let (attacker, defender) = (cx.state().side, cx.state().side.enemy());
        let attack = self.attacking_volley(cx.state(), battle);
        let defence = self.defending_volley(cx.state(), battle);

        let hits_on_defender = self.roll_volley(battle, attack, cx);
        let mut hits_on_attacker = self.roll_volley(battle, defence, cx);
        if battle.has_nominal_garrison() && self.roll_for_nominal_garrison(battle, cx) {
            hits_on_attacker += 1;
        }

        self.resolve_hits(defender, hits_on_defender, cx);
        self.resolve_hits(attacker, hits_on_attacker, cx);
    }

    fn attacking_volley(&self, state: &State, battle: Battle) -> Volley {
        let side = state.side;
        let units = self.fighting_units(state, battle, side);
        Volley { side, units, twice: Pieces::NONE, rule: self.usual_rule_of_fire(battle) }
    }

    fn defending_volley(&self, state: &State, battle: Battle) -> Volley {
        let side = state.side.enemy();
        let units = self.fighting_units(state, battle, side);
        let ambushers = self.ambushers(state, battle);
        let rule = if ambushers.is_empty() {
            self.usual_rule_of_fire(battle)
        } else if self.options.natives_and_raiding {
            &WOODCRAFT
        } else {
            &AMBUSH
        };
        Volley { side, units, twice: ambushers, rule }
    }

    fn usual_rule_of_fire(&self, battle: Battle) -> &'static Rule {
        if !battle.is_at_walls {
            &BATTLE
        } else if self.options.forts_and_sieges {
            &STRONG_WALLS
        } else {
            &WALLS
        }
    }

    /// Fires each unit, best first, and counts the hits.
    fn roll_volley(&self, battle: Battle, volley: Volley, cx: &mut Resolution<Self>) -> u32 {
        let Volley { side, units, twice, rule } = volley;
        let led = self.led_units(cx.state(), battle, side, units);
        let mut hits = 0;
        for unit in self.roster.best_first(units) {
            let bonuses = &self.bonuses(cx.state(), battle, unit, led);
            let shot = Shot { name: self.name(unit), side, rating: self.pieces[unit].rating, bonuses, rule };
            if self.roll_to_hit(&shot, cx) {
                hits += 1;
            }
            if twice.contains(unit) && self.roll_to_hit(&shot, cx) {
                hits += 1;
            }
        }
        hits
    }

    fn roll_for_nominal_garrison(&self, battle: Battle, cx: &mut Resolution<Self>) -> bool {
        let shot = Shot {
            name: "The garrison",
            side: cx.state().side.enemy(),
            rating: self.tables.combat.garrison.into(),
            bonuses: &[self.cover(cx.state(), battle)],
            rule: self.usual_rule_of_fire(battle),
        };
        self.roll_to_hit(&shot, cx)
    }

    /// A bonus to the rating is shown as the same amount off the die, so that it can be itemised.
    fn roll_to_hit(&self, shot: &Shot<'_>, cx: &mut Resolution<Self>) -> bool {
        let Shot { name, side, rating, bonuses, rule } = *shot;
        let roll = Roll::new(rule, 1, D10, text!("{name} fires, needing {rating} or less"))
            .by(side.seat())
            .modifiers(bonuses.iter().map(|bonus| (-bonus.amount, bonus.reason)));
        cx.roll(roll, |die| {
            let is_hit = match die.faces[0] {
                ALWAYS_HITS => true,
                ALWAYS_MISSES => false,
                _ => die.total <= rating,
            };
            (is_hit, if is_hit { "hit" } else { "miss" })
        })
    }

    /// Each hit eliminates a unit already hit, or else falls on the weakest, or else on a nominal
    /// garrison. With none of those left, it is wasted.
    fn resolve_hits(&self, side: Side, hits: u32, cx: &mut Resolution<Self>) {
        let is_defender = side != cx.state().side;
        for _ in 0..hits {
            let battle = cx.state().battle();
            let units = self.fighting_units(cx.state(), battle, side);
            if let Some(already_hit) = (units & battle.hit).first() {
                self.resolve_loss(already_hit, Loss::Combat, cx);
            } else if let Some(weakest) = self.roster.weakest(units) {
                cx.emit(Event::HitTaken { unit: Some(self.pieces.id(weakest)) });
            } else if is_defender && battle.has_nominal_garrison() {
                // The nominal garrison has no counter to name.
                cx.emit(Event::HitTaken { unit: None });
            }
        }
    }
}
