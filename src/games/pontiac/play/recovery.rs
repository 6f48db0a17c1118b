//! Half of the British casualties come back after a battle (`pontiac.recovery`).

use crate::{
    engine::{Id, Resolution, Roll, text},
    games::pontiac::{
        model::{Event, Loss},
        rulebook::RECOVERY,
        scenario::{Force, Pontiac, Side},
    },
};

/// An even chance, so that the share is a half however small the battles are.
const FACE_FOR_THE_ODD_MAN: i32 = 4;

impl Pontiac {
    pub(super) fn resolve_recoveries(&self, losses: &[Loss], cx: &mut Resolution<Self>) {
        let rounded_up = if self.revision.pools_casualties() { self.roll_for_odd_men(losses, cx) } else { Force::NONE };
        for &Loss { unit, casualties, officer: officer_fell } in losses.iter().filter(|loss| loss.casualties > 0) {
            let recovered = casualties / 2 + u8::from(rounded_up.contains(self.army.units.known(unit)));
            let officer_lost = officer_fell && !self.roll_for_officer(unit, casualties, recovered, cx);
            cx.emit(Event::CasualtiesTaken { unit, casualties, recovered, officer_lost });
        }
    }

    /// Of the units with an odd number down, the half that get their odd man back: those with the fewest standing.
    fn roll_for_odd_men(&self, losses: &[Loss], cx: &mut Resolution<Self>) -> Force {
        let standing = |loss: &Loss| {
            let unit = self.army.units.known(loss.unit);
            (cx.state().units[unit].figures.saturating_sub(loss.casualties), unit)
        };
        let mut odd = Vec::from_iter(losses.iter().filter(|loss| loss.casualties % 2 == 1).map(standing));
        odd.sort_unstable();
        let is_last_man_back = odd.len() % 2 == 1 && {
            let purpose = text!("The odd British casualty recovers, on {FACE_FOR_THE_ODD_MAN} or more");
            let roll = Roll::new(&RECOVERY, 1, 6, purpose).by(Side::British.seat());
            cx.passes(roll, FACE_FOR_THE_ODD_MAN.., "he returns", "he is lost")
        };
        odd.iter().take(odd.len() / 2 + usize::from(is_last_man_back)).map(|&(_, unit)| unit).collect()
    }

    /// He is as likely as any other casualty to be among the recovered.
    fn roll_for_officer(&self, unit: Id, casualties: u8, recovered: u8, cx: &mut Resolution<Self>) -> bool {
        if recovered == 0 || recovered == casualties {
            return recovered > 0;
        }
        let name = self.army.name(self.army.units.known(unit));
        let purpose = text!("The officer of {name} recovers, on {recovered} or less");
        let roll = Roll::among(&RECOVERY, casualties.into(), purpose).by(Side::British.seat());
        cx.passes(roll, ..=i32::from(recovered), "he returns", "he is lost")
    }
}
