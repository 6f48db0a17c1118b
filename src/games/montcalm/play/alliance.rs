//! Winning over Native nations.

use crate::{
    engine::{Id, Resolution, Roll, Violation, require, text},
    games::montcalm::{
        model::{Command, Event, Location, Purpose, State, Step},
        rulebook::{ALLIANCE, ALLIANCE_TABLE, DIPLOMACY, HOMECOMING},
        scenario::{D10, Montcalm, Piece, Pieces, Place, Side},
    },
};

/// An attempt that the rules allow.
pub struct Attempt {
    pub tribe: Piece,
    /// Where its unit would arrive.
    pub at: Place,
}

/// A nation's line of the Alliance Table, and what is added to the die.
pub struct Terms {
    pub needs: i32,
    pub modifiers: [(i32, &'static str); 3],
}

impl Terms {
    /// What the die itself must show. It can lie beyond the die's faces.
    pub fn least_face(&self) -> i32 {
        self.needs - self.modifiers.iter().map(|(value, _)| value).sum::<i32>()
    }
}

impl Montcalm {
    pub(super) fn can_seek_alliance(&self, state: &State) -> bool {
        self.attempts(state).next().is_some()
    }

    pub(super) fn list_alliances(&self, state: &State, actions: &mut Vec<Command>) {
        for Attempt { tribe, at } in self.attempts(state) {
            actions.push(Command::Ally { tribe: self.pieces.id(tribe), at: self.map.id(at) });
        }
    }

    pub fn attempts(&self, state: &State) -> impl Iterator<Item = Attempt> {
        let tribes = match self.check_attempt_left(state) {
            Ok(()) => self.roster.natives - state.on_map,
            Err(_) => Pieces::NONE,
        };
        tribes
            .iter()
            .filter(|&tribe| self.check_tribe(state, tribe).is_ok())
            .flat_map(|tribe| self.arrival_hexes(tribe).map(move |at| Attempt { tribe, at }))
            .filter(|attempt| self.check_arrival_hex(state, attempt.at).is_ok())
    }

    pub(super) fn check_alliance(&self, state: &State, tribe: Id, at: Id) -> Result<Attempt, Violation> {
        let tribe = self.pieces.find(tribe)?;
        let at = self.map.find(at)?;
        self.check_attempt_left(state)?;
        self.check_tribe(state, tribe)?;
        require!(
            self.arrival_hexes(tribe).any(|hex| hex == at),
            ALLIANCE,
            "The {} arrive at {}.",
            self.name(tribe),
            self.any_of(self.arrival_hexes(tribe))
        );
        self.check_arrival_hex(state, at)?;
        Ok(Attempt { tribe, at })
    }

    pub fn is_attempt_free(&self, state: &State) -> bool {
        state.step == Step::Alliance && state.this_step.tribes_tried.is_empty()
    }

    fn check_attempt_left(&self, state: &State) -> Result<(), Violation> {
        require!(!self.is_winter(state), ALLIANCE, "No nation takes the field in winter.");
        let can_pay = self.options.natives_and_raiding
            && state.activations > 0
            && matches!(state.step, Step::Alliance | Step::Interruption);
        require!(
            self.is_attempt_free(state) || can_pay,
            DIPLOMACY,
            "An attempt beyond the free one needs a spare activation \
             and the Native Americans and Raiding module."
        );
        Ok(())
    }

    fn check_tribe(&self, state: &State, tribe: Piece) -> Result<(), Violation> {
        let location = state.location(tribe);
        require!(self.pieces[tribe].home.is_some(), ALLIANCE, "Name a Native nation.");
        require!(location != Location::Gone, HOMECOMING, "That nation's unit was lost, and is out until next year.");
        require!(location == Location::Pool, ALLIANCE, "That nation has already taken a side.");
        require!(
            state.side == Side::French || self.roster.iroquois.contains(tribe),
            ALLIANCE,
            "The British can win over only the Iroquois."
        );
        let was_tried = state.this_step.tribes_tried.contains(tribe);
        require!(!was_tried, DIPLOMACY, "That nation has been tried in this step.");
        Ok(())
    }

    fn check_arrival_hex(&self, state: &State, at: Place) -> Result<(), Violation> {
        require!(!self.is_hostile(state, at, state.side), ALLIANCE, "The enemy holds that hex.");
        let was_used = state.this_step.entries_used.contains(&at);
        require!(!was_used, DIPLOMACY, "That hex has received a unit in this step.");
        Ok(())
    }

    fn home(&self, tribe: Piece) -> Place {
        self.pieces[tribe].home.expect("only a nation with a home is approached")
    }

    /// A tribe's village, or the entry hexes of its map edge.
    fn arrival_hexes(&self, tribe: Piece) -> impl Iterator<Item = Place> {
        let home = self.home(tribe);
        let (village, entries) = match self.roster.iroquois.contains(tribe) {
            true => (Some(home), &[][..]),
            false => (None, self.map.links.exits(home)),
        };
        entries.iter().map(|exit| exit.to).chain(village)
    }

    pub fn alliance_terms(&self, state: &State, tribe: Piece) -> Terms {
        let (table, home) = (&self.tables.alliance, self.home(tribe));
        let is_iroquois = self.roster.iroquois.contains(tribe);
        let needs = if is_iroquois { table.iroquois_needs } else { table.edge_needs };

        let present = state.present(home, state.side) & self.roster.leaders;
        let leaders = match state.side {
            Side::French => table.per_leader * present.count() as i32,
            Side::British if present.iter().any(|leader| self.leader(leader).is_envoy) => table.envoy,
            Side::British => 0,
        };
        let track = match state.lead(state.side) {
            lead if lead >= table.track_from => table.track_bonus,
            lead if lead <= -table.track_from => -table.track_bonus,
            _ => 0,
        };
        let lost_prestige = match self.tables.prestige {
            Some(fort) if fort.edge == home && state.holds(Side::British, fort.site) => fort.modifier,
            _ => 0,
        };
        let who_is_there = match state.side {
            Side::French => "French leaders present",
            Side::British => "envoy present",
        };
        let modifiers = [
            (leaders, who_is_there),
            (track, "Political Track"),
            (lost_prestige, "the British hold the fort that impressed them"),
        ];
        Terms { needs, modifiers }
    }

    pub(super) fn resolve_alliance(&self, Attempt { tribe, at }: Attempt, cx: &mut Resolution<Self>) {
        let (side, id) = (cx.state().side, self.pieces.id(tribe));
        cx.emit(Event::AllianceSought { tribe: id, paid: !self.is_attempt_free(cx.state()) });
        if self.roll_for_alliance(tribe, cx) {
            cx.emit(Event::PiecePlaced { piece: id, side, place: self.map.id(at), instead_of: None });
            cx.emit(Event::ForceFormed { lead: id, with: Vec::new(), purpose: Purpose::Arrival });
        }
    }

    fn roll_for_alliance(&self, tribe: Piece, cx: &mut Resolution<Self>) -> bool {
        let (side, name) = (cx.state().side, self.name(tribe));
        let Terms { needs, modifiers } = self.alliance_terms(cx.state(), tribe);
        let rule = if self.options.natives_and_raiding { &ALLIANCE_TABLE } else { &ALLIANCE };
        let roll = Roll::new(rule, 1, D10, text!("Alliance with the {name}, needing {needs} or more"))
            .by(side.seat())
            .modifiers(modifiers);
        cx.passes(roll, needs.., "allied", "no effect")
    }
}
