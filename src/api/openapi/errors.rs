//! The error responses that operations refer to.

use crate::{engine::common, referee::Error};

pub struct ErrorResponse {
    pub status: &'static str,
    pub name: &'static str,
    pub description: &'static str,
    /// A real error of that kind.
    pub example: Error,
}

pub fn error_responses() -> [ErrorResponse; 11] {
    let no_undo = common::UNDO.refuse(format_args!("There is nothing to take back."));
    [
        ErrorResponse {
            status: "400",
            name: "Malformed",
            description: "`malformed`: not JSON, the wrong shape, or an unknown field or type.",
            example: Error::malformed("/sead", "There is no field `sead` here. Did you mean `seat`?"),
        },
        ErrorResponse {
            status: "401",
            name: "Unauthorized",
            description: "`unauthorized`: a missing or bad token or key.",
            example: Error::Unauthorized("Send the token as `Authorization: Bearer …`."),
        },
        ErrorResponse {
            status: "403",
            name: "Forbidden",
            description: "`forbidden`: a seat or act that is not yours, or a used invitation.",
            example: Error::Forbidden("That invitation has been used. Ask the game's maker or umpire.".to_owned()),
        },
        ErrorResponse {
            status: "404",
            name: "NotFound",
            description: "`not_found`: no such game, entry, roll or ruleset.",
            example: Error::NotFound("There is no entry 9. This game has entries 1 to 4.".to_owned()),
        },
        ErrorResponse {
            status: "408",
            name: "TooSlow",
            description: "`too_slow`: the body did not arrive in time.",
            example: Error::TooSlow,
        },
        ErrorResponse {
            status: "409",
            name: "Stale",
            description: "`stale`: the game has moved on from `expected_seq`.",
            example: Error::Stale { seq: 12 },
        },
        ErrorResponse {
            status: "413",
            name: "TooLarge",
            description: "`too_large`: past a limit that `/v1/server` states.",
            example: Error::too_large("/title", "Expected 0 to 200 characters, but found 201."),
        },
        ErrorResponse {
            status: "422",
            name: "Refused",
            description: "`rule_violation`: the rule in `rule` refuses it. Or `idempotency_key_reused`.",
            example: no_undo.into(),
        },
        ErrorResponse {
            status: "429",
            name: "RateLimited",
            description: "`rate_limited`: wait for `Retry-After` seconds.",
            example: Error::Busy("Too much of this work is waiting. Try again in a few seconds."),
        },
        ErrorResponse {
            status: "500",
            name: "Internal",
            description: "`internal`: a fault of ours. Nothing was appended.",
            example: Error::Failed,
        },
        ErrorResponse {
            status: "503",
            name: "Unavailable",
            description: "`unavailable`: storage is full or failing, or this game's record is damaged. `detail` says if a write may have been stored.",
            example: Error::Damaged("entry 7 is missing.".to_owned()),
        },
    ]
}
