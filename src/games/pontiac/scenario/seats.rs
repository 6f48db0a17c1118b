//! The seats: one for each side, and a subordinate one for each regiment.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Seat, SeatInfo};

/// Declares `Role` and `SEATS` from one list, so that they cannot disagree.
macro_rules! roles {
    ($($variant:ident $id:tt $name:literal $serves:expr;)*) => {
        /// A seat: a side, or the commander of the regiment with the same id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[derive(borsh::BorshSerialize, borsh::BorshDeserialize)]
        #[schema(as = pontiac::Role)]
        pub enum Role {
            $(#[serde(rename = $id)] $variant,)*
        }

        pub(super) const ROLES: &[Role] = &[$(Role::$variant),*];
        pub const SEATS: &[SeatInfo] = &[$(SeatInfo { id: $id, name: $name, serves: $serves }),*];
    };
}

const SERVES_THE_BRITISH: Option<Seat> = Some(Role::British.seat());

roles! {
    British "british" "British command" None;
    Native "native" "Native nations" None;
    Eightieth "80th" "80th Foot" SERVES_THE_BRITISH;
    FiftyFifth "55th" "55th Foot" SERVES_THE_BRITISH;
    FirstSixtieth "1_60th" "1/60th Foot" SERVES_THE_BRITISH;
    SecondSixtieth "2_60th" "2/60th Foot" SERVES_THE_BRITISH;
    FortySecond "42nd" "42nd Foot" SERVES_THE_BRITISH;
    SeventySeventh "77th" "77th Foot" SERVES_THE_BRITISH;
    Thirtieth "30th" "30th Foot" SERVES_THE_BRITISH;
    Seventeenth "17th" "17th Foot" SERVES_THE_BRITISH;
    Rangers "rangers" "Queen's Rangers" SERVES_THE_BRITISH;
}

impl Role {
    pub const fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn id(self) -> &'static str {
        SEATS[self as usize].id
    }

    pub fn name(self) -> &'static str {
        SEATS[self as usize].name
    }
}

impl From<Seat> for Role {
    fn from(seat: Seat) -> Self {
        *ROLES.get(usize::from(seat.0)).expect("the umpire is never awaited")
    }
}
