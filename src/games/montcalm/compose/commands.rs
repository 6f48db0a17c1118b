//! Forming a force, dropping a piece off, shipping, alliances and reinforcements.

use crate::{
    engine::{Choice, Form, Id, form::as_many_as_fit},
    games::montcalm::{
        model::{Command, Force, State},
        play::in_points,
        scenario::{Montcalm, Piece, Pieces, Place},
        show::chance_of,
    },
};

impl Montcalm {
    /// `with` stays out of the command until it is set, so that another commander brings his own best force.
    pub(super) fn compose_activation(
        &self,
        state: &State,
        lead: Id,
        with: Option<&[Id]>,
        form: &mut Form,
    ) -> Option<Command> {
        let ready = state.stacks_of(self.ready_pieces(state)).flat_map(|(_, stack)| stack.iter());
        let drafted = self.pieces.get(lead);
        let lead = form
            .ask("/piece", "Commander, or a unit with none")
            .one(drafted, ready, |piece| self.piece_choice(state, piece))?;
        let with = with.filter(|_| drafted == Some(lead) && !form.is_upset_by("/piece"));

        let companions = self.companions(state, lead);
        let fits = |others: &[Piece]| {
            self.check_named_force(lead, &self.pieces.ids(others.iter().copied()), companions).is_ok()
        };
        let options = (companions - Pieces::only(lead)).filter(|piece| fits(&[piece]));
        let mut wanted: Vec<Piece> = match with {
            Some(with) => with.iter().filter_map(|&id| self.pieces.get(id)).collect(),
            None => self.usual_force(lead, companions).iter().collect(),
        };
        wanted.retain(|&piece| piece != lead);
        // A junior comes first, since the units that fit depend on him.
        let settle = |mut wanted: Vec<Piece>| {
            wanted.sort_by_key(|&piece| self.roster.units.contains(piece));
            Some(as_many_as_fit(wanted, fits))
        };
        let (most, describe) = (self.most_followers(lead, options), |piece| self.counter_choice(piece));
        let chosen =
            form.ask("/with", "Who goes along").many_settled(wanted, options.iter(), 0..=most, describe, settle)?;
        let with = with.filter(|_| options.any()).map(|_| self.pieces.ids(chosen));
        Some(Command::Activate { piece: self.pieces.id(lead), with })
    }

    /// An outer bound: a leader's own command, and his best junior with his.
    fn most_followers(&self, lead: Piece, options: Pieces) -> usize {
        let leads = |piece: Piece| self.pieces[piece].leads as usize;
        let with_junior = (options & self.roster.leaders).iter().map(|junior| 1 + leads(junior)).max();
        if self.roster.leaders.contains(lead) { leads(lead) + with_junior.unwrap_or(0) } else { leads(lead) - 1 }
    }

    pub(super) fn compose_detachment(&self, force: Force, piece: Id, form: &mut Form) -> Option<Command> {
        let options = force.followers().iter().filter(|&piece| self.check_detachment(force, piece).is_ok());
        let piece = form
            .ask("/piece", "Who stays behind")
            .one(self.pieces.get(piece), options, |piece| self.counter_choice(piece))?;
        Some(Command::Detach { piece: self.pieces.id(piece) })
    }

    pub(super) fn compose_shipment(&self, state: &State, piece: Id, to: Id, form: &mut Form) -> Option<Command> {
        let ports_for = |piece| {
            let ports = (self.map.harbours & state.held[state.side]).iter().map(|port| self.map.place_of(port));
            ports.filter(move |&port| self.check_shipment(state, self.pieces.id(piece), self.map.id(port)).is_ok())
        };
        let own = state.stacks_of(state.own(state.side, state.on_map)).flat_map(|(_, stack)| stack.iter());
        let options = own.filter(|&piece| ports_for(piece).next().is_some());
        let piece = form
            .ask("/piece", "Who sails")
            .one(self.pieces.get(piece), options, |piece| self.piece_choice(state, piece))?;
        let to = form
            .ask("/to", "To which port")
            .one(self.map.get(to), ports_for(piece), |port| self.place_choice(state, port))?;
        Some(Command::Ship { piece: self.pieces.id(piece), to: self.map.id(to) })
    }

    pub(super) fn compose_alliance(&self, state: &State, tribe: Id, at: Id, form: &mut Form) -> Option<Command> {
        let describe = |tribe| {
            let terms = self.alliance_terms(state, tribe);
            let chance = chance_of(&terms.modifiers, |total| total >= terms.needs);
            let home = self.pieces[tribe].home.expect("only a nation with a home is approached");
            let label = format!("The {} ({}): {chance}", self.name(tribe), self.map.name(home));
            Choice::new(self.pieces.id(tribe), label).at(self.map.id(home))
        };
        let tribes: Pieces = self.attempts(state).map(|attempt| attempt.tribe).collect();
        let tribe = form.ask("/tribe", "Which nation").one(self.pieces.get(tribe), tribes.iter(), describe)?;
        let hexes = self.attempts(state).filter(|attempt| attempt.tribe == tribe).map(|attempt| attempt.at);
        let at = form
            .ask("/at", "Where it would arrive")
            .one(self.map.get(at), hexes, |hex| self.place_choice(state, hex))?;
        Some(Command::Ally { tribe: self.pieces.id(tribe), at: self.map.id(at) })
    }

    pub(super) fn compose_placement(&self, state: &State, piece: Id, at: Id, form: &mut Form) -> Option<Command> {
        let sites_for = |piece| {
            let sites = state.held[state.side].iter().map(|site| self.map.place_of(site));
            sites.filter(move |&site| self.check_placement(state, self.pieces.id(piece), self.map.id(site)).is_ok())
        };
        let describe = |piece| {
            let label = match self.replaced_by(state, piece) {
                Some(unit) => format!("{}, instead of {}", self.name(piece), self.name(unit)),
                None => format!("{} ({})", self.name(piece), self.values(piece)),
            };
            Choice::new(self.pieces.id(piece), label)
        };
        let coming = state
            .own(state.side, state.due | self.roster.rangers.filter(|unit| self.replaced_by(state, unit).is_some()));
        let options = coming.iter().filter(|&piece| sites_for(piece).next().is_some());
        let piece = form.ask("/piece", "Who arrives").one(self.pieces.get(piece), options, describe)?;
        let at =
            form.ask("/at", "Where").one(self.map.get(at), sites_for(piece), |site| self.place_choice(state, site))?;
        Some(Command::Place { piece: self.pieces.id(piece), at: self.map.id(at) })
    }

    /// A piece among others that are anywhere, so it is told apart by where it is.
    pub(super) fn piece_choice(&self, state: &State, piece: Piece) -> Choice {
        let (id, label) = (self.pieces.id(piece), format!("{}, {}", self.name(piece), self.whereabouts(state, piece)));
        Choice::new(id, label).at(state.on_map.contains(piece).then_some(id))
    }

    /// A piece among others in one hex, so it is told apart by its values.
    fn counter_choice(&self, piece: Piece) -> Choice {
        let (counter, values) = (&self.pieces[piece], self.values(piece));
        Choice::on_board(
            counter.id,
            format_args!("{} ({values}, movement {})", counter.name, in_points(counter.movement)),
        )
    }

    pub(super) fn place_choice(&self, state: &State, place: Place) -> Choice {
        Choice::on_board(self.map.id(place), self.place_name(state, place))
    }
}
