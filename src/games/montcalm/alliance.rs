//! Winning over Native nations.

use super::{
    Cx, Montcalm,
    command::Command,
    event::Event,
    rules,
    state::{Location, Purpose, State, Step},
    terms::{Piece, Pieces, Place, Side},
};
use crate::engine::{Roll, Violation, require, text};

impl Montcalm {
    pub(super) fn can_seek_alliance(&self, state: &State) -> bool {
        self.alliances(state).next().is_some()
    }

    pub(super) fn list_alliances(&self, state: &State, actions: &mut Vec<Command>) {
        let command = |(tribe, at)| Command::Ally { tribe: self.id_of(tribe), at: self.atlas.get(at).id };
        actions.extend(self.alliances(state).map(command));
    }

    fn alliances(&self, state: &State) -> impl Iterator<Item = (Piece, Place)> {
        let tribes =
            if self.check_attempt(state).is_ok() { self.roster.natives() - state.on_map } else { Pieces::NONE };
        let tribes = tribes.iter().filter(|&tribe| self.check_tribe(state, tribe).is_ok());
        let choices = tribes.flat_map(|tribe| self.arrival_hexes(tribe).map(move |at| (tribe, at)));
        choices.filter(|&(_, at)| self.check_arrival_hex(state, at).is_ok())
    }

    /// A tribe's village, or the entry hexes of its map edge.
    fn arrival_hexes(&self, tribe: Piece) -> impl Iterator<Item = Place> {
        let (home, is_iroquois) = (self.roster.get(tribe).home, self.roster.iroquois.contains(tribe));
        let entries = home.filter(|_| !is_iroquois).into_iter().flat_map(|edge| &self.atlas.get(edge).links);
        entries.map(|link| link.to).chain(home.filter(|_| is_iroquois))
    }

    pub(super) fn is_attempt_free(state: &State) -> bool {
        state.step == Step::Alliance && state.this_step.tribes_tried.is_empty()
    }

    fn check_attempt(&self, state: &State) -> Result<(), Violation> {
        require!(!self.is_winter(state), rules::ALLIANCE, "No nation takes the field in winter.");
        let can_pay = self.options.natives_and_raiding && state.activations > 0;
        require!(
            Self::is_attempt_free(state) || can_pay && matches!(state.step, Step::Alliance | Step::Interruption),
            rules::DIPLOMACY,
            "An attempt beyond the free one needs a spare activation and the Native Americans and Raiding module."
        );
        Ok(())
    }

    fn check_tribe(&self, state: &State, tribe: Piece) -> Result<(), Violation> {
        require!(self.roster.get(tribe).home.is_some(), rules::ALLIANCE, "Name a Native nation.");
        require!(
            state.location(tribe) != Location::Gone,
            rules::HOMECOMING,
            "That nation's unit was lost, and is out until next year."
        );
        require!(state.location(tribe) == Location::Pool, rules::ALLIANCE, "That nation has already taken a side.");
        require!(
            state.side == Side::French || self.roster.iroquois.contains(tribe),
            rules::ALLIANCE,
            "The British can win over only the Iroquois."
        );
        require!(
            !state.this_step.tribes_tried.contains(tribe),
            rules::DIPLOMACY,
            "That nation has been tried in this step."
        );
        Ok(())
    }

    fn check_arrival_hex(&self, state: &State, at: Place) -> Result<(), Violation> {
        require!(!self.is_hostile(state, at, state.side), rules::ALLIANCE, "The enemy holds that hex.");
        require!(
            !state.this_step.entries_used.contains(&at),
            rules::DIPLOMACY,
            "That hex has received a unit in this step."
        );
        Ok(())
    }

    pub(super) fn check_alliance(&self, state: &State, tribe: Piece, at: Place) -> Result<(), Violation> {
        self.check_attempt(state)?;
        self.check_tribe(state, tribe)?;
        require!(
            self.arrival_hexes(tribe).any(|hex| hex == at),
            rules::ALLIANCE,
            "The {} arrive at {}.",
            self.name_of(tribe),
            self.any_of(self.arrival_hexes(tribe))
        );
        self.check_arrival_hex(state, at)
    }

    /// The roll that a tribe needs, and what is added to it.
    pub(super) fn alliance_terms(&self, state: &State, tribe: Piece) -> (i32, [(i32, &'static str); 3]) {
        let (table, side, home) = (&self.tables.alliance, state.side, self.roster.get(tribe).home);
        let leaders = home.map_or(Pieces::NONE, |home| state.present(home, side)) & self.roster.leaders;
        let presence = match side {
            Side::French => (table.per_leader * leaders.count() as i32, "French leaders present"),
            Side::British => {
                (table.envoy * i32::from(leaders.iter().any(|leader| self.leader(leader).envoy)), "envoy present")
            }
        };
        let lead = state.lead(side);
        let fortune = if lead.abs() >= table.track_from { table.track_bonus * lead.signum() } else { 0 };
        let prestige = table.prestige.filter(|prestige| {
            self.atlas.place(prestige.edge) == home
                && self.site_called(prestige.site).is_some_and(|site| state.holds(Side::British, site))
        });
        let needs = if self.roster.iroquois.contains(tribe) { table.iroquois_needs } else { table.edge_needs };
        let lost_fort = prestige.map_or(0, |prestige| prestige.modifier);
        (needs, [presence, (fortune, "Political Track"), (lost_fort, "the British hold the fort that impressed them")])
    }

    pub(super) fn seek_alliance(&self, tribe: Piece, at: Place, cx: &mut Cx<'_>) {
        let (side, id) = (cx.state().side, self.id_of(tribe));
        let (needs, modifiers) = self.alliance_terms(cx.state(), tribe);
        cx.emit(Event::AllianceSought { tribe: id, paid: !Self::is_attempt_free(cx.state()) });
        let rule = if self.options.natives_and_raiding { &rules::ALLIANCE_TABLE } else { &rules::ALLIANCE };
        let purpose = text!("Alliance with the {}, needing {needs} or more", self.name_of(tribe));
        let roll = Roll::new(rule, 1, 10, purpose).by(side.seat()).modifiers(modifiers);
        if cx.roll(roll, |dice| if dice.total >= needs { (true, "allied") } else { (false, "no effect") }) {
            cx.emit(Event::PiecePlaced { piece: id, side, place: self.atlas.get(at).id, instead_of: None });
            cx.emit(Event::ForceFormed { lead: id, with: Vec::new(), purpose: Purpose::Arrival });
        }
    }
}
