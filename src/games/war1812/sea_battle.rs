//! Actions on the lakes and against the blockade.

use super::{
    Cx, War1812,
    command::Command,
    event::Event,
    report::Report,
    rules::{INITIATIVE, SEA_BATTLE, SORTIE},
    state::{Commander, Post, State},
    terms::*,
    victory::score,
};
use crate::engine::{Roll, Violation, require, text};

const GUNS_PER_POINT: u32 = 20;

impl War1812 {
    pub(super) fn admiral<'a>(&self, state: &'a State, side: Side, waters: u8) -> Option<&'a Commander> {
        state.senior(|it| {
            it.side == side && matches!(it.post, Post::Waters(post) if self.is_same_station(side, post, waters))
        })
    }

    pub(super) fn guns(&self, state: &State, side: Side, waters: u8) -> u32 {
        if side == Side::British && state.navy.blockaded.contains(waters) {
            return self.parts.setup.blockader_guns;
        }
        self.fleet(state, side, waters).map(|ship| ship.guns).sum()
    }

    fn can_sail(&self, state: &State, side: Side, waters: u8) -> Result<(), Violation> {
        require!(
            side == Side::Us || self.sets.lakes.contains(waters),
            SORTIE,
            "Britain can force an action only on a lake."
        );
        require!(
            self.admiral(state, side, waters).is_some(),
            SORTIE,
            "A sortie needs a naval commander on the station."
        );
        require!(self.guns(state, side, waters) > 0, SORTIE, "You have no ships ready there. Raiders do not count.");
        require!(self.guns(state, side.enemy(), waters) > 0, SORTIE, "The enemy has no ships there.");
        Ok(())
    }

    pub(super) fn check_sortie(&self, state: &State, side: Side, waters: u8) -> Result<(), Violation> {
        state.require_stage(Stage::Orders)?;
        let is_ordered =
            state.navy.sorties.iter().any(|&(by, at)| by == side && self.is_same_station(side, at, waters));
        require!(!is_ordered, SORTIE, "That fleet has its sortie for this month.");
        self.can_sail(state, side, waters)
    }

    pub(super) fn list_sorties(&self, state: &State, side: Side, actions: &mut Vec<Command>) {
        let coasts =
            state.navy.blockaded.iter().filter(|_| side == Side::Us && self.assignable(state, true).next().is_some());
        for waters in self.sets.lakes.iter().chain(coasts).filter(|&at| self.check_sortie(state, side, at).is_ok()) {
            actions.push(Command::Sortie { waters: self.waters(waters).id });
        }
    }

    /// False if no sortie is left.
    pub(super) fn take_up_sortie(&self, cx: &mut Cx) -> bool {
        let Some(&(side, waters)) = cx.state().navy.sorties.first() else { return false };
        cx.emit(Event::SortieTakenUp {});
        let admiral =
            self.admiral(cx.state(), side, waters).filter(|_| self.can_sail(cx.state(), side, waters).is_ok());
        let Some(initiative) = admiral.map(|it| it.initiative) else { return true };
        let (name, fleet) = (&self.waters(waters).name, side.adjective());
        let roll =
            Roll::new(&INITIATIVE, 1, 6, text!("{name}: the {fleet} fleet tries to sail, needing under {initiative}"));
        if cx.roll(roll.by(side.seat()), |dice| {
            if dice.total < initiative.into() { (true, "sails") } else { (false, "waits") }
        }) {
            let may_be_away =
                self.sets.coasts.contains(waters) && self.admiral(cx.state(), Side::British, waters).is_some();
            let roll =
                Roll::new(&SEA_BATTLE, 1, 6, "Whether the blockaders' commander is there").by(Side::British.seat());
            let commander_absent = may_be_away
                && cx.roll(roll, |dice| if dice.total <= 3 { (false, "present") } else { (true, "absent") });
            cx.emit(Event::SeaBattleBegan { waters: self.waters(waters).id, attacker: side, commander_absent });
            self.fight_or_await(cx);
        }
        true
    }

    pub(super) fn roll_sea_battle(&self, waters: u8, commander_absent: bool, cx: &mut Cx) -> Report {
        let [us, british] = Side::BOTH.map(|side| {
            let admiral = self.admiral(cx.state(), side, waters).filter(|_| side == Side::Us || !commander_absent);
            let (name, fleet) = (&self.waters(waters).name, side.adjective());
            let roll = Roll::new(&SEA_BATTLE, 1, 6, text!("{name}: the {fleet} fleet fights"))
                .by(side.seat())
                .modifier((self.guns(cx.state(), side, waters) / 10) as i32, "one for every ten guns")
                .modifier(admiral.map_or(0, |it| it.initiative.into()), "initiative");
            cx.roll(roll, |dice| {
                let total = dice.total;
                (total, text!("scores {total}"))
            })
        });
        let winner = (us != british).then_some(if us > british { Side::Us } else { Side::British });
        self.usual_sea_report(cx.state(), waters, winner)
    }

    /// war1812.sea_losses
    pub(super) fn usual_sea_report(&self, state: &State, waters: u8, winner: Option<Side>) -> Report {
        let heaviest = winner.and_then(|side| self.fleet(state, side.enemy(), waters).max_by_key(|ship| ship.guns));
        Report { winner, ships_lost: heaviest.map(|ship| ship.number).into_iter().collect(), ..Report::default() }
    }

    pub(super) fn conclude_sea_battle(&self, waters: u8, report: &Report, cx: &mut Cx) {
        let (state, id) = (cx.state(), self.waters(waters).id);
        let prize =
            report.winner.map(|side| (side, (self.guns(state, side.enemy(), waters) / GUNS_PER_POINT).clamp(1, 10)));
        let (half_squadrons, convoys) = (state.navy.half_squadrons.saturating_sub(1), state.navy.convoys);
        report.ships_lost.iter().for_each(|&ship| cx.emit(Event::ShipLost { ship }));
        if report.blockaders_lost {
            cx.emit(Event::BlockadeChanged { coast: id, blockaded: false });
            cx.emit(Event::SquadronsChanged { half_squadrons, convoys });
        }
        if let Some((side, points)) = prize {
            cx.emit(Event::WatersWon { side, waters: id });
            score(Reason::Battle, Some(id), side.gain(2 * points as i32), cx);
        }
    }
}
