use super::dice::Dice;
use crate::{
    dice::{Bytes32, Secret, Source, Stream},
    engine::{Chance, Violation, common, require},
    record::DiceState,
};

/// A game's own dice, after any faces that came with the command.
pub struct LiveDice<'a> {
    secret: Secret,
    link_at: &'a dyn Fn(u32) -> Bytes32,
    state: DiceState,
    open: Option<OpenDice>,
    supplied: &'a [u32],
    fault: Option<Violation>,
}

/// All of an entry's open dice come from one link.
struct OpenDice {
    link: Bytes32,
    stream: Stream,
}

impl<'a> LiveDice<'a> {
    pub fn new(secret: Secret, link_at: &'a dyn Fn(u32) -> Bytes32, supplied: &'a [u32]) -> Self {
        Self { secret, link_at, state: DiceState::default(), open: None, supplied, fault: None }
    }

    /// Dice that tell nothing about the game's, for trying a command on a copy.
    pub fn throwaway(supplied: &'a [u32]) -> Self {
        Self::new(Secret(Bytes32::ZERO), &|_| Bytes32::ZERO, supplied)
    }

    /// Whether the supplied faces fitted the rolls exactly.
    pub fn check_faces(self) -> Result<(), Violation> {
        self.fault.map_or(Ok(()), Err)?;
        let left = self.supplied.len();
        require!(
            left == 0,
            common::SUPPLIED_DICE,
            "The command does not roll that many open dice: {left} left over in `faces`."
        );
        Ok(())
    }

    fn take_supplied(&mut self, sides: u32, faces: &mut [u32]) -> Result<(), Violation> {
        let (count, given) = (faces.len(), std::mem::take(&mut self.supplied));
        require!(
            given.len() >= count,
            common::SUPPLIED_DICE,
            "`faces` ends in the middle of a roll of {count}d{sides}."
        );
        let (these, rest) = given.split_at(count);
        let fit = these.iter().all(|face| (1..=sides).contains(face));
        require!(fit, common::SUPPLIED_DICE, "{these:?} cannot be rolled on {count}d{sides}.");
        faces.copy_from_slice(these);
        self.supplied = rest;
        Ok(())
    }
}

impl Chance for LiveDice<'_> {
    fn draw(&mut self, sides: u32, hidden: bool, faces: &mut [u32]) -> Source {
        self.state.rolls += 1;
        if hidden {
            let key = self.secret.hidden_key(self.state.rolls);
            return Stream::new(key, self.state.mix).draw(sides, true, faces);
        }
        if !self.supplied.is_empty() {
            match self.take_supplied(sides, faces) {
                Ok(()) => return Source::Supplied,
                // Resolving cannot fail, so it runs on, and the result is thrown away.
                Err(fault) => self.fault = Some(fault),
            }
        }
        let OpenDice { stream, .. } = self.open.get_or_insert_with(|| {
            let link = (self.link_at)(self.state.links_used + 1);
            OpenDice { link, stream: Stream::new(link, self.state.mix) }
        });
        stream.draw(sides, false, faces)
    }
}

impl Dice for LiveDice<'_> {
    fn ready(&mut self, state: &DiceState) {
        self.state = *state;
    }

    fn link(&self) -> Option<Bytes32> {
        self.open.as_ref().map(|open| open.link)
    }
}
