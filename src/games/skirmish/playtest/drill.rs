//! What the simple lines are made of.

use smallvec::smallvec;

use crate::{
    engine::{Numbered, board::Point},
    games::skirmish::{
        model::{Command, ManOrder, Order, State},
        play::legal_orders,
        scenario::{Man, Side, Skirmish},
    },
};

const WAYS_TO_FIGHT: [Order; 4] = [Order::Fire, Order::FireReload, Order::Contact, Order::Delay];
/// Men abreast, and men deep.
const FILES_OF_THE_CROWD: (usize, usize) = (4, 3);

/// One side's view of a decision.
#[derive(Clone, Copy)]
pub(super) struct Drill<'a> {
    pub rules: &'a Skirmish,
    pub state: &'a State,
    pub side: Side,
}

impl Drill<'_> {
    /// Writes each man the `order`, and on MOVE sends him straight for the `goal`, or to the captives if he can free
    /// them. Shots, charges and DELAY are left to the quick bot.
    pub fn follow(self, order: impl Fn(Man) -> Order, goal: impl Fn(Man) -> Point) -> Option<Command> {
        let Self { rules, state, side } = self;
        if state.card() != Some(Order::Move) {
            return self.write(order);
        }
        let step = |man| {
            let leeway = rules.leeway(state, man, Order::Move);
            let rescue = rules.rescuing_move(state, &leeway).filter(|_| side == Side::Colonial);
            let to = rescue.or_else(|| rules.stride_toward(state, man, goal(man)))?;
            Some(Command::Move { man: rules.men.id(man), path: smallvec![to] })
        };
        Some(rules.ready(state, side, Order::Move).find_map(step).unwrap_or(Command::Pass {}))
    }

    /// Only writes the orders. A man who cannot be given his gets DELAY.
    pub fn write(self, order: impl Fn(Man) -> Order) -> Option<Command> {
        let Self { rules, state, side } = self;
        let line = |man| {
            let order = legal_orders(&state.men[man]).find(|&legal| legal == order(man)).unwrap_or(Order::Delay);
            ManOrder { man: rules.men.id(man), order }
        };
        let orders = || rules.on_table(state, side).map(line).collect();
        state.card().is_none().then(|| Command::WriteOrders {
            orders: orders(),
            sections: Vec::new(),
            rest: None,
            commit: true,
        })
    }

    pub fn at(self, man: Man) -> Point {
        self.state.men[man].at
    }

    pub fn enclosure(self) -> Point {
        self.rules.enclosure.middle
    }

    /// A spot of his own, as near the middle of the enclosure as there is room for.
    pub fn place_in_the_crowd(self, man: Man) -> Point {
        let (middle, room) = (self.enclosure(), self.rules.room.distance);
        let rank = self.rules.men_of_side[self.side].filter(|other| other.position() < man.position()).len();
        let (columns, rows) = FILES_OF_THE_CROWD;
        let offset = |line: usize, lines: usize| room * (2 * (line % lines) as i32 + 1 - lines as i32) / 2;
        Point { x: middle.x + offset(rank, columns), y: middle.y + offset(rank / columns, rows) }
    }

    pub fn nearest_enemy(self, man: Man) -> Point {
        self.rules.nearest_enemy(self.state, man).map_or(self.enclosure(), |enemy| self.at(enemy))
    }

    pub fn charge_or_move(self, man: Man) -> Order {
        if self.rules.opponents(self.state, man).next().is_some() { Order::Contact } else { Order::Move }
    }

    pub fn shoot_or_move(self, man: Man) -> Order {
        let has_target = self.rules.targets(self.state, man, Order::FireReload).next().is_some();
        if has_target { Order::FireReload } else { Order::Move }
    }

    /// Once an enemy is in reach, the four ways to fight are dealt round the men.
    pub fn in_rotation(self, man: Man) -> Order {
        let dealt = WAYS_TO_FIGHT[(man.position() + usize::from(self.state.turn)) % WAYS_TO_FIGHT.len()];
        let usual = if dealt == Order::Contact { self.charge_or_move(man) } else { self.shoot_or_move(man) };
        if usual == Order::Move { usual } else { dealt }
    }

    pub fn has_gap(self) -> bool {
        self.rules.unguarded_spots(self.state).next().is_some()
    }
}
