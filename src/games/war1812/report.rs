//! A battle's result: reporting it from the table, and carrying it out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Cx, War1812,
    battle::{Battle, Site, Wait},
    command::Command,
    event::Event,
    force::{Force, Leg, Position, Unit},
    map::Way,
    rules::REPORT,
    state::{Commander, Post, State},
    terms::*,
    victory::score,
};
use crate::engine::{Violation, common::BATTLE_REPORT, require, tabletop::Review};

const RETREAT_MILES: u16 = 10;

/// How a battle ended. With no `winner` it was drawn, and both sides stay where they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = war1812::Report)]
pub struct Report {
    pub winner: Option<Side>,
    /// The men killed, wounded or taken, by unit.
    #[schema(max_items = 1000)]
    pub losses: Vec<Loss>,
    /// The units that routed.
    #[schema(max_items = 1000)]
    pub routed: Vec<UnitNo>,
    /// The units that captured enemy colours.
    #[schema(max_items = 1000)]
    pub took_colours: Vec<UnitNo>,
    /// The commanders killed or taken.
    #[schema(max_items = 100)]
    pub commanders_lost: Vec<CommanderNo>,
    /// In a naval battle, the ships sunk or taken.
    #[schema(max_items = 300)]
    pub ships_lost: Vec<ShipNo>,
    /// Whether the blockading half squadron was destroyed.
    pub blockaders_lost: bool,
}

/// What one unit lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = war1812::Loss)]
pub struct Loss {
    pub unit: UnitNo,
    /// At most the men who fought.
    pub men: u32,
}

impl State {
    pub fn review(&self) -> Result<(&Battle, &Review<Report>), Violation> {
        match self.battle() {
            Some(battle @ Battle { wait: Wait::Report(review), .. }) => Ok((battle, review)),
            _ => Err(BATTLE_REPORT.refuse(format_args!("No battle is waiting for a report."))),
        }
    }
}

impl War1812 {
    pub(super) fn check_report(&self, state: &State, battle: &Battle, report: &Report) -> Result<(), Violation> {
        let units: Vec<&Unit> = Side::BOTH.into_iter().flat_map(|side| battle.units(state, side)).collect();
        let numbers: Vec<UnitNo> = units.iter().map(|unit| unit.number).collect();
        let hurt: Vec<UnitNo> = report.losses.iter().map(|loss| loss.unit).collect();
        for named in [&hurt, &report.routed, &report.took_colours] {
            require!(are_among(named, &numbers), REPORT, "Name only units on the battle sheet, each once in a list.");
        }
        let lost = |unit: &Unit| report.losses.iter().find(|loss| loss.unit == unit.number).map_or(0, |loss| loss.men);
        for unit in units {
            let (number, most) = (unit.number, battle.engaged(unit));
            require!(lost(unit) <= most, REPORT, "Unit {number} can lose at most the {most} men who fought.");
        }
        let present: Vec<CommanderNo> = self.commanders_in(state, battle).map(|it| it.number).collect();
        require!(
            are_among(&report.commanders_lost, &present),
            REPORT,
            "Name only commanders who were there, each once."
        );
        let waters = if let Site::Sea { waters, .. } = battle.site { Some(waters) } else { None };
        let fleet =
            |side| waters.into_iter().flat_map(move |waters| self.fleet(state, side, waters)).map(|ship| ship.number);
        let ships: Vec<ShipNo> = Side::BOTH.into_iter().flat_map(fleet).collect();
        require!(are_among(&report.ships_lost, &ships), REPORT, "Name only ships on the battle sheet, each once.");
        let has_blockaders = waters.is_some_and(|waters| self.sets.coasts.contains(waters));
        require!(has_blockaders || !report.blockaders_lost, REPORT, "No blockaders were in this battle.");
        let survives = |side| {
            battle.units(state, side).any(|unit| lost(unit) < unit.men)
                || fleet(side).any(|ship| !report.ships_lost.contains(&ship))
                || (side == Side::British && has_blockaders && !report.blockaders_lost)
        };
        require!(report.winner.is_none_or(survives), REPORT, "A side that has nothing left cannot be the winner.");
        Ok(())
    }

    pub(super) fn commanders_in<'a>(&self, state: &'a State, battle: &Battle) -> impl Iterator<Item = &'a Commander> {
        state.commanders.iter().filter(|it| it.arrives.is_none()).filter(|it| match (it.post, battle.site) {
            (Post::Force(force), _) => battle.forces.contains(&force),
            (Post::Waters(post), Site::Sea { waters, commander_absent }) => {
                self.is_same_station(it.side, post, waters) && (it.side == Side::Us || !commander_absent)
            }
            _ => false,
        })
    }

    /// A report with the losses of a narrow automatic result, for a side to edit.
    pub(super) fn usual_report(&self, state: &State, battle: &Battle, winner: Option<Side>) -> Box<Report> {
        Box::new(match battle.site {
            Site::Land(_) => self.usual_land_report(state, battle, winner, 1),
            Site::Sea { waters, .. } => self.usual_sea_report(state, waters, winner),
        })
    }

    pub(super) fn list_battle_actions(&self, state: &State, battle: &Battle, actions: &mut Vec<Command>) {
        match &battle.wait {
            Wait::Nobody => {}
            Wait::Stratagem(_) => actions.extend(
                [Some(Stratagem::Ambush), Some(Stratagem::Surprise), None]
                    .map(|stratagem| Command::Attempt { stratagem }),
            ),
            Wait::Report(review) if review.unanswered().is_some() => {
                actions.extend([Command::Confirm {}, Command::Dispute {}])
            }
            Wait::Report(_) => actions.extend(
                [Some(Side::Us), None, Some(Side::British)]
                    .map(|winner| Command::Report { report: self.usual_report(state, battle, winner) }),
            ),
        }
    }

    pub(super) fn dispute(&self, side: Side, cx: &mut Cx) {
        cx.emit(Event::Disputed { side });
        if cx.state().review().is_ok_and(|(_, review)| review.is_deadlocked(self.seats)) {
            self.fight(cx);
        }
    }

    pub(super) fn conclude(&self, report: &Report, cx: &mut Cx) {
        let Some(battle) = cx.state().battle().cloned() else { return };
        cx.emit(Event::BattleEnded { winner: report.winner });
        report.commanders_lost.iter().for_each(|&commander| cx.emit(Event::CommanderLost { commander }));
        match battle.site {
            Site::Land(site) => self.conclude_land_battle(&battle, site, report, cx),
            Site::Sea { waters, .. } => self.conclude_sea_battle(waters, report, cx),
        }
    }

    fn conclude_land_battle(&self, battle: &Battle, site: Position, report: &Report, cx: &mut Cx) {
        // war1812.battle_points
        if let Some(side) = report.winner {
            let points = (battle.men(cx.state(), side.enemy()) / self.parts.combat.men_per_point).clamp(1, 10);
            score(Reason::Battle, Some(self.place(site.place).id), side.gain(2 * points as i32), cx);
        }
        let forces: Vec<Force> = battle.forces.iter().filter_map(|&number| cx.state().force(number).cloned()).collect();
        for force in &forces {
            let lost =
                |unit: &Unit| report.losses.iter().find(|loss| loss.unit == unit.number).map_or(0, |loss| loss.men);
            let is_beaten = report.winner == Some(force.side.enemy());
            let retreat = is_beaten.then(|| self.line_of_retreat(cx.state(), force));
            if matches!(retreat, Some(None)) || force.units.iter().all(|unit| lost(unit) == unit.men) {
                self.surrender(force, cx);
                continue;
            }
            for unit in &force.units {
                if lost(unit) > 0 {
                    cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: unit.men - lost(unit) });
                }
                if lost(unit) < unit.men && battle.engaged(unit) > 0 {
                    gain_experience(unit, report, cx);
                }
            }
            if let Some(Some(leg)) = retreat {
                let from = force.position.place;
                let toward = if leg.returning { from } else { self.map.way(leg.link).other_end(from) };
                let Leg { link, miles, returning } = leg;
                cx.emit(Event::Marched { force: force.number, link, miles, returning });
                cx.emit(Event::Withdrew { force: force.number, toward: self.place(toward).id });
            }
        }
        for force in &forces {
            self.act_on_place(force.number, cx);
        }
    }

    /// war1812.retreat
    fn line_of_retreat(&self, state: &State, force: &Force) -> Option<Leg> {
        let (from, barriers) = (force.position.place, self.barriers(state, force.side));
        let is_refuge = |place| !state.held[force.side.enemy()].contains(place) && !barriers.occupied.contains(place);
        let (way, miles, returning) = match force.position.leg {
            Some(leg) if is_refuge(from) => (self.map.way(leg.link), leg.miles.saturating_sub(RETREAT_MILES), true),
            Some(leg) => (self.map.way(leg.link), leg.miles + RETREAT_MILES, false),
            None => {
                let has_boats = force.boats.is_some_and(|ready| force.afloat || ready <= state.month.first_day());
                let came_by = force.line.as_ref().and_then(|line| line.path.last());
                let is_open = |way: &&Way| {
                    let can_use = !way.is_water() || (has_boats && barriers.is_navigable(way));
                    let bars_it = |enemy: &Force| {
                        enemy.position.leg.is_some_and(|leg| leg.link == way.link)
                            && enemy.position.is_in_reach_of(force.position, &self.map)
                    };
                    can_use && is_refuge(way.other_end(from)) && !state.forces_of(force.side.enemy()).any(bars_it)
                };
                let exits = self.map.exits(from).filter(is_open);
                (exits.min_by_key(|way| (Some(&way.link) != came_by, way.miles))?, RETREAT_MILES, false)
            }
        };
        (returning || is_refuge(way.other_end(from))).then(|| Leg {
            link: way.link,
            miles: miles.clamp(1, way.miles - 1),
            returning,
        })
    }

    fn surrender(&self, force: &Force, cx: &mut Cx) {
        let is_there = |it: &&Commander| it.post == Post::Force(force.number) && it.arrives.is_none();
        let taken: Vec<CommanderNo> = cx.state().commanders.iter().filter(is_there).map(|it| it.number).collect();
        taken.into_iter().for_each(|commander| cx.emit(Event::CommanderLost { commander }));
        for unit in &force.units {
            cx.emit(Event::StrengthChanged { unit: unit.number, from: unit.men, to: 0 });
        }
    }
}

/// war1812.experience
fn gain_experience(unit: &Unit, report: &Report, cx: &mut Cx) {
    let (mut quality, mut battles) = (unit.quality, unit.battles);
    if !quality.veteran && !report.routed.contains(&unit.number) {
        battles += 1;
        quality.veteran = battles >= 2;
    }
    if report.took_colours.contains(&unit.number) {
        quality.morale = if quality.morale == Morale::Shaky { Morale::Steady } else { Morale::Keen };
    }
    if (quality, battles) != (unit.quality, unit.battles) {
        cx.emit(Event::UnitTried { unit: unit.number, quality, battles });
    }
}

fn are_among<T: PartialEq>(named: &[T], known: &[T]) -> bool {
    known.iter().filter(|item| named.contains(item)).count() == named.len()
}
