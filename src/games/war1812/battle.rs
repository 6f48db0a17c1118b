//! How a land battle comes about: contact, turnout, and ambush or surprise.

use super::{
    Cx, War1812,
    commanders::LEADERLESS_INITIATIVE,
    event::Event,
    force::{Force, Position, Source, Unit},
    report::Report,
    rules::{AMBUSH, TURNOUT},
    state::{Commander, Post, State},
    terms::*,
};
use crate::engine::{
    Roll, Seats,
    tabletop::{BattleMode, Review},
    text,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    pub site: Site,
    /// `None` in a meeting engagement.
    pub attacker: Option<Side>,
    pub forces: Vec<ForceNo>,
    /// The men who fight, for the units that rolled.
    pub turnout: Vec<(UnitNo, u32)>,
    pub stratagem: Option<(Side, Stratagem)>,
    pub wait: Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    Land(Position),
    Sea { waters: u8, commander_absent: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wait {
    Nobody,
    Stratagem(Side),
    Report(Review<Report>),
}

impl Battle {
    pub fn new(site: Site, attacker: Option<Side>, forces: Vec<ForceNo>) -> Self {
        Self { site, attacker, forces, turnout: Vec::new(), stratagem: None, wait: Wait::Nobody }
    }

    pub fn waiting(&self) -> Seats {
        match &self.wait {
            Wait::Nobody => Seats::NONE,
            Wait::Stratagem(side) => Seats::only(side.seat()),
            Wait::Report(review) => review.waiting(),
        }
    }

    pub fn forces_of<'a>(&self, state: &'a State, side: Side) -> impl Iterator<Item = &'a Force> {
        self.forces.iter().filter_map(|&number| state.force(number)).filter(move |force| force.side == side)
    }

    pub fn units<'a>(&self, state: &'a State, side: Side) -> impl Iterator<Item = &'a Unit> {
        self.forces_of(state, side).flat_map(|force| &force.units)
    }

    /// The men of a unit who fight.
    pub fn engaged(&self, unit: &Unit) -> u32 {
        self.turnout.iter().find(|(number, _)| *number == unit.number).map_or(unit.men, |&(_, men)| men)
    }

    pub fn men(&self, state: &State, side: Side) -> u32 {
        self.units(state, side).map(|unit| self.engaged(unit)).sum()
    }

    pub fn leader<'a>(&self, state: &'a State, side: Side) -> Option<&'a Commander> {
        state.senior(|it| self.forces_of(state, side).any(|force| state.leader(force).is_some_and(|own| own == it)))
    }

    pub fn initiative(&self, state: &State, side: Side) -> i32 {
        self.leader(state, side).map_or(LEADERLESS_INITIATIVE, |leader| leader.initiative).into()
    }

    /// 1 for a side that has warriors in the field and is not the sole attacker.
    fn scouts(&self, state: &State, side: Side) -> i32 {
        let has_warriors = self.units(state, side).any(|unit| unit.kind == Troops::Warriors && self.engaged(unit) > 0);
        (has_warriors && self.attacker != Some(side)).into()
    }
}

impl Stratagem {
    /// war1812.deployment: how many of the victim's units are set out before the other side deploys.
    pub fn placed_first(self, units: u32) -> u32 {
        (units * if self == Self::Ambush { 90 } else { 80 }).div_ceil(100)
    }
}

impl War1812 {
    /// war1812.offensive
    pub(super) fn seeks_battle(&self, state: &State, force: &Force) -> bool {
        force.task != Task::March && state.leader(force).is_some()
    }

    /// war1812.contact. Begins the next battle that `chooser`, or either side, wants. False if there is none.
    pub(super) fn seek_battle(&self, chooser: Option<Side>, cx: &mut Cx) -> bool {
        let state = cx.state();
        let fresh = state.forces.iter().filter(|force| force.last_fought != Some((state.month, state.step)));
        let near = |position: Position| fresh.clone().filter(move |it| it.position.is_in_reach_of(position, &self.map));
        let mut eager =
            fresh.clone().filter(|it| chooser.is_none_or(|side| side == it.side) && self.seeks_battle(state, it));
        let Some(first) = eager.find(|force| near(force.position).any(|other| other.side != force.side)) else {
            return false;
        };
        // An attack on a place from just outside it is fought at the place.
        let garrison = near(first.position).find(|other| other.side != first.side && other.position.leg.is_none());
        let centre = garrison.filter(|_| first.position.leg.is_some()).unwrap_or(first);
        let is_meeting = near(centre.position).any(|other| other.side != first.side && self.seeks_battle(state, other));
        let others = near(centre.position).filter(|other| other.number != centre.number);
        let forces = std::iter::once(centre).chain(others).map(|force| force.number).collect();
        let (near, attacker) = (self.place(centre.position.place).id, (!is_meeting).then_some(first.side));
        cx.emit(Event::BattleBegan { near, forces, attacker });
        self.roll_turnout(cx);
        match self.roll_for_advantage(cx) {
            Some(side) => cx.emit(Event::AdvantageGained { side }),
            None => self.fight_or_await(cx),
        }
        true
    }

    fn roll_turnout(&self, cx: &mut Cx) -> Option<()> {
        let (battle, combat) = (cx.state().battle()?.clone(), &self.parts.combat);
        let Site::Land(site) = battle.site else { return None };
        for side in Side::BOTH {
            let state = cx.state();
            let is_abroad = self.place(site.place).side == Some(side.enemy());
            let has_chief = state.serving(side, Service::Native).any(|chief| {
                chief.arrives.is_none() && battle.forces.iter().any(|&force| chief.post == Post::Force(force))
            });
            for unit in battle.units(state, side).copied().collect::<Vec<_>>() {
                let rating = match (unit.kind, unit.source) {
                    (_, Source::Nation(at)) if self.options.native_turnout => {
                        self.parts.nations[usize::from(at)].rating
                    }
                    (Troops::Militia, _) if self.options.militia_turnout && is_abroad => combat.militia_abroad,
                    (Troops::Militia, _) if self.options.militia_turnout => combat.militia_at_home,
                    _ => continue,
                };
                let (row, name) = (&self.parts.turnout[self.index.turnout.get(rating)?], self.unit_name(unit));
                let roll = Roll::new(&TURNOUT, 1, 6, text!("Turnout of {name}, rated {rating}"))
                    .by(side.seat())
                    .modifier((has_chief && unit.kind == Troops::Warriors).into(), "Native commander");
                let percent = cx.roll(roll, |dice| {
                    let percent = row.percent[dice.total.clamp(1, 6) as usize - 1];
                    (percent, text!("{percent}% fight"))
                });
                cx.emit(Event::TurnedOut { unit: unit.number, men: unit.men * percent / 100 });
            }
        }
        Some(())
    }

    /// The side that doubled the other's total.
    fn roll_for_advantage(&self, cx: &mut Cx) -> Option<Side> {
        let battle = cx.state().battle()?.clone();
        let totals = Side::BOTH.map(|side| {
            let adjective = side.adjective();
            let roll = Roll::new(&AMBUSH, 1, 6, text!("{adjective} initiative before the battle"))
                .by(side.seat())
                .modifier(battle.initiative(cx.state(), side), "initiative")
                .modifier(battle.scouts(cx.state(), side), "Native allies");
            cx.roll(roll, |dice| {
                let total = dice.total;
                (total, text!("totals {total}"))
            })
        });
        Side::BOTH.into_iter().find(|&side| totals[side] >= 2 * totals[side.enemy()])
    }

    pub(super) fn attempt(&self, side: Side, stratagem: Option<Stratagem>, cx: &mut Cx) {
        let state = cx.state();
        if let Some((stratagem, battle)) = stratagem.zip(state.battle()) {
            let guard = battle.initiative(state, side.enemy()) + battle.scouts(state, side.enemy());
            let roll =
                Roll::new(&AMBUSH, 1, 6, text!("An attempt at {stratagem}, needing over {guard}")).by(side.seat());
            if cx.roll(roll, |dice| if dice.total > guard { (true, "succeeds") } else { (false, "fails") }) {
                cx.emit(Event::StratagemSucceeded { side, stratagem });
            }
        }
        self.fight_or_await(cx);
    }

    pub(super) fn fight_or_await(&self, cx: &mut Cx) {
        match self.options.battles {
            BattleMode::Auto => self.fight(cx),
            BattleMode::Tabletop => cx.emit(Event::ReportAwaited {}),
        }
    }

    /// Decides the battle by dice.
    pub(super) fn fight(&self, cx: &mut Cx) {
        let Some(battle) = cx.state().battle().cloned() else { return };
        let report = match battle.site {
            Site::Land(site) => self.roll_land_battle(&battle, site, cx),
            Site::Sea { waters, commander_absent } => self.roll_sea_battle(waters, commander_absent, cx),
        };
        self.conclude(&report, cx);
    }
}
