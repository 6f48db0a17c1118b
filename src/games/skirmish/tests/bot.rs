use super::helpers::*;
use crate::engine::Seats;

fn colonial_wins(bots: Seats, games: u64) -> usize {
    opening(0).wins(COLONIAL, games, bots)
}

#[test]
fn each_bot_beats_random_play_four_times_in_five() {
    assert!(colonial_wins(Seats::only(COLONIAL), 40) >= 32);
    assert!(colonial_wins(Seats::only(NATIVE), 40) <= 8);
}

#[test]
fn between_bots_each_side_wins_a_fair_share() {
    let wins = colonial_wins(Seats::ALL, 60);
    assert!((15..=45).contains(&wins), "{wins} of 60");
}

#[test]
fn between_bots_the_shooting_starts_on_turn_five_or_six() {
    let first_shot = |seed| {
        let mut game = opening(seed);
        loop {
            let (seat, command) = game.choose(true).expect("somebody shoots");
            let turn = game.state.turn;
            if !game.play(seat, &command, &[]).happened("fired").is_empty() {
                return turn;
            }
        }
    };
    let turns: Vec<u8> = (0..40).map(first_shot).collect();
    assert!(turns.iter().all(|turn| (5..=6).contains(turn)), "{turns:?}");
}
