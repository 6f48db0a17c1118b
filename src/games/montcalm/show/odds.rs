//! How a battle is likely to go: each side's fire, and the chance of winning if it is fought out.

use super::phrases::itemised;
use crate::{
    engine::{
        Likelihood,
        wording::{counted_as, listed},
    },
    games::montcalm::{
        model::{Battle, State, Task},
        play::Shot,
        scenario::{D10, Montcalm, Side},
    },
};

/// Chances are whole numbers of parts in this, so that the product of two fits a `u64`.
const CERTAIN: u64 = 1 << 30;

/// The chance of each number of hits, from none up.
type Spread = Vec<u64>;

impl Montcalm {
    /// That the attacker is left standing and the defender is not, if neither retreats.
    ///
    /// Hits fall in a fixed order, so a side's fire depends only on how many it has taken.
    pub fn chance_to_win(&self, state: &State, battle: Battle) -> Likelihood {
        let sides = [state.side, state.side.enemy()];
        let [attack, defence] = sides.map(|side| self.fire_by_hits_taken(state, battle, side));
        if attack.is_empty() || defence.is_empty() {
            return Likelihood::new((!attack.is_empty()).into(), 1);
        }

        // By the hits on the attacker, and then on the defender. The last of each is the end of that side.
        let mut wins = vec![vec![0; defence.len() + 1]; attack.len() + 1];
        for (taken, ours) in attack.iter().enumerate().rev() {
            wins[taken][defence.len()] = CERTAIN;
            for (dealt, theirs) in defence.iter().enumerate().rev() {
                // A round in which all miss is fought again.
                let someone_hits = CERTAIN - ours[0] * theirs[0] / CERTAIN;
                wins[taken][dealt] = after_round(&wins[taken..], dealt, ours, theirs) * CERTAIN / someone_hits;
            }
        }
        // The next round may be a surprise.
        let [ours, theirs] = sides.map(|side| spread(&self.next_shots(state, battle, side)));
        Likelihood::new(after_round(&wins, 0, &ours, &theirs).clamp(1, CERTAIN - 1), CERTAIN)
    }

    /// A side's fire in an ordinary round, now and after each further hit, for as long as it can fight.
    fn fire_by_hits_taken(&self, state: &State, battle: Battle, side: Side) -> Vec<Spread> {
        let mut spreads = Vec::new();
        let mut later = state.clone();
        later.task = Task::Battle(Battle { rounds: 1, ..battle });
        self.forecast(&later, |cx| {
            loop {
                let (state, battle) = (cx.state(), cx.state().battle());
                let shots = self.next_shots(state, battle, side);
                if shots.is_empty() || battle.is_at_walls && self.is_war_party(state.fighting(battle, side)) {
                    return;
                }
                spreads.push(spread(&shots));
                self.resolve_hits(side, 1, cx);
            }
        });
        spreads
    }

    /// "The French roll 2 dice hitting on 6 or less (+1 woods), for 1.2 hits on average."
    pub fn fire_sentence(&self, state: &State, battle: Battle, side: Side) -> String {
        let shots = self.next_shots(state, battle, side);
        if shots.is_empty() {
            return format!("The {} are surprised, and do not fire in the first round.", side.name());
        }
        let terms = Vec::from_iter(
            shots
                .iter()
                .map(|shot| (shot.highest_hit(), itemised(shot.bonuses.map(|bonus| (bonus.amount, bonus.reason))))),
        );
        let dice = terms.chunk_by(PartialEq::eq).map(|alike| {
            let (highest, bonuses) = &alike[0];
            format!("{} hitting on {highest} or less{bonuses}", counted_as(alike.len(), "die", "dice"))
        });
        let faces: u32 = terms.iter().map(|(highest, _)| highest).sum();
        let fires_twice = shots.windows(2).any(|pair| pair[0].unit == pair[1].unit);
        let twice = if fires_twice { ", with their woodsmen firing twice" } else { "" };
        format!(
            "The {} roll {}{twice}, for {}.{} hits on average.",
            side.name(),
            listed(dice),
            faces / D10,
            faces % D10
        )
    }
}

fn spread(shots: &[Shot]) -> Spread {
    let mut chances = vec![CERTAIN];
    for shot in shots {
        let (hits, faces) = (u64::from(shot.highest_hit()), u64::from(D10));
        let (after_a_miss, after_a_hit) = (chances.iter().chain([&0]), [&0].into_iter().chain(&chances));
        chances =
            after_a_miss.zip(after_a_hit).map(|(same, fewer)| (same * (faces - hits) + fewer * hits) / faces).collect();
    }
    chances
}

/// The chance of winning, over all that one round can bring. `wins` starts at the attacker's present row.
fn after_round(wins: &[Vec<u64>], dealt: usize, ours: &Spread, theirs: &Spread) -> u64 {
    let in_row = |row: &Vec<u64>| {
        let outcomes = ours.iter().enumerate().map(|(hits, chance)| chance * row[(dealt + hits).min(row.len() - 1)]);
        outcomes.sum::<u64>() / CERTAIN
    };
    // More hits than there are rows leave the attacker no chance.
    theirs.iter().zip(wins).map(|(chance, row)| chance * in_row(row)).sum::<u64>() / CERTAIN
}
