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
fn the_bot_marches_by_sections() {
    let mut game = opening(0);
    game.send(COLONIAL, commit_all("move"), &[]).send(NATIVE, commit_all("fire"), &[]);
    for _ in 0..4 {
        let (seat, command) = game.choose(true).unwrap();
        assert_eq!(game.play(seat, &command, &[]).happened("moved").len(), 4);
    }
    assert_eq!(game.state.turn, 2);
}
