//! The bot's yearly and seasonal choices.

use super::{
    super::{command::Command, map::PlaceIx, terms::*},
    Bot,
};
use crate::dice::Stream;

/// Britain keeps this many half points in hand when it buys anything but convoys.
const RESERVE: i32 = 2 * 50;

impl Bot<'_> {
    pub(super) fn appoint(&self) -> Option<Command> {
        self.best(|action| match *action {
            Command::Appoint { service: Service::Naval, waters, .. } => {
                let lake = self.rules.waters_ix(waters?).filter(|&waters| self.rules.sets.lakes.contains(waters))?;
                Some(i64::from(self.rules.guns(self.state, self.side, lake))).filter(|&guns| guns > 0)
            }
            Command::Appoint { service, force, .. } => {
                let force = self.state.force(force?)?;
                let is_unsuited = service == Service::Native && !force.is_all_warriors();
                Some(if is_unsuited { 0 } else { self.promise(force) })
            }
            _ => None,
        })
    }

    pub(super) fn upgrade(&self) -> Option<Command> {
        let is_good_bet = self.side == Side::British || self.state.date().year > FIRST_YEAR;
        self.best(|action| (is_good_bet && matches!(action, Command::Upgrade { .. })).then_some(0))
    }

    /// Blockades first the coasts that open the way to the most points.
    pub(super) fn station(&self) -> Option<Command> {
        self.best(|action| match *action {
            Command::AssignShips { .. } => Some(0),
            Command::Blockade { coast } => {
                let (coast, map) = (self.rules.waters_ix(coast), &self.rules.map);
                let ports = self.state.held[Side::Us].iter().filter(|&at| map.exits(at).any(|way| way.waters == coast));
                Some(ports.map(|at| i64::from(self.rules.place(at).points)).sum())
            }
            _ => None,
        })
    }

    pub(super) fn buy(&self, luck: &mut Stream) -> Option<Command> {
        let (state, navy) = (self.state, &self.state.navy);
        if self.side == Side::Us || state.month == self.rules.first_month() {
            return None;
        }
        let soon = state.date().plus(1);
        let coming =
            state.due[self.rules.parts.units.len()..].iter().flatten().filter(|&&due| due <= soon).count() as u32;
        let is_short = navy.half_squadrons + 2 * coming < self.rules.sets.coasts.count();
        let is_rich = state.is_levy() && state.half_points > RESERVE;
        if self.next_convoy_pays() {
            self.if_legal(Command::Buy { item: Purchase::Convoy, place: None })
        } else if is_rich && is_short {
            self.if_legal(Command::Buy { item: Purchase::Squadron, place: None })
        } else if is_rich && luck.below(2) == 0 {
            let ports: Vec<PlaceIx> = self.rules.landings(state).collect();
            let is_led =
                |port| state.forces_of(self.side).any(|force| force.stands_at(port) && state.leader(force).is_some());
            let port = ports.into_iter().find(|&port| is_led(port))?;
            self.if_legal(Command::Buy { item: Purchase::Regiment, place: Some(self.rules.place(port).id) })
        } else {
            None
        }
    }

    /// Whether another convoy would, on average, save more than it costs in the rest of this year.
    fn next_convoy_pays(&self) -> bool {
        let navy = &self.state.navy;
        let per_face = if self.rules.is_blockade_whole(navy) { 5 } else { 10 };
        let uncovered = 3 * self.rules.warship_toll(navy) - 10 * navy.convoys as i32;
        let saved_in_six: i32 = (1..=6).map(|face| (face * per_face + uncovered).clamp(0, 10)).sum();
        let bookings_left = 4 - self.state.date().season as i32;
        saved_in_six * bookings_left > 6 * 24
    }

    pub(super) fn top_up(&self) -> Option<Command> {
        let region = (0..self.state.regions.len()).max_by_key(|&at| self.state.regions[at].regulars)?;
        let led =
            self.state.forces_of(self.side).filter(|force| self.side == Side::Us && self.state.leader(force).is_some());
        let mut units = led.flat_map(|force| &force.units).map(|unit| unit.number);
        let unit = units.find(|&unit| self.rules.check_top_up(self.state, self.side, unit, region).is_ok())?;
        Some(Command::TopUp { unit, region: self.rules.parts.regions[region].id })
    }

    /// Raises regulars and full militia regiments, as near the enemy as it can.
    pub(super) fn raise(&self) -> Option<Command> {
        self.best(|action| match *action {
            Command::Raise { place, kind: Troops::Regulars | Troops::Militia, men: 500.., training: None } => {
                let place = self.rules.place_ix(place)?;
                let is_held = self.state.forces_of(self.side).any(|force| force.stands_at(place));
                let worth = if is_held { 0 } else { 10 * i64::from(self.rules.place(place).points) };
                Some(worth - self.days_to_enemy(place))
            }
            _ => None,
        })
    }

    /// Builds the most guns a season on any lake that it does not yet rule, and raiders on the coast.
    pub(super) fn build(&self) -> Option<Command> {
        self.best(|action| {
            let Command::Build { yard, class } = *action else { return None };
            let waters = self.rules.waters_ix(self.rules.place(self.rules.place_ix(yard)?).yard?)?;
            let class = &self.rules.parts.ship_classes[self.rules.index.classes.get(class)?];
            let [own, enemy] = [self.side, self.side.enemy()].map(|side| self.rules.guns(self.state, side, waters));
            let is_lake = self.rules.sets.lakes.contains(waters);
            let worth = if is_lake { class.guns } else { class.gun_value };
            (!is_lake || own < 2 * enemy + 20).then(|| 10 * i64::from(worth) / i64::from(class.seasons))
        })
    }
}
