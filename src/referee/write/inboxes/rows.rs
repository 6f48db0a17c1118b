//! What a commit does to the inboxes that its game is in. It is stored in the same transaction.

use serde::Serialize;

use crate::{
    dice::Bytes32,
    engine::Seats,
    referee::{
        games::{LatestCommit, millis_of},
        judging::{Position, timestamp},
        read::{Departure, InboxRow},
    },
    store::{GameRow, Listing, ListingWrite, NewNotice},
};

/// A webhook's body.
#[derive(Serialize)]
struct Message<'a> {
    r#type: &'static str,
    timestamp: String,
    data: &'a InboxRow,
}

/// The rows that differ from `before`. It drops from `after` each token that has gone, and each listing left with none.
pub fn refresh(game: &GameRow, before: Option<&LatestCommit>, after: &mut LatestCommit) -> Vec<ListingWrite> {
    if after.listings.is_empty() {
        return Vec::new();
    }
    let mut listings = after.listings.to_vec();
    for listing in &mut listings {
        listing.tokens.retain(|&hash| after.token_with_hash(hash).is_some());
    }
    let is_unchanged = |listing: &Listing| {
        before.is_some_and(|before| before.head.seq == after.head.seq && before.listings.contains(listing))
    };
    let writes = listings.iter().filter(|listing| !is_unchanged(listing)).filter_map(|listing| {
        if listing.tokens.is_empty() { Some(departure(game, listing.inbox)) } else { row(game, listing, before, after) }
    });
    let writes = writes.collect();
    after.listings = listings.into_iter().filter(|listing| !listing.tokens.is_empty()).collect();
    writes
}

pub fn departure(game: &GameRow, inbox: Bytes32) -> ListingWrite {
    let (listing, summary) = (Listing { inbox, tokens: Vec::new(), label: None }, json_of(&Departure::of(game)));
    ListingWrite { game: game.id.clone(), listing, your_move: false, summary, notices: Vec::new() }
}

/// `None` for a damaged game, which keeps its last row.
fn row(game: &GameRow, listing: &Listing, before: Option<&LatestCommit>, after: &LatestCommit) -> Option<ListingWrite> {
    let (position, seats) = (after.position.as_ref().ok()?, after.seats_of(listing));
    let row = InboxRow::of(game, position, seats, listing.label.clone());
    let earlier = before.and_then(|before| {
        let listed = before.listings.iter().find(|old| old.inbox == listing.inbox);
        // A seat that moves on after its own witnessed roll has not been given a new turn.
        let position = before.position.as_ref().ok()?.without_request();
        Some(Demands::of(&position, listed.map_or(Seats::NONE, |old| before.seats_of(old))))
    });
    let is_an_entry = before.is_none_or(|before| before.head.seq < after.head.seq);
    let notice = |kind: &'static str| {
        let id = Bytes32::sha256(&[&listing.inbox.0, &position.hash.0, kind.as_bytes()]);
        let body = json_of(&Message { r#type: kind, timestamp: timestamp(position.time), data: &row });
        NewNotice { id: format!("msg_{}", hex::encode(&id.0[..16])), body, made: millis_of(position.time) }
    };
    let notices = news(earlier.unwrap_or_default(), position, seats).filter(|_| is_an_entry).map(notice).collect();
    let (game, listing) = (game.id.clone(), listing.clone());
    Some(ListingWrite { game, listing, your_move: row.your_move, summary: json_of(&row), notices })
}

/// What a position asks of some seats.
#[derive(Default)]
struct Demands {
    moves: Seats,
    /// The entry of a proposal that awaits their answer.
    answer: Option<u64>,
}

impl Demands {
    fn of(position: &Position, seats: Seats) -> Self {
        // A seat whose standing order answers for it need not be woken.
        let awaited = position.waiting().intersection(seats).iter();
        let moves = awaited.filter(|&seat| position.standing_order(seat).is_none()).collect();
        let is_asked = !position.unanswered().intersection(seats).is_empty();
        Self { moves, answer: position.proposal.as_ref().filter(|_| is_asked).map(|open| open.seq) }
    }
}

/// The types of the notices that an entry calls for.
fn news(before: Demands, after: &Position, seats: Seats) -> impl Iterator<Item = &'static str> {
    let now = Demands::of(after, seats);
    let known = if after.last_taken_back == after.seq { Seats::NONE } else { before.moves };
    let kinds = [
        ("game.your_move", !known.includes(now.moves)),
        ("game.proposal", now.answer.is_some() && now.answer != before.answer),
        ("game.finished", after.result.is_some()),
    ];
    kinds.into_iter().filter_map(|(kind, is_news)| is_news.then_some(kind))
}

fn json_of(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a row is plain JSON")
}
