//! How each of an umpire's corrections reads.

use super::phrases::standing;
use crate::{
    engine::{Label, wording::counted},
    games::montcalm::{
        model::{Correction, State},
        scenario::Montcalm,
    },
};

impl Montcalm {
    pub(super) fn correction_label(&self, state: &State, correction: &Correction) -> Label {
        let if_on_map = |piece| state.on_map.contains(self.pieces.known(piece)).then_some(piece);
        let of_site = |site, text: String| Label::new(text).on([self.on_board(site)]);
        match *correction {
            Correction::PutPiece { piece, at, side } => {
                let (name, there) = (self.piece_name(piece), self.at_place(state, self.map.known(at)));
                let text = match self.pieces.known(piece) {
                    tribe if self.roster.natives.contains(tribe) => {
                        format!("Put the {name} {there}, allied to the {}", side.unwrap_or(state.side_of(tribe)).name())
                    }
                    _ => format!("Put {name} {there}"),
                };
                Label::new(text).on(if_on_map(piece)).on([self.on_board(at)])
            }
            Correction::RemovePiece { piece, captive: true } => {
                Label::new(format!("Make {} a captive", self.piece_name(piece))).on(if_on_map(piece))
            }
            Correction::RemovePiece { piece, captive: false } => {
                Label::new(format!("Return {} to the pool", self.piece_name(piece))).on(if_on_map(piece))
            }
            Correction::SetHolder { site, side } => {
                of_site(site, format!("Give {} to the {}", self.name_at(state, site), side.name()))
            }
            Correction::MarkSettlement { site, raided, burned } => {
                let marks = match (raided, burned) {
                    (true, true) => "raided and burned",
                    (true, false) => "raided but not burned",
                    (false, true) => "burned but not raided",
                    (false, false) => "neither raided nor burned",
                };
                of_site(site, format!("Mark {} as {marks}", self.name_at(state, site)))
            }
            Correction::SetSiege { site, turns } => {
                let (name, checks) = (self.name_at(state, site), counted(turns, "supply check"));
                of_site(site, format!("Put {name} under siege, with {checks} made"))
            }
            Correction::SetTrack { to } => Label::new(format!("Set the Political Track to {}", standing(to))),
            Correction::SetActivations { count } => {
                Label::new(format!("Leave the {} with {}", state.side.name(), counted(count, "activation")))
            }
        }
    }
}
