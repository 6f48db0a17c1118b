//! Stand-ins for JSON whose shape depends on the ruleset. The check of a request's shape lets any
//! object pass for one, and the OpenAPI document replaces each with the union of every game's type.

use utoipa::ToSchema;

macro_rules! stand_ins {
    ($($(#[$doc:meta])* $name:ident as $($schema:ident)::+;)*) => {
        $($(#[$doc])*
        #[derive(ToSchema)]
        #[schema(as = $($schema)::+, value_type = Object)]
        pub struct $name(());)*
    };
}

stand_ins! {
    /// A change that an umpire can make to a position.
    AnyCorrection as game::Correction;
    /// A ruleset's options, with every one filled in.
    AnyOptionsInForce as game::OptionsInForce;
    /// Something that a seat can send.
    AnyCommand as game::Command;
    /// A command as the log has it.
    AnyLoggedCommand as record::Command;
    /// A roll, or its closed form.
    AnyRoll as record::Roll;
    /// A position, as the caller may see it.
    AnyState as game::State;
    /// A ruleset's options. Each has a default.
    AnyOptions as game::Options;
    /// A scenario document: map, units, cards, tables and set-up.
    AnyComponents as game::Components;
    /// One accepted command and all that came of it, as the caller may see it.
    AnyEntry as record::Entry;
}
