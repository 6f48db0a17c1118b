//! Checks a document and indexes it. Whatever passes here must be playable without a panic.

use std::ops::RangeInclusive;

use super::{
    bounds::Bounds,
    check_revision::{check_names, check_new_fields},
    check_roster::{check_commanders, check_leaders, check_man_ids, check_sides},
    check_table::{check_enclosure, check_features, check_reach, check_set_up},
    distance::INCH,
    document::{Components, Options},
    document_rules::{LossRow, LossTable, Room},
    indexes::{ActionCard, Sheet},
    prepared::Skirmish,
    roster::enlist,
    side::Side,
};
use crate::{
    engine::{Each, Origin, Problems, Setting, part, text},
    games::skirmish::revisions::Revision,
};

const FACES_OF_A_D10: RangeInclusive<i32> = 1..=10;
const HIGHEST_ACTION_CARD: u8 = 64;
const USUAL_ROOM: Room = Room { origin: Origin::Reconstructed, distance: INCH };
const NO_ROOM: Room = Room { origin: Origin::Ruling, distance: 0 };
const USUAL_WINNERS_BONUS: i32 = 30;

impl part::Scenario for Skirmish {
    type Options = Options;
    type Components = Components;

    fn prepare(document: Components, options: Options, setting: Setting, problems: &mut Problems) -> Option<Self> {
        let revision = Revision(setting.revision);
        check_new_fields(&document, revision, problems);
        if revision.refuses_blank_names() {
            check_names(&document, problems);
        }
        let Components { features, sections, mission, movement, melee, .. } = document;
        let table = Bounds::from_origin(document.table.width, document.table.depth);
        let features = problems.catalogue("/features", "feature", features, |feature| feature.id);
        let sections = problems.catalogue("/sections", "section", sections, |section| section.id);
        let men = enlist(&sections);

        check_features(table, &features, problems);
        check_man_ids(&men, &features, problems);
        let leaders = check_leaders(&sections, &men, problems);
        let commanders = check_commanders(&sections, &men, problems);
        check_sides(&men, problems);
        // A document that names no room was written for men who took up none.
        let room_at_the_start = document.room.unwrap_or(NO_ROOM).distance;
        check_set_up(table, &features, &men, movement.keep_off, room_at_the_start, problems);
        check_loss_table("/river_toll", &document.river_toll, problems);
        check_loss_table("/damage", &document.damage, problems);
        let action_cards = check_action_cards(&document.action_deck.numbers, problems);
        let enclosure = check_enclosure(table, &features, mission.enclosure, problems)?;
        let longest_move = movement.full_move.max(movement.delayed_move).max(melee.reach);
        check_reach(&enclosure, &men, &mission, longest_move, problems);

        let men_on_sheet = |sheet: Sheet| men.those(|man| man.sheet == sheet);
        Some(Self {
            table,
            feature_bounds: features.map(|feature| feature.shape.bounds()),
            features,
            enclosure,
            men_of_side: Side::BOTH.map(|side| men.those(|man| man.side == side)),
            men_of_section: Each::from_fn(sections.len(), men_on_sheet),
            men,
            sections,
            leaders: leaders?,
            commanders,
            mission,
            starting_record: document.record,
            movement,
            room: if revision.men_take_up_room() { document.room.unwrap_or(USUAL_ROOM) } else { NO_ROOM },
            river_toll: document.river_toll,
            fire: document.fire,
            damage: document.damage,
            winners_bonus: if revision.has_winners_bonus() {
                melee.winners_bonus.unwrap_or(USUAL_WINNERS_BONUS)
            } else {
                0
            },
            melee,
            morale: document.morale,
            action_cards,
            end_card_chance: document.action_deck.end_chance,
            action_deck_origin: document.action_deck.origin,
            options,
            revision,
        })
    }

    #[cfg(test)]
    fn option_samples() -> Vec<Options> {
        vec![Options { end_card: super::document::EndCard::Original, woodcraft: true }]
    }
}

/// The rows may come in any order, so long as they cover each face once.
fn check_loss_table(pointer: &str, table: &LossTable, problems: &mut Problems) {
    for (position, row) in table.rows.iter().enumerate() {
        let row_pointer = text!("{pointer}/rows/{position}");
        let overlaps = |earlier: &LossRow| row.from.max(earlier.from) <= row.to.min(earlier.to);
        if row.from > row.to {
            problems.add(text!("{row_pointer}/to"), text!("Expected {} or more.", row.from));
        } else if let Some(earlier) = table.rows[..position].iter().position(overlaps) {
            problems.add(row_pointer, text!("It shares a face with {pointer}/rows/{earlier}."));
        }
    }
    let is_missing = |face: &i32| !table.rows.iter().any(|row| (row.from..=row.to).contains(face));
    let missing = Vec::from_iter(FACES_OF_A_D10.filter(is_missing).map(|face| face.to_string()));
    let detail = format!("No row covers a roll of {}.", missing.join(", "));
    problems.require(missing.is_empty(), text!("{pointer}/rows"), detail);
}

fn check_action_cards(numbers: &[i32], problems: &mut Problems) -> Each<ActionCard, u8> {
    let mut cards = Vec::new();
    for (position, &number) in numbers.iter().enumerate() {
        match u8::try_from(number) {
            Ok(number @ 1..=HIGHEST_ACTION_CARD) => cards.push(number),
            _ => problems.add(
                text!("/action_deck/numbers/{position}"),
                text!("Expected a number from 1 to {HIGHEST_ACTION_CARD}, but found {number}."),
            ),
        }
    }
    cards.into()
}
