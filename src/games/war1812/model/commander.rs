//! Commanders and their posts.

use borsh::{BorshDeserialize, BorshSerialize};

use super::terms::{CommanderNo, ForceNo};
use crate::games::war1812::scenario::{Day, Historical, Service, Side, Waters};

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub struct Commander {
    pub number: CommanderNo,
    pub side: Side,
    pub service: Service,
    pub rank: u8,
    pub initiative: u8,
    pub year_appointed: u16,
    /// Whether he has had his upgrade roll.
    pub has_rolled: bool,
    pub historical: Option<Historical>,
    pub post: Post,
    /// While he travels to his post.
    pub arrives: Option<Day>,
    pub is_lost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Post {
    /// He is lost, or his force is gone.
    None,
    Force(ForceNo),
    Waters(Waters),
}

impl Commander {
    pub fn is_travelling(&self) -> bool {
        self.arrives.is_some()
    }

    pub fn is_with(&self, force: ForceNo) -> bool {
        self.post == Post::Force(force) && !self.is_travelling()
    }

    pub(super) fn leave_post(&mut self) {
        self.post = Post::None;
        self.arrives = None;
    }
}

impl Post {
    pub fn force(self) -> Option<ForceNo> {
        if let Self::Force(force) = self { Some(force) } else { None }
    }

    pub fn waters(self) -> Option<Waters> {
        if let Self::Waters(waters) = self { Some(waters) } else { None }
    }
}
