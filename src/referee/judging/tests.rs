//! What no built-in game can reach over HTTP in a reasonable time.

use std::time::SystemTime;

use serde_json::json;

use super::{
    command::{Handover, Opening, ServiceCommand},
    containment::contain_panics,
    decision::decide,
    live_dice::LiveDice,
    order::Order,
    position::Position,
    proposal::Proposal,
    seating::SeatKind,
};
use crate::{
    dice::{Bytes32, Secret},
    engine::Seat,
    games,
    record::Commitment,
};

const NOW: SystemTime = SystemTime::UNIX_EPOCH;

fn game_with_links(links: u32) -> Position {
    let ruleset = games::ALL[0].newest();
    let info = ruleset.info();
    let play = ruleset.load(info.scenarios[0].document(), &json!({}), info.sides()).ok().unwrap();
    let seats = info.seat_ids(info.sides()).into_iter().map(|id| (id.to_owned(), SeatKind::Me)).collect();
    let (id, options) = ("game".to_owned(), json!({}));
    let create = Opening::Create {
        id,
        ruleset: info.id.to_owned(),
        scenario: None,
        options,
        seats,
        components_hash: Bytes32::ZERO,
        title: None,
        name: None,
        entropy: None,
        clock: None,
        guarded: false,
        keys: None,
    };
    let commitment = Some(Commitment { links, ..Commitment::default() });
    let order = Order::Opening { opening: create, commitment };
    decide(&Position::before_creation(ruleset, play), None, NOW, &order, &mut LiveDice::throwaway(&[]))
        .unwrap()
        .position
}

fn send(position: &Position, command: ServiceCommand) -> Result<Position, &'static str> {
    let decision = decide(position, Some(Seat(0)), NOW, &Order::Service(command), &mut LiveDice::throwaway(&[]));
    decision.map(|decision| decision.position).map_err(|violation| violation.rule.id)
}

#[test]
fn the_last_link_can_be_used_and_then_the_game_can_only_be_ended_or_change_hands() {
    let roll = || ServiceCommand::Roll { count: 1, sides: 6, purpose: "A volley".to_owned() };
    let mut position = game_with_links(3);
    while position.dice.links_left() > 0 {
        position = send(&position, roll()).unwrap();
    }
    assert_eq!(position.dice.links_used, 3);
    assert_eq!(send(&position, roll()).err(), Some("dice.links"));
    assert_eq!(send(&position, ServiceCommand::Undo {}).err(), Some("dice.links"));
    let proposing = |proposal| send(&position, ServiceCommand::Propose { proposal, reason: None }).err();
    assert_eq!([Proposal::Draw {}, Proposal::TakeBack { to: 1 }].map(proposing), [None, Some("dice.links")]);
    assert!(send(&position, ServiceCommand::Leave { to: Handover::Bot }).unwrap().is_bot(Seat(0)));
    assert!(send(&position, ServiceCommand::Resign {}).unwrap().result.is_some());
}

#[test]
fn a_panic_in_the_middle_of_a_command_fails_it_and_leaves_the_position_whole() {
    let position = game_with_links(100);
    let (seat, view) = (position.waiting().iter().next().unwrap(), position.play.view(position.seats()));
    let rolls = |order: &Order| {
        decide(&position, Some(seat), NOW, order, &mut LiveDice::throwaway(&[])).unwrap().link.is_some()
    };
    let mut orders =
        position.play.actions(seat).into_iter().filter_map(|offer| Order::read(position.ruleset, offer.command).ok());
    let order = orders.find(rolls).unwrap();

    let mut faulty = LiveDice::new(Secret(Bytes32::ZERO), &|_| panic!("a fault while rolling"), &[]);
    let attempt = contain_panics(|| decide(&position, Some(seat), NOW, &order, &mut faulty));
    assert!(attempt.is_err());
    assert_eq!(position.play.view(position.seats()), view);
    assert!(rolls(&order));
}

#[test]
fn a_stored_entry_that_cannot_have_happened_is_damage() {
    let position = game_with_links(100);
    let side = position.info().seat_id(Seat(0));
    let fold = |seat: &str, event| {
        let (hash, command) = (Bytes32::ZERO, json!({"type": "game.undo"}));
        let entry = json!({"seq": 2, "hash": hash, "revision": position.info().revision, "time": "2012-06-18T00:00:00Z", "seat": seat, "command": command, "events": [event]});
        position.clone().fold(&entry.to_string()).unwrap_err().to_string()
    };
    assert!(fold(side, json!({"type": "game.undone", "seq": 1})).contains("cannot be taken back"));
    assert!(fold(side, json!({"type": "game.joined", "seat": "nobody"})).contains("names a seat"));
    assert!(fold("nobody", json!({"type": "game.started"})).contains("names a seat"));
    assert!(fold(side, json!({"type": "dice.rolled"})).contains("cannot be read"));
}
