//! Each side's record sheets.

use super::{
    odds::Odds,
    phrases::{seat_id, weapon_in_words},
};
use crate::{
    engine::{
        Origin,
        sheet::{Row, Sheet, SheetKind, cells},
        wording::capitalised,
    },
    games::skirmish::{
        model::{State, Status},
        rulebook::RECORD,
        scenario::{Man, Side, Skirmish},
    },
};

impl Skirmish {
    pub(super) fn roster_sheet(&self, state: &State, side: Side) -> Sheet {
        let men = self.men_of_side[side];
        let is_ours =
            |man: Man| [self.men[man].figure.origin, self.section(man).origin].contains(&Origin::Reconstructed);
        let text = format!(
            "A man dies when he loses his last box. His nerve is his chance to stand after a hit or a melee, or to \
             rally if he has fled.{}",
            if men.iter().any(is_ours) { " Some of these men and sections are reconstructed." } else { "" }
        );
        Sheet::new(SheetKind::Roster, format_args!("roster_{}", seat_id(side)), format_args!("The {side}"))
            .of_seat(seat_id(side))
            .citing(&RECORD)
            .saying(text)
            .columns(["Man", "Section", "Boxes", "Weapon", "Shots", "Nerve", "Where"])
            .rows(men.iter().map(|man| self.roster_row(state, man)))
    }

    fn roster_row(&self, state: &State, man: Man) -> Row {
        let record = &state.men[man];
        let (nerve, place) = match record.status {
            Status::OnTable => {
                (format!("{} to stand", Odds::at_most(self.morale_level(state, man), 100)), self.whereabouts(record.at))
            }
            Status::Fled => (format!("{} to rally", self.odds_to_rally(record.boxes)), "in the Rally Zone".into()),
            Status::Dead => (String::new(), "dead".into()),
        };
        let cells = cells![
            format!("{}{}", self.name(man), if self.is_leader(man) { " (leader)" } else { "" }),
            capitalised(&self.section(man).name),
            format!("{} of {}", record.boxes, self.starting_record.boxes),
            weapon_in_words(&self.men[man].figure.weapon, record.loaded, record.shots),
            record.shots,
            nerve,
            capitalised(&place),
        ];
        Row::of(cells).standing_for(self.men.id(man)).on(self.piece(state, man))
    }
}
