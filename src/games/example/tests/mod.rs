mod helpers;
mod whole_games;

mod ambush;
mod correction;
mod riding;
mod scenario;
