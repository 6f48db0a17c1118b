//! One round of fire: ratings, shots and hits.

use super::{
    Cx, Montcalm,
    components::{SiteKind, Terrain, UnitKind},
    event::{Event, Loss},
    rules,
    state::{Battle, State, Task},
    terms::{Piece, Pieces, Side},
};
use crate::engine::{Roll, Rule, text};

/// What is added to a rating, and why.
type Modifiers = [(i32, &'static str); 3];

impl Montcalm {
    pub(super) fn exchange_fire(&self, battle: Battle, cx: &mut Cx<'_>) {
        let (attacker, defender) = (cx.state().side, cx.state().side.enemy());
        let surprisers = self.surprisers(cx.state(), battle);
        cx.emit(Event::RoundBegan { round: battle.rounds + 1, surprise: surprisers.any() });
        let amended = self.options.natives_and_raiding;
        if surprisers.any() {
            let (rule, twice) =
                if amended { (&rules::WOODCRAFT, surprisers) } else { (&rules::SURPRISE, Pieces::NONE) };
            let hits = self.volley(battle, attacker, surprisers, twice, rule, cx);
            return self.take_hits(defender, hits, cx);
        }
        let rule = match (battle.walls, self.options.forts_and_sieges) {
            (false, _) => &rules::BATTLE,
            (true, false) => &rules::WALLS,
            (true, true) => &rules::STRONG_WALLS,
        };
        let [attackers, defenders] =
            [attacker, defender].map(|side| battle.fighting(cx.state(), side) & self.roster.units);
        let on_defender = self.volley(battle, attacker, attackers, Pieces::NONE, rule, cx);
        let ambushers = self.ambushers(cx.state(), battle, defenders);
        let ambush_rule = if amended { &rules::WOODCRAFT } else { &rules::AMBUSH };
        let mut on_attacker =
            self.volley(battle, defender, defenders, ambushers, if ambushers.any() { ambush_rule } else { rule }, cx);
        if battle.garrison > 0 {
            let walls = [self.ground_modifier(cx.state(), battle, None), (0, ""), (0, "")];
            on_attacker += shoot("The garrison", defender, self.components.combat.garrison.into(), walls, rule, cx);
        }
        self.take_hits(defender, on_defender, cx);
        self.take_hits(attacker, on_attacker, cx);
    }

    /// Those of a stack who ambush or surprise in this terrain.
    fn woodsmen(&self, units: Pieces, terrain: Terrain) -> Pieces {
        let amended = self.options.natives_and_raiding;
        let masters = units & (self.roster.natives() | self.roster.of(UnitKind::Ranger));
        if masters.is_empty() || !(terrain == Terrain::Woods || amended && terrain == Terrain::Mountain) {
            return Pieces::NONE;
        }
        if amended { masters | units & self.light_troops() } else { masters }
    }

    pub(super) fn light_troops(&self) -> Pieces {
        self.roster.of(UnitKind::Light) | self.roster.of(UnitKind::Irregular)
    }

    fn ambushers(&self, state: &State, battle: Battle, defenders: Pieces) -> Pieces {
        let has_cover = self.options.natives_and_raiding || self.site_at(state, battle.place).is_none();
        if has_cover { self.woodsmen(defenders, self.atlas.get(battle.place).terrain) } else { Pieces::NONE }
    }

    fn surprisers(&self, state: &State, battle: Battle) -> Pieces {
        let terrain = self.atlas.get(battle.place).terrain;
        let [attackers, defenders] =
            [state.side, state.side.enemy()].map(|side| battle.fighting(state, side) & self.roster.units);
        let surprisers = self.woodsmen(attackers, terrain);
        let is_unseen =
            (attackers - surprisers - self.light_troops()).is_empty() && self.woodsmen(defenders, terrain).is_empty();
        if battle.rounds == 0 && !battle.walls && is_unseen { surprisers } else { Pieces::NONE }
    }

    /// Fires each unit, best first, and returns the hits.
    fn volley(
        &self,
        battle: Battle,
        side: Side,
        units: Pieces,
        twice: Pieces,
        rule: &'static Rule,
        cx: &mut Cx<'_>,
    ) -> u32 {
        let is_attacker = side == cx.state().side;
        // montcalm.leadership
        let leader = self.senior(battle.fighting(cx.state(), side)).map(|leader| self.leader(leader));
        let inspired = leader.map_or(0, |leader| if is_attacker { leader.attack } else { leader.defence });
        let mut hits = 0;
        for (position, unit) in self.roster.best_first(units).enumerate() {
            let modifiers = [
                self.ground_modifier(cx.state(), battle, Some(unit).filter(|_| is_attacker)),
                (i32::from(position < usize::from(inspired)), "leader"),
                (-i32::from(cx.state().disordered.contains(unit)), "just landed from batteaux"),
            ];
            for _ in 0..=u8::from(twice.contains(unit)) {
                hits += shoot(self.name_of(unit), side, self.roster.get(unit).rating, modifiers, rule, cx);
            }
        }
        hits
    }

    /// montcalm.ground and the walls, for an attacking unit or for any defender.
    fn ground_modifier(&self, state: &State, battle: Battle, attacker: Option<Piece>) -> (i32, &'static str) {
        if battle.walls {
            let walls = &self.tables.walls;
            let is_fortress =
                self.site_at(state, battle.place).is_some_and(|site| self.site(site).kind == SiteKind::Fortress);
            return match attacker.map(|unit| self.roster.get(unit).kind) {
                Some(Some(UnitKind::Regular | UnitKind::Light)) => (0, ""),
                Some(_) => (walls.irregular_attack, "irregular troops against walls"),
                None if is_fortress => (walls.fortress, "inside a fortress"),
                None => (walls.fort, "inside a fort"),
            };
        }
        let (ground, name) = match self.atlas.get(battle.place).terrain {
            Terrain::Woods => (self.components.combat.woods, "woods"),
            Terrain::Mountain => (self.components.combat.mountain, "mountains"),
            _ => return (0, ""),
        };
        (if attacker.is_some() { ground.attacker } else { ground.defender }, name)
    }

    fn take_hits(&self, side: Side, hits: u32, cx: &mut Cx<'_>) {
        for _ in 0..hits {
            let Task::Battle(battle) = cx.state().task else { return };
            let units = battle.fighting(cx.state(), side) & self.roster.units;
            if let Some(unit) = (units & battle.hit).first() {
                self.lose(Pieces::only(unit), Loss::Combat, cx);
            } else if let Some(unit) = self.roster.weakest(units) {
                cx.emit(Event::HitTaken { unit: Some(self.id_of(unit)) });
            } else if side != cx.state().side && battle.garrison > 0 {
                cx.emit(Event::HitTaken { unit: None });
            }
        }
    }
}

/// One shot. A bonus to the rating is shown as the same amount off the die, so that it can be itemised.
fn shoot(name: &str, side: Side, rating: i32, modifiers: Modifiers, rule: &'static Rule, cx: &mut Cx<'_>) -> u32 {
    let roll = Roll::new(rule, 1, 10, text!("{name} fires, needing {rating} or less")).by(side.seat());
    let roll = roll.modifiers(modifiers.into_iter().map(|(bonus, reason)| (-bonus, reason)));
    cx.roll(roll, |dice| match dice.faces[0] {
        1 => (1, "hit"),
        2..=9 if dice.total <= rating => (1, "hit"),
        _ => (0, "miss"),
    })
}
