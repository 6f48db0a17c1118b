use borsh::{BorshDeserialize, BorshSerialize};

use crate::games::example::scenario::{Place, Places};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub courier: Place,
    pub days_left: u8,
    pub is_caught: bool,
    pub ambush: Ambush,
    /// Where everyone has seen that the hunters are not.
    pub found_empty: Places,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Ambush {
    NotLaid,
    /// The game's one secret.
    Hidden(Place),
    Sprung(Place),
}
