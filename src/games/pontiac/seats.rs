//! The two sides, and a subordinate seat for each regiment.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::{Seat, SeatInfo};

pub const BRITISH: Seat = Seat(0);
pub const NATIVE: Seat = Seat(1);

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = pontiac::Side)]
pub enum Side {
    British,
    Native,
}

macro_rules! roles {
    ($($variant:ident $id:tt $name:literal $serves:expr;)*) => {
        /// A seat: a side, or the commander of the regiment with the same id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[schema(as = pontiac::Role)]
        pub enum Role {
            $(#[serde(rename = $id)] $variant,)*
        }

        const ROLES: &[Role] = &[$(Role::$variant),*];
        pub const ALL: &[SeatInfo] = &[$(SeatInfo { id: $id, name: $name, serves: $serves }),*];
    };
}

roles! {
    British "british" "British command" None;
    Native "native" "Native nations" None;
    Eightieth "80th" "80th Foot" Some(BRITISH);
    FiftyFifth "55th" "55th Foot" Some(BRITISH);
    FirstSixtieth "1_60th" "1/60th Foot" Some(BRITISH);
    SecondSixtieth "2_60th" "2/60th Foot" Some(BRITISH);
    FortySecond "42nd" "42nd Foot" Some(BRITISH);
    SeventySeventh "77th" "77th Foot" Some(BRITISH);
    Thirtieth "30th" "30th Foot" Some(BRITISH);
    Seventeenth "17th" "17th Foot" Some(BRITISH);
    Rangers "rangers" "Queen's Rangers" Some(BRITISH);
}

impl Role {
    pub fn of(seat: Seat) -> Self {
        ROLES.get(usize::from(seat.0)).copied().unwrap_or(Self::British)
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub fn id(self) -> &'static str {
        ALL[self as usize].id
    }

    pub fn name(self) -> &'static str {
        ALL[self as usize].name
    }
}
