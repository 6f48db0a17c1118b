use utoipa::ToSchema;

use crate::{
    dice::Bytes32,
    record::Receipt,
    referee::judging::stand_ins::{AnyComponents, AnyEntry},
};

/// A whole game in one file, with the entries as the caller may see them.
#[derive(ToSchema)]
#[schema(as = record::Export)]
#[expect(dead_code, reason = "the schema of `record::Export`, which may not know the games' types")]
pub struct ExportDocument {
    /// `orderly/1`, or `orderly/2` for a guarded game and its branches.
    #[schema(pattern = "^orderly/[12]$")]
    format: String,
    /// The game's id where it was played.
    game: String,
    public_key: Bytes32,
    components: AnyComponents,
    /// The whole log.
    entries: Vec<AnyEntry>,
    receipt: Receipt,
    /// The secrets of the finished games that a branch inherits from, to check their hidden rolls.
    #[schema(required = false)]
    secrets: Vec<Bytes32>,
}
