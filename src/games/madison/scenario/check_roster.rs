//! Lists the counters and the confederacy, reporting their faults.

use super::{
    document_roster::{Confederacy, Leader, Troops, Vessel},
    indexes::Unit,
    roster::{Alliance, Counter, Roster},
};
use crate::engine::{Catalogue, Each, Problems, text};

/// An id must be unique across all three lists, so they are catalogued as one.
pub(super) fn check_counters(
    troops: &[Troops],
    leaders: &[Leader],
    vessels: &[Vessel],
    problems: &mut Problems,
) -> Catalogue<Unit, Counter> {
    let counters = (troops.iter().map(Counter::of_troops))
        .chain(leaders.iter().map(Counter::of_leader))
        .chain(vessels.iter().map(Counter::of_vessel));
    let units = Catalogue::new("unit", counters, |counter| counter.id);

    let pointers_into = |list, count| (0..count).map(move |number| format!("/{list}/{number}"));
    let pointers: Each<Unit, String> = pointers_into("troops", troops.len())
        .chain(pointers_into("leaders", leaders.len()))
        .chain(pointers_into("vessels", vessels.len()))
        .collect();

    for (unit, pointer) in pointers.iter() {
        let Counter { id, strength, reduced_strength, .. } = units[unit];
        let first_use = &pointers[units.known(id)];
        let detail = text!("The unit id `{id}` is already used at {first_use}.");
        problems.require(pointer == first_use, text!("{pointer}/id"), detail);
        problems.require(
            reduced_strength.is_none_or(|reduced| reduced < strength),
            text!("{pointer}/reduced"),
            "The reduced strength must be below the full strength.",
        );
    }
    units
}

pub(super) fn check_confederacy(
    confederacy: &Confederacy,
    units: &Catalogue<Unit, Counter>,
    problems: &mut Problems,
) -> Option<Alliance> {
    let members = problems.find_all("/confederacy/members", units, &confederacy.members);
    let heart = problems.find("/confederacy/heart", units, confederacy.heart)?;
    Some(Alliance {
        side: units[heart].side,
        value: confederacy.value.into(),
        heart,
        members,
        breaking_losses: confederacy.breaking_losses.into(),
    })
}

pub(super) fn check_allies(roster: &Roster, problems: &mut Problems) {
    let Some(alliance) = roster.alliance else { return };
    problems.require(
        alliance.units().is_within(roster.sides[alliance.side] - roster.vessels),
        "/confederacy",
        "Its members are troops and leaders of one side.",
    );
}
