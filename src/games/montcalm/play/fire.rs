//! One round of fire: who shoots, what hits, and where the hits fall.

use super::ratings::Bonus;
use crate::{
    engine::{Resolution, Roll, Rule, text},
    games::montcalm::{
        model::{Battle, Event, Loss, State},
        rulebook::{AMBUSH, BATTLE, STRONG_WALLS, SURPRISE, WALLS, WOODCRAFT},
        scenario::{D10, Montcalm, Piece, Pieces, Side},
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

impl Volley {
    fn dice_of(&self, unit: Piece) -> usize {
        if self.twice.contains(unit) { 2 } else { 1 }
    }
}

/// One die, rolled for a unit or a nominal garrison.
#[derive(Clone, Copy)]
pub struct Shot {
    /// `None` for a nominal garrison.
    pub unit: Option<Piece>,
    side: Side,
    pub rating: i32,
    pub bonuses: [Bonus; 3],
    rule: &'static Rule,
}

impl Shot {
    fn hits_on(&self, face: u32) -> bool {
        match face {
            ALWAYS_HITS => true,
            ALWAYS_MISSES => false,
            _ => face as i32 <= self.rating + self.bonuses.iter().map(|bonus| bonus.amount).sum::<i32>(),
        }
    }

    /// Every lower face hits too.
    pub fn highest_hit(&self) -> u32 {
        (1..=D10).rfind(|&face| self.hits_on(face)).expect("one face always hits")
    }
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

    /// Every die that a side would roll in the next round.
    pub fn next_shots(&self, state: &State, battle: Battle, side: Side) -> Vec<Shot> {
        let (surprisers, is_attacker) = (self.surprisers(state, battle), side == state.side);
        let volley = match (is_attacker, surprisers.any()) {
            (true, true) => self.surprising_volley(side, surprisers),
            (true, false) => self.attacking_volley(state, battle),
            (false, true) => return Vec::new(),
            (false, false) => self.defending_volley(state, battle),
        };
        let led = self.led_units(state, battle, side, volley.units);
        let dice = |unit| std::iter::repeat_n(self.shot(state, battle, &volley, unit, led), volley.dice_of(unit));
        let garrison = (!is_attacker && battle.has_nominal_garrison()).then(|| self.garrisons_shot(state, battle));
        self.roster.best_first(volley.units).flat_map(dice).chain(garrison).collect()
    }

    /// The defender does not fire back.
    fn resolve_surprise(&self, battle: Battle, units: Pieces, cx: &mut Resolution<Self>) {
        let side = cx.state().side;
        let hits = self.roll_volley(battle, self.surprising_volley(side, units), cx);
        self.resolve_hits(side.enemy(), hits, cx);
    }

    fn surprising_volley(&self, side: Side, units: Pieces) -> Volley {
        if self.options.natives_and_raiding {
            Volley { side, units, twice: units, rule: &WOODCRAFT }
        } else {
            Volley { side, units, twice: Pieces::NONE, rule: &SURPRISE }
        }
    }

    /// All fire at once, so no hit falls until both sides have rolled.
    fn resolve_exchange(&self, battle: Battle, cx: &mut Resolution<Self>) {
        let (attacker, defender) = (cx.state().side, cx.state().side.enemy());
        let attack = self.attacking_volley(cx.state(), battle);
        let defence = self.defending_volley(cx.state(), battle);

        let hits_on_defender = self.roll_volley(battle, attack, cx);
        let mut hits_on_attacker = self.roll_volley(battle, defence, cx);
        if battle.has_nominal_garrison() && self.roll_to_hit(&self.garrisons_shot(cx.state(), battle), cx) {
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
        let led = self.led_units(cx.state(), battle, volley.side, volley.units);
        let mut hits = 0;
        for unit in self.roster.best_first(volley.units) {
            let shot = self.shot(cx.state(), battle, &volley, unit, led);
            for _ in 0..volley.dice_of(unit) {
                hits += u32::from(self.roll_to_hit(&shot, cx));
            }
        }
        hits
    }

    fn shot(&self, state: &State, battle: Battle, volley: &Volley, unit: Piece, led: Pieces) -> Shot {
        let (rating, bonuses) = (self.pieces[unit].rating, self.bonuses(state, battle, unit, led));
        Shot { unit: Some(unit), side: volley.side, rating, bonuses, rule: volley.rule }
    }

    fn garrisons_shot(&self, state: &State, battle: Battle) -> Shot {
        Shot {
            unit: None,
            side: state.side.enemy(),
            rating: self.tables.combat.garrison.into(),
            bonuses: [self.cover(state, battle), Bonus::NONE, Bonus::NONE],
            rule: self.usual_rule_of_fire(battle),
        }
    }

    /// A bonus to the rating is shown as the same amount off the die, so that it can be itemised.
    fn roll_to_hit(&self, shot: &Shot, cx: &mut Resolution<Self>) -> bool {
        let Shot { unit, side, rating, rule, .. } = *shot;
        let name = unit.map_or("The garrison", |unit| self.name(unit));
        let roll = Roll::new(rule, 1, D10, text!("{name} fires, needing {rating} or less"))
            .by(side.seat())
            .modifiers(shot.bonuses.iter().map(|bonus| (-bonus.amount, bonus.reason)));
        cx.roll(roll, |die| if shot.hits_on(die.faces[0]) { (true, "hit") } else { (false, "miss") })
    }

    /// Each hit eliminates a unit already hit, or else falls on the weakest, or else on a nominal
    /// garrison. With none of those left, it is wasted.
    pub fn resolve_hits(&self, side: Side, hits: u32, cx: &mut Resolution<Self>) {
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
