//! Real commands, events, views and components from seeded games, for the OpenAPI document's examples.

use serde_json::Value;

use crate::{
    dice::{Bytes32, Secret, Stream},
    engine::{Seat, Seats},
    record::{Commitment, canonical},
    referee::{
        catalogue,
        judging::{Handover, LiveDice, Opening, Order, Position, Proposal, Ruleset, SeatKind, ServiceCommand, decide},
    },
};

/// Takes the name of a schema and a value of it.
type Collector<'a> = dyn FnMut(&str, &Value) + 'a;

pub fn gather(ruleset: Ruleset, collect: &mut Collector<'_>) {
    let (info, shapes) = (ruleset.info(), ruleset.shapes());
    let usual = catalogue::default_options(ruleset);
    collect(&shapes.options.name, &usual);
    // Some commands and events come only with another choice, such as battles on the table.
    let choices = |schema: &Value| {
        Some(
            shapes.options.schemas.get(schema["$ref"].as_str()?.rsplit('/').next()?)?["enum"]
                .as_array()?
                .last()?
                .clone(),
        )
    };
    let fields = shapes.options.schemas.get(&shapes.options.name).and_then(|schema| schema["properties"].as_object());
    let others = fields.into_iter().flatten().filter_map(|(field, schema)| {
        let choice = choices(schema).or_else(|| choices(&schema["oneOf"][0]))?;
        Some((field.clone(), choice))
    });
    let unusual = ruleset.read_options(others.collect()).expect("the choices are the schema's own");
    for scenario in info.scenarios {
        let document = scenario.document();
        collect(&shapes.components.name, &document);
        for (options, as_bots) in [(&usual, true), (&unusual, false)] {
            let seats = info.sides().with(Seat::UMPIRE);
            // A scenario need not support every choice.
            let Ok(play) = ruleset.load(document.clone(), options, seats) else { continue };
            let opening = Opening::Create {
                id: "9f86d081884c7d659a2feaa0c55ad015".to_owned(),
                ruleset: info.id.to_owned(),
                scenario: Some(scenario.id.to_owned()),
                options: options.clone(),
                seats: info.seat_ids(seats).into_iter().map(|id| (id.to_owned(), SeatKind::Me)).collect(),
                components_hash: canonical::hash(&document),
                title: None,
                name: None,
                entropy: Some("bushy run".to_owned()),
                clock: None,
                guarded: false,
                keys: None,
            };
            play_through(Position::before_creation(ruleset, play), opening, as_bots, collect);
        }
    }
}

fn play_through(before: Position, opening: Opening, as_bots: bool, collect: &mut Collector<'_>) -> Option<()> {
    let (ruleset, secret) = (before.ruleset, Secret::from_seed("examples"));
    let commitment = Commitment {
        secret_hash: secret.hash(),
        anchor: secret.last_link(),
        links: ruleset.info().links,
        ..Commitment::default()
    };
    let send = |position: &Position, seat, order: Order, collect: &mut Collector<'_>| {
        let link_at = |number: u32| Bytes32::sha256(&[&number.to_le_bytes()]);
        let decision = decide(position, seat, position.time, &order, &mut LiveDice::new(secret, &link_at, &[])).ok()?;
        collect("record.Command", &order.into_json());
        decision.events.iter().for_each(|event| collect("record.Event", event));
        Some(decision.position)
    };
    let mut position = send(&before, None, Order::Opening { opening, commitment: Some(commitment) }, collect)?;
    let mut luck = Stream::throwaway("examples", 0);
    loop {
        let seat = position.waiting().iter().next()?;
        if position.seq % 16 == 1 {
            collect(&ruleset.shapes().view.name, &position.play.view(Seats::only(seat)));
            let offers = position.play.actions(seat).into_iter().chain(position.play.extras(seat));
            offers.for_each(|offer| collect("game.Command", &offer.command));
            for (sender, aside) in asides(&position, seat) {
                send(&position, Some(sender), Order::Service(aside), collect);
            }
        }
        let command = if as_bots {
            position.play.bot(seat, &mut luck)?
        } else {
            luck.choose(&position.play.typed_actions(seat))?.as_ref().to_json()
        };
        position = send(&position, Some(seat), Order::read(ruleset, command).ok()?, collect)?;
    }
}

/// The commands that every game has, to try on a copy.
fn asides(position: &Position, seat: Seat) -> impl Iterator<Item = (Seat, ServiceCommand)> {
    let reason = || "Agreed at the club".to_owned();
    let roll = ServiceCommand::Roll { count: 3, sides: 6, purpose: "Volley at the ford".to_owned() };
    let hand_over = ServiceCommand::HandOver {
        seat: position.info().seat_id(seat).to_owned(),
        to: Handover::Bot,
        reason: reason(),
    };
    let corrections = position.play.corrections().into_iter().map(move |change| ServiceCommand::Correct {
        change,
        reason: reason(),
        corrects: None,
    });
    let overrides = corrections.chain([hand_over, ServiceCommand::End { winner: None, reason: reason() }]);
    let propose = |proposal| ServiceCommand::Propose { proposal, reason: Some("I misread the map".to_owned()) };
    let [draw, take_back] = [Proposal::Draw {}, Proposal::TakeBack { to: position.start }].map(propose);
    [
        roll,
        ServiceCommand::Undo {},
        ServiceCommand::Resign {},
        draw,
        take_back,
        ServiceCommand::Leave { to: Handover::Invite },
    ]
    .map(|command| (seat, command))
    .into_iter()
    .chain(overrides.map(|command| (Seat::UMPIRE, command)))
}
