//! The fields of an umpire's corrections.

use crate::{
    engine::{Choice, Form, Id, part::Corrections},
    games::montcalm::{
        model::{Correction, State},
        scenario::{Montcalm, Piece, Side, Site},
        show::standing,
    },
};

// The limits in the schema of a correction.
const MOST_SIEGE_TURNS: u8 = 120;
const MOST_ACTIVATIONS: u8 = 9;

impl Montcalm {
    pub(super) fn compose_put_piece(
        &self,
        state: &State,
        piece: Id,
        at: Id,
        side: Option<Side>,
        form: &mut Form,
    ) -> Option<Correction> {
        let chosen = self.ask_any_piece(state, piece, form)?;
        let piece = self.pieces.id(chosen);
        let side = match self.roster.iroquois.contains(chosen) {
            true => {
                let describe = |side: Side| Choice::new(side, format_args!("The {}", side.name()));
                form.ask("/side", "Allied to").one(side.or(Some(state.side_of(chosen))), Side::BOTH, describe)
            }
            false => None,
        };
        let put = |place| Correction::PutPiece { piece, at: self.map.id(place), side };
        let mut places: Vec<_> = self.map.places.those(|ground| ground.is_in_play && ground.terrain.is_land());
        places.retain(|&place| self.check_correction(state, &put(place)).is_ok());
        places.sort_by_key(|&place| self.map.site_in(place).is_none() && !self.map.places[place].is_box);
        form.ask("/at", "Where").one(self.map.get(at), places, |place| self.place_choice(state, place)).map(put)
    }

    pub(super) fn compose_remove_piece(
        &self,
        state: &State,
        piece: Id,
        captive: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let piece = self.ask_any_piece(state, piece, form)?;
        let captive = self.roster.leaders.contains(piece) && form.ask("/captive", "Make him a captive").flag(captive);
        Some(Correction::RemovePiece { piece: self.pieces.id(piece), captive })
    }

    /// A site can go only to the side that does not hold it, so that is not asked.
    pub(super) fn compose_set_holder(&self, state: &State, site: Id, form: &mut Form) -> Option<Correction> {
        self.ask_site(state, "Which site changes hands", site, form, |site| {
            Some(Correction::SetHolder { site: self.map.sites.id(site), side: state.holder(site)?.enemy() })
        })
    }

    pub(super) fn compose_marks(
        &self,
        state: &State,
        site: Id,
        raided: bool,
        burned: bool,
        form: &mut Form,
    ) -> Option<Correction> {
        let mark = |site| Some(Correction::MarkSettlement { site: self.map.sites.id(site), raided, burned });
        let correction = self.ask_site(state, "Which settlement", site, form, mark)?;
        form.ask("/raided", "It has faced a raid this year").flag(raided);
        form.ask("/burned", "It lies burned").flag(burned);
        Some(correction)
    }

    pub(super) fn compose_set_siege(&self, state: &State, site: Id, turns: u8, form: &mut Form) -> Option<Correction> {
        let besiege = |site| Some(Correction::SetSiege { site: self.map.sites.id(site), turns });
        let correction = self.ask_site(state, "Which fort", site, form, besiege)?;
        form.ask("/turns", "What its garrison has made so far").number(turns, 0..=MOST_SIEGE_TURNS, "supply checks");
        Some(correction)
    }

    pub(super) fn compose_set_track(&self, to: i32, form: &mut Form) -> Option<Correction> {
        let (end, describe) = (self.tables.politics.end, |to| Choice::new(to, standing(to)));
        let to = form.ask("/to", "The Political Track").one(Some(to.clamp(-end, end)), -end..=end, describe)?;
        Some(Correction::SetTrack { to })
    }

    fn ask_any_piece(&self, state: &State, drafted: Id, form: &mut Form) -> Option<Piece> {
        let off_map = (self.roster.leaders | self.roster.units) - state.on_map;
        let pieces = state.on_map.iter().chain(off_map.iter());
        form.ask("/piece", "Which piece").one(self.pieces.get(drafted), pieces, |piece| self.piece_choice(state, piece))
    }

    /// Offers the sites for which the rules accept the correction, and gives that of the one chosen.
    fn ask_site(
        &self,
        state: &State,
        label: &str,
        drafted: Id,
        form: &mut Form,
        correction: impl Fn(Site) -> Option<Correction>,
    ) -> Option<Correction> {
        let is_accepted =
            |site| correction(site).is_some_and(|correction| self.check_correction(state, &correction).is_ok());
        let describe = |site| {
            let holder = state.holder(site).map(|side| format!(", held by the {}", side.name())).unwrap_or_default();
            Choice::new(self.map.sites.id(site), format_args!("{}{holder}", self.site(site).name))
                .at(self.map.place_id_of(site))
        };
        correction(form.ask("/site", label).one(
            self.map.sites.get(drafted),
            state.standing.filter(is_accepted).iter(),
            describe,
        )?)
    }
}

pub fn compose_activations(state: &State, count: u8, form: &mut Form) -> Correction {
    let label = format!("What the {} have left", state.side.name());
    Correction::SetActivations { count: form.ask("/count", label).number(count, 0..=MOST_ACTIVATIONS, "activations") }
}
