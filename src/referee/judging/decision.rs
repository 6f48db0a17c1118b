use serde_json::Value;

use super::{
    Dice, GameResult, Handover, Holder, Opening, Order, Parent, Position, SeatKind, Seating, ServiceCommand,
    ServiceEvent, Status, position::Trace, seats_of,
};
use crate::{
    dice::Bytes32,
    engine::{
        Happening, Outcome, Rolled, Seat, Seats, Violation, Visibility,
        common::{LINKS, RESIGN, STATUS, TABLE_ROLL, TURN, UMPIRE, UNDO},
        dynamic::{Step, to_json},
        require,
    },
    record::{Commitment, DiceEvent, DiceMode, RollRecord},
};

/// An accepted order: its events, and the position after them. Its hash is yet to be set.
pub struct Decision {
    pub position: Position,
    pub events: Vec<Value>,
    pub link: Option<Bytes32>,
}

/// Judges an order from `sender`, on a copy of the position.
pub fn decide(
    before: &Position,
    sender: Option<Seat>,
    order: &Order,
    dice: &mut dyn Dice,
) -> Result<Decision, Violation> {
    let mut position = before.clone();
    let trace = Trace::begin(&mut position, sender, matches!(order, Order::Game { .. }), order.is_sealed());
    let mut court = Court { position, events: Vec::new(), trace, dice };
    match (order, sender) {
        (Order::Opening(opening, commitment), _) => court.open(opening, *commitment, sender)?,
        (_, None) => return Err(TURN.refuse(format_args!("The command comes from no seat of this game."))),
        (Order::Service(command), Some(seat)) => {
            admit(before, seat, Some(command))?;
            court.serve(seat, command)?;
        }
        (Order::Game { command, .. }, Some(seat)) => {
            admit(before, seat, None)?;
            require!(
                seat != Seat::UMPIRE,
                TURN,
                "The umpire has no moves. To act for an absent player, name that seat."
            );
            court.run(Step::Command(seat, command))?;
        }
    }
    if let Some(outcome) = court.position.play.outcome().filter(|_| court.position.status() == Status::Active) {
        court.end(outcome);
    }
    let Court { mut position, events, trace, dice } = court;
    dice.link().into_iter().for_each(|link| position.dice.publish(link));
    position.conclude(trace);
    Ok(Decision { position, events, link: dice.link() })
}

/// Whether the game takes this kind of command at all just now.
fn admit(position: &Position, seat: Seat, command: Option<&ServiceCommand>) -> Result<(), Violation> {
    // An umpire can replace a lost invitation, or give up on a game that never filled.
    let needs_no_play = matches!(command, Some(ServiceCommand::HandOver { .. } | ServiceCommand::End { .. }));
    require!(
        position.status() != Status::Finished,
        STATUS,
        "The game is over. Branch it at an earlier entry to play on."
    );
    require!(position.started || needs_no_play, STATUS, "The game starts when every invited player has joined.");
    require!(position.seats().contains(seat), TURN, "This game has no seat `{}`.", position.info().seat_id(seat));
    require!(
        position.dice.links_left() > 0 || matches!(command, Some(ServiceCommand::Resign {})),
        LINKS,
        "The game has used its last link of dice, and accepts only `game.resign`. A branch will carry it on."
    );
    let is_override = command.is_some_and(|command| command.override_reason().is_some());
    require!(!is_override || seat == Seat::UMPIRE, UMPIRE, "Only the seat `umpire` can send this.");
    Ok(())
}

struct Court<'a> {
    position: Position,
    events: Vec<Value>,
    trace: Trace,
    dice: &'a mut dyn Dice,
}

impl Court<'_> {
    fn open(
        &mut self,
        opening: &Opening,
        commitment: Option<Commitment>,
        sender: Option<Seat>,
    ) -> Result<(), Violation> {
        let info = self.position.info();
        let inherited_result = self.position.result.clone();
        match opening {
            Opening::Create { seats, entropy, .. } => {
                require!(self.position.seq == 0, STATUS, "A game is created only once.");
                self.seat(seats, None, commitment, sender)?;
                self.stir(entropy.as_ref());
            }
            Opening::Join { name, entropy } => {
                require!(inherited_result.is_none(), STATUS, "The game is over, so its seats can no longer be taken.");
                let seat = sender.filter(|&seat| self.position.held_by(&Holder::Vacant).contains(seat));
                let seat = seat.ok_or_else(|| STATUS.refuse(format_args!("That seat is not free.")))?;
                self.emit(&ServiceEvent::Joined { seat: info.seat_id(seat).to_owned(), name: name.clone() });
                self.stir(entropy.as_ref());
            }
            Opening::Branch { seats, parent, redeal_for, .. } => {
                require!(
                    parent.seq == self.position.seq && parent.seq > 0,
                    STATUS,
                    "A branch follows the entry that it names."
                );
                self.seat(seats, Some(parent.clone()), commitment, sender)?;
                if let Some(kept) = redeal_for {
                    let viewer = seats_of(info, kept).map_err(|unknown| STATUS.refuse(format_args!("{unknown}")))?;
                    self.run(Step::Redeal(viewer))?;
                }
                if let Some(result) = inherited_result {
                    self.emit(&ServiceEvent::Ended { result: GameResult::clone(&result) });
                }
            }
        }
        self.start_if_seated()
    }

    fn seat(
        &mut self,
        seats: &Seating,
        parent: Option<Parent>,
        commitment: Option<Commitment>,
        sender: Option<Seat>,
    ) -> Result<(), Violation> {
        let info = self.position.info();
        let named = seats_of(info, seats.keys()).map_err(|unknown| STATUS.refuse(format_args!("{unknown}")))?;
        require!(
            sender.is_none() && named.includes(info.sides()),
            STATUS,
            "A game opens from no seat, with both sides."
        );
        require!(seats.get("umpire") != Some(&SeatKind::Bot), UMPIRE, "A bot cannot be the umpire.");
        self.emit_dice(&DiceEvent::Committed(commitment.unwrap_or_default()));
        self.emit(&ServiceEvent::Opened { seats: seats.clone(), parent });
        Ok(())
    }

    /// Entropy is left out once play has started, when it could steer the rolls, and in a branch with the same dice.
    fn stir(&mut self, entropy: Option<&String>) {
        let has_same_dice = self.position.parent.is_some() && self.position.dice.commitment.mode == DiceMode::Seeded;
        if let Some(text) = entropy.filter(|_| !self.position.started && !has_same_dice) {
            self.emit_dice(&DiceEvent::EntropyAdded { text: text.clone() });
        }
    }

    fn start_if_seated(&mut self) -> Result<(), Violation> {
        if self.position.status() != Status::Waiting || !self.position.held_by(&Holder::Vacant).is_empty() {
            return Ok(());
        }
        let has_begun = self.position.begun;
        self.emit(&ServiceEvent::Started {});
        if has_begun { Ok(()) } else { self.run(Step::Begin) }
    }

    fn serve(&mut self, seat: Seat, command: &ServiceCommand) -> Result<(), Violation> {
        let info = self.position.info();
        match command {
            ServiceCommand::Resign {} => {
                require!(
                    info.sides().contains(seat),
                    RESIGN,
                    "Only a side can resign. An umpire can hand a seat over, or send `game.end`."
                );
                let winner = info.sides().without(seat).iter().next();
                self.end(Outcome { winner, reason: format!("{} resigned.", info.seat_name(seat)), scores: Vec::new() });
            }
            ServiceCommand::Undo {} => {
                let nothing = || {
                    UNDO.refuse(format_args!(
                        "There is nothing to take back: a roll, a reveal or another seat's command stands in the way."
                    ))
                };
                self.emit(&ServiceEvent::Undone { seq: self.position.undoable_by(seat).ok_or_else(nothing)? });
            }
            ServiceCommand::Roll { count, sides, purpose } => self.roll_for_the_table(seat, *count, *sides, purpose),
            ServiceCommand::Correct { change, reason, corrects } => {
                require!(
                    corrects.is_none_or(|seq| seq <= self.position.seq),
                    UMPIRE,
                    "`corrects` names an entry that does not exist."
                );
                self.emit(&ServiceEvent::Corrected { reason: reason.clone(), corrects: *corrects });
                self.run(Step::Correction(change))?;
            }
            ServiceCommand::HandOver { seat, to, reason } => {
                let handed = info.seat(seat).filter(|&handed| self.position.seats().contains(handed));
                require!(handed.is_some(), UMPIRE, "This game has no seat `{seat:.64}`.");
                require!((handed, *to) != (Some(Seat::UMPIRE), Handover::Bot), UMPIRE, "A bot cannot be the umpire.");
                self.emit(&ServiceEvent::HandedOver { seat: seat.clone(), to: *to, reason: reason.clone() });
                self.start_if_seated()?;
            }
            ServiceCommand::End { winner, reason } => {
                let side = winner.as_deref().and_then(|id| info.seat(id)).filter(|&seat| info.sides().contains(seat));
                require!(side.is_some() == winner.is_some(), UMPIRE, "The winner is one of the two sides, or nobody.");
                self.end(Outcome {
                    winner: side,
                    reason: format!("The umpire ended the game: {reason}"),
                    scores: Vec::new(),
                });
            }
        }
        Ok(())
    }

    fn roll_for_the_table(&mut self, seat: Seat, count: u32, sides: u32, purpose: &str) {
        let mut faces = vec![0; count as usize];
        self.dice.ready(&self.position.dice);
        let source = self.dice.draw(sides, false, &mut faces);
        let total = faces.iter().map(|&face| face as i32).sum();
        let (purpose, outcome) = (purpose.to_owned(), format!("{total} on {count}d{sides}"));
        self.record(Rolled {
            source,
            sides,
            faces,
            seat: Some(seat),
            rule: &TABLE_ROLL,
            purpose,
            modifiers: Vec::new(),
            total,
            outcome,
        });
    }

    fn run(&mut self, step: Step<'_>) -> Result<(), Violation> {
        self.dice.ready(&self.position.dice);
        for happening in self.position.change_play(|play| play.run(step, self.dice))? {
            match happening {
                Happening::Roll(rolled) => self.record(rolled),
                Happening::Event((event, visibility)) => {
                    self.trace.note(&event, visibility);
                    self.push(event, if let Visibility::Sealed(readers) = visibility { Some(readers) } else { None });
                }
            }
        }
        Ok(())
    }

    fn record(&mut self, rolled: Rolled) {
        let readers = rolled.sealed_for();
        let event = DiceEvent::Rolled(RollRecord {
            roll: self.position.dice.rolls + 1,
            source: rolled.source,
            sides: rolled.sides,
            faces: rolled.faces,
            seat: rolled.seat.map(|seat| self.position.info().seat_id(seat).to_owned()),
            rule: rolled.rule.id.to_owned(),
            purpose: rolled.purpose,
            modifiers: rolled.modifiers,
            total: rolled.total,
            outcome: rolled.outcome,
        });
        self.position.dice.apply(&event);
        self.trace.note_barrier(readers.is_some());
        self.push(to_json(&event), readers);
    }

    fn end(&mut self, outcome: Outcome) {
        self.emit(&ServiceEvent::Ended { result: GameResult::of(self.position.info(), outcome) });
    }

    fn emit(&mut self, event: &ServiceEvent) {
        self.position.apply(event, &mut self.trace);
        self.push(to_json(event), None);
    }

    fn emit_dice(&mut self, event: &DiceEvent) {
        self.position.apply_dice(event, &mut self.trace);
        self.push(to_json(event), None);
    }

    fn push(&mut self, mut event: Value, sealed_for: Option<Seats>) {
        if let Some((fields, readers)) = event.as_object_mut().zip(sealed_for) {
            fields.insert("visible_to".to_owned(), self.position.info().seat_ids(readers).into());
        }
        self.events.push(event);
    }
}
