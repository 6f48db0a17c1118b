//! What a player should know of an order to a force: its route, what it meets, and what it gives up.

use super::ACCEPTED;
use crate::{
    engine::{Id, Preview, Resolution},
    games::montcalm::{
        model::{Command, Event, Force, Loss, MoveOrder, Purpose, State, Step, Task},
        play::{Traveller, in_points, points},
        scenario::{Montcalm, Place, Side, Site},
        show::{means_of, shifts},
    },
};

impl Montcalm {
    pub(super) fn preview_force_command(&self, state: &State, force: Force, command: &Command) -> Preview {
        let warn = |sentences: Vec<String>| Preview::default().warning(sentences);
        match *command {
            Command::Move { .. } => self.preview_move(state, force, MoveOrder::of(command)),
            Command::Sail { to } | Command::Invade { to } => self.preview_voyage(state, force, to),
            Command::Detach { piece } => {
                let (piece, here) = (self.pieces.known(piece), self.at_place(state, force.place));
                let after = self.forecast(state, |cx| self.resolve_detachment(piece, cx)).state;
                let Task::Moving(rest) = after.task else { unreachable!("the rest of the force is still moving") };
                let left = points(Traveller::new(self, &after, rest).points_left);
                let must_forage =
                    self.exposed(state, force.place, state.side).is_some_and(|(units, _)| units.contains(piece));
                warn(vec![format!("The rest of the force has {left} left.")])
                    .warning(must_forage.then(|| format!("{} may have to forage {here}.", self.name(piece))))
            }
            Command::Attack {} => {
                let fort = self.siege_at(state, force.place).expect(ACCEPTED);
                let after = self.forecast(state, |cx| self.resolve_siege_attack(force, fort, cx)).state;
                warn(self.prospects(&after, force.place))
            }
            Command::Disembark {} if self.options.movement => {
                warn(vec!["The force can embark again only with the first point of a move.".into()])
            }
            Command::Disembark {} => {
                warn(vec![format!("Embarking again costs {}.", points(self.tables.movement.embark))])
            }
            Command::Reserve {} => warn(vec![
                "The force may move after the enemy's next activations, unless enemy units have reached its hex. It \
                 cannot attack then."
                    .into(),
            ])
            .warning(self.risks_of_staying(state, force.place, state.side)),
            Command::Halt {} => {
                let left = Traveller::new(self, state, force).points_left;
                warn(Vec::from_iter((left > 0).then(|| format!("The force gives up {}.", points(left)))))
                    .warning(self.on_stopping(state, force, force.place))
            }
            _ => unreachable!("{ACCEPTED}"),
        }
    }

    fn preview_move(&self, state: &State, force: Force, order: MoveOrder<'_>) -> Preview {
        let checked = self.check_move(state, force, order).expect(ACCEPTED);
        let (end, left) = (checked.route.end, Traveller::new(self, state, force).points_left);
        let route = [force.place].into_iter().chain(checked.route.path.iter().copied());
        let preview = Preview::along(self.map.places.ids(route))
            .costing(end.cost.into(), format_args!("{} of {}", in_points(end.cost), points(left)));
        let cheapest = order.via.and_then(|_| self.check_move(state, force, MoveOrder { via: None, ..order }).ok());
        let cheaper = cheapest.map(|other| other.route).filter(|other| other.end.cost < end.cost);

        let (after, losses) = self.after_leaving(state, force.place, state.side, |cx| self.resolve_move(checked, cx));
        let is_bound = matches!(after.task, Task::Moving(moved) if moved.is_guided && !force.is_guided);
        let lands_in_disorder = force.pieces.meets(after.disordered - state.disordered);
        preview
            .warning(cheaper.map(|other| {
                format!("The cheapest way there, {}, costs {}.", means_of(&other), points(other.end.cost))
            }))
            .warning(
                is_bound.then(|| "The force moves at its scouts' costs, so it can drop nobody off afterwards.".into()),
            )
            .warning(
                lands_in_disorder
                    .then(|| "The force lands straight into battle, and fights at -1 in this turn.".into()),
            )
            .warning(self.on_stopping(&after, force, end.place))
            .warning(losses)
    }

    fn preview_voyage(&self, state: &State, force: Force, to: Id) -> Preview {
        let to = self.map.known(to);
        let port = self.map.site_in(to).expect(ACCEPTED);
        let is_assault = !state.holds(state.side, port);
        let voyage =
            if is_assault { self.check_assault(state, force, port) } else { self.check_sailing(state, force, port) };
        let sail = |cx: &mut Resolution<Self>| self.resolve_expedition(voyage.expect(ACCEPTED), cx);
        let (after, losses) = self.after_leaving(state, force.place, state.side, sail);
        let landing = after.landing_on(port).map(|landing| self.name(landing.commander));
        let is_first_convoy = after.sailings[state.side].has_convoy && !state.sailings[state.side].has_convoy;
        Preview::along(self.map.places.ids([force.place, to]))
            .warning(self.on_stopping(&after, force, to))
            .warning(
                landing
                    .map(|commander| format!("If the landing ends without taking the port, {commander} is dismissed.")),
            )
            .warning(
                is_first_convoy
                    .then(|| "A convoy rules out free shipping and an Amphibious Assault in this turn.".into()),
            )
            .warning(losses)
    }

    /// The position after pieces have left a place, and what that gives up for certain.
    pub(super) fn after_leaving(
        &self,
        state: &State,
        place: Place,
        side: Side,
        leave: impl FnOnce(&mut Resolution<Self>),
    ) -> (State, Vec<String>) {
        let forecast = self.forecast(state, |cx| {
            leave(cx);
            if !matches!(cx.state().task, Task::Battle(_)) {
                self.resolve_aftermath(cx);
            }
        });
        let site_name = |site| &self.site(self.map.sites.known(site)).name;
        let name = |piece| self.name(self.pieces.known(piece));
        let loss = |event: &Event| match *event {
            Event::SiegeLifted { site } => Some(format!("This lifts the siege of {}.", site_name(site))),
            Event::PieceLost { piece, cause: Loss::Captured } if state.side_of(self.pieces.known(piece)) != side => {
                Some(format!("{} has no units with him, and is captured if your units stay there.", name(piece)))
            }
            Event::PieceLost { piece, cause: Loss::Captured } => {
                Some(format!("{} is left to be captured.", name(piece)))
            }
            Event::PieceLost { piece, cause: Loss::Dismissed } => {
                Some(format!("The landing fails, and {} is dismissed.", name(piece)))
            }
            Event::MajorVictoryWon { side } => Some(format!(
                "This gives the {} a Major Victory, worth {}.",
                side.name(),
                shifts(self.tables.combat.major_shift)
            )),
            _ => None,
        };
        let losses = forecast
            .events
            .iter()
            .filter_map(loss)
            .chain(self.left_behind(state, &forecast.state, place, side))
            .collect();
        (forecast.state, losses)
    }

    /// A warning if a side's last units have left a site of its own.
    pub(super) fn left_behind(&self, before: &State, after: &State, place: Place, side: Side) -> Option<String> {
        let has_left = self.units_at(before, place, side).any() && self.units_at(after, place, side).is_empty();
        let site = self.site_at(after, place).filter(|&site| has_left && after.holds(side, site))?;
        let spec = self.site(site);
        if self.counts_only_if_defended(site) {
            return Some(format!("{} is left undefended.", spec.name));
        }
        let defence = match spec.kind.has_walls() {
            _ if self.turnout(after, place, side).any() => "to its own militia",
            true => "with only its nominal garrison",
            false => "undefended",
        };
        Some(format!("{}, worth {}, is left {defence}.", spec.name, shifts(spec.value)))
    }

    /// What awaits a force that ends its move here.
    fn on_stopping(&self, state: &State, force: Force, place: Place) -> Vec<String> {
        let (side, units) = (state.side, self.units_at(state, place, state.side));
        if self.map.is_edge(place) {
            let bonus = self.tables.alliance.per_leader;
            return vec![format!("Each leader there gives {bonus:+} to alliances with its nations.")];
        }
        if units.is_empty() {
            let has_refuge = self.fort_at(state, place, side).is_some();
            return Vec::from_iter(
                (!has_refuge).then(|| "A leader with no units is captured if enemy units reach him.".into()),
            );
        }
        if force.purpose == Purpose::Reserve && self.field_units_at(state, place, side.enemy()).any() {
            return self.prospects(&state.in_step_of(side.enemy()), place);
        }
        if self.has_to_fight(state, place, units) {
            let mut sentences = self.prospects(state, place);
            sentences.extend(self.threat_of_reserves(state, place));
            return sentences;
        }

        let mut sentences = Vec::new();
        if let Some(site) =
            self.site_at(state, place).filter(|&site| !state.holds(side, site) && !self.is_hostile(state, place, side))
        {
            sentences.extend(self.raiders(state, side, site, units).any().then(|| self.raid_chances(state, site)));
        }
        match self.site_to_take(state, place) {
            Some(site) => sentences.push(self.capture_chances(state, site)),
            None => sentences.extend(self.risks_of_staying(state, place, side)),
        }
        if self.options.movement && (force.pieces & units).meets(state.afloat) {
            sentences.push("Units that stay in their batteaux fight at -1 if the enemy reaches them.".into());
        }
        sentences
    }

    /// The enemy's reserves move after a side's own activations, but not after one from his Command roll.
    fn threat_of_reserves(&self, state: &State, place: Place) -> Option<String> {
        let reserves = state.own(state.side.enemy(), state.reserve) - state.inside - state.stack(place);
        (state.step == Step::Activation && reserves.any()).then(|| {
            format!("The enemy has {} in reserve, free to join the battle if in reach.", self.names(reserves.iter()))
        })
    }

    /// The enemy settlement here, if the acting side's units can take it unopposed.
    pub(super) fn site_to_take(&self, state: &State, place: Place) -> Option<Site> {
        let is_open = |site| state.holds(state.side.enemy(), site) && !self.is_hostile(state, place, state.side);
        self.site_at(state, place).filter(|&site| is_open(site) && self.check_seizure(state, site).is_ok())
    }

    pub(super) fn risks_of_staying(&self, state: &State, place: Place, side: Side) -> Vec<String> {
        let Some(then) = self.at_next_supply_check(state, side) else { return Vec::new() };
        self.risks(&then, place, side).iter().map(|risk| format!("There, {}.", self.risk_clause(&then, risk))).collect()
    }
}
