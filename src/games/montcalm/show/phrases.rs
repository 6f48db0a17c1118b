//! Phrases that labels, the story, the board, sheets and previews share.

use crate::{
    engine::{
        Id, Origin, Ruleset,
        wording::{counted, listed},
    },
    games::montcalm::{
        model::{Location, Loss, State},
        play::{Means, Route},
        scenario::{Leadership, Montcalm, Piece, Role, Side, SiteKind, Sites, UnitKind},
    },
};

/// "French 3"
pub fn standing(track: i32) -> String {
    match Side::favoured_at(track) {
        Some(side) => format!("{} {}", side.name(), track.abs()),
        None => "0".into(),
    }
}

/// "2 shifts"
pub fn shifts(count: u8) -> String {
    counted(count, "shift").to_string()
}

/// "+1 leader, -2 woods". Zeros are left out.
pub(super) fn modifier_list<'a>(modifiers: impl IntoIterator<Item = (i32, &'a str)>) -> String {
    let applying = modifiers.into_iter().filter(|&(value, _)| value != 0);
    Vec::from_iter(applying.map(|(value, reason)| format!("{value:+} {reason}"))).join(", ")
}

/// The same in brackets, after a space, or nothing if none applies.
pub fn itemised<'a>(modifiers: impl IntoIterator<Item = (i32, &'a str)>) -> String {
    let list = modifier_list(modifiers);
    if list.is_empty() { list } else { format!(" ({list})") }
}

/// "+1", or "None" in a table.
pub(super) fn signed(value: i32) -> String {
    if value == 0 { "None".into() } else { format!("{value:+}") }
}

pub fn means_of(route: &Route) -> &'static str {
    match (route.is_mixed, route.end.means) {
        (false, Means::Foot) => "on foot",
        (false, Means::Batteau) => "by batteau",
        (true, Means::Foot) => "by batteau and then on foot",
        (true, Means::Batteau) => "on foot and then by batteau",
    }
}

/// What follows "is" or "being".
pub(super) fn fate(cause: Loss) -> &'static str {
    match cause {
        Loss::Combat => "eliminated",
        Loss::Forage => "lost for want of forage",
        Loss::Siege => "lost to the siege",
        Loss::Winter => "lost to the winter",
        Loss::Demobilised => "demobilised",
        Loss::WentHome => "gone home",
        Loss::Captured => "captured",
        Loss::Dismissed => "dismissed",
        Loss::Withdrawn => "taken out of play",
    }
}

pub(super) fn kind_name(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Regular => "Regulars",
        UnitKind::Light => "Light infantry",
        UnitKind::Irregular => "Irregulars",
        UnitKind::Militia => "Militia",
        UnitKind::Ranger => "Rangers",
        UnitKind::Native => "Natives",
    }
}

pub(super) fn site_kind_name(kind: SiteKind) -> &'static str {
    match kind {
        SiteKind::Settlement => "Settlement",
        SiteKind::Village => "Iroquois village",
        SiteKind::Fort => "Fort",
        SiteKind::Port => "Port",
        SiteKind::Fortress => "Fortress",
    }
}

/// A sheet's text, and whose its figures are if they are not all the designer's.
pub(super) fn sourced(text: impl AsRef<str>, origins: impl IntoIterator<Item = Origin>) -> String {
    let origins = Vec::from_iter(origins);
    let note = if origins.iter().all(|&origin| origin == Origin::Reconstructed) {
        " This is our reconstruction, not the designer's."
    } else if origins.contains(&Origin::Reconstructed) {
        " Part of this is our reconstruction, not the designer's."
    } else if origins.contains(&Origin::Ruling) {
        " Part of this is our reading of the designer's text."
    } else {
        ""
    };
    format!("{}{note}", text.as_ref())
}

pub(super) fn seat_id(side: Side) -> &'static str {
    Montcalm::INFO.seat_id(side.seat())
}

impl Montcalm {
    pub fn piece_name(&self, id: Id) -> &str {
        self.name(self.pieces.known(id))
    }

    pub(super) fn names_of(&self, ids: &[Id]) -> String {
        self.names(ids.iter().map(|&id| self.pieces.known(id)))
    }

    /// The name of the hex, box or site that a command or event names.
    pub(super) fn name_at(&self, state: &State, id: Id) -> String {
        self.place_name(state, self.map.known(id))
    }

    /// The id that the board has for it.
    pub(super) fn on_board(&self, id: Id) -> Id {
        self.map.id(self.map.known(id))
    }

    pub fn site_names(&self, sites: Sites) -> String {
        listed(sites.iter().map(|site| self.site(site).name.as_str()))
    }

    /// "at Albany" or "a captive"
    pub fn whereabouts(&self, state: &State, piece: Piece) -> String {
        let is_nation = self.roster.natives.contains(piece);
        match state.location(piece) {
            Location::At(place) => return self.at_place(state, place),
            Location::Pool if is_nation => "not allied",
            Location::Pool => "in the pool",
            Location::Due => "due to arrive",
            Location::Captive => "a captive",
            Location::Gone if is_nation => "out until next year",
            Location::Gone => "dismissed",
        }
        .into()
    }

    /// "rating 5" or "commands 4, attack 1, defence 2"
    pub fn values(&self, piece: Piece) -> String {
        let counter = &self.pieces[piece];
        match counter.role {
            Role::Leader(Leadership { attack, defence, .. }) => {
                format!("commands {}, attack {attack}, defence {defence}", counter.leads)
            }
            Role::Unit(_) => format!("rating {}", counter.rating),
        }
    }
}
