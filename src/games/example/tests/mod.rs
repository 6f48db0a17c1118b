mod helpers;
mod whole_games;

mod ambush;
mod correction;
mod revisions;
mod riding;
mod scenario;
