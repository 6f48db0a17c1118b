use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{Birth, new_game_id};
use crate::{
    dice::{Bytes32, Secret},
    engine::{Info, Seats, shape::escape},
    record::DiceMode,
    referee::{
        Error, Referee, Result,
        catalogue::{self, Components},
        documents::{AnyComponents, AnyOptions},
        judging::{Opening, Position, SeatKind, Seating, seats_of},
        reading::Summary,
    },
    store::GameRow,
};

/// A request for a new game. `ruleset` alone is enough.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::NewGame)]
pub struct NewGame {
    /// The ruleset's id.
    ruleset: String,
    /// A built-in scenario's id. The first is the default.
    scenario: Option<String>,
    #[schema(value_type = Option<AnyComponents>)]
    components: Option<Value>,
    #[schema(value_type = Option<AnyOptions>)]
    options: Option<Value>,
    /// Who takes each seat; `me` by default. An optional seat, such as `umpire`, exists only if named.
    #[schema(value_type = Option<BTreeMap<String, SeatKind>>)]
    seats: Option<Seating>,
    /// Makes the dice repeatable, and so predictable. The game is marked `seeded` for ever.
    #[schema(max_length = 200)]
    seed: Option<String>,
    /// Any text, stirred into the dice.
    #[schema(max_length = 200)]
    entropy: Option<String>,
    /// Lets commands bring their own `faces`.
    supplied_dice: Option<bool>,
    /// A title, shown to all.
    #[schema(max_length = 200)]
    title: Option<String>,
}

/// A new game or branch. Its token and invitations are shown only this once.
#[derive(Serialize, ToSchema)]
#[schema(as = game::Created)]
pub struct Created {
    #[serde(flatten)]
    pub summary: Summary,
    /// Holds every seat marked `me`.
    pub token: String,
    /// A code for each seat marked `invite`.
    pub invitations: BTreeMap<&'static str, String>,
}

impl Referee {
    pub async fn create(self: &Arc<Self>, request: NewGame) -> Result<Created> {
        let referee = Arc::clone(self);
        let birth = self.readers.run(move || referee.plan(request)).await?;
        self.open_game(birth).await
    }

    fn plan(&self, request: NewGame) -> Result<Birth> {
        let ruleset = catalogue::ruleset(&request.ruleset).map_err(|unknown| Error::malformed("/ruleset", unknown))?;
        let info = ruleset.info();
        let options = ruleset.read_options(request.options.unwrap_or_else(|| json!({})));
        let options = options.map_err(|problems| Error::within("/options", problems))?;
        let (seating, seats) = complete_seating(info, request.seats, info.sides())?;
        let load = |document| {
            ruleset.load(document, &options, seats).map_err(|problems| Error::within("/components", problems))
        };

        let (scenario, components, before) = match (request.components, request.scenario) {
            (Some(_), Some(_)) => {
                return Err(Error::malformed("/components", "Give `scenario` or `components`, not both."));
            }
            (Some(mut document), None) => {
                let play = load(document.clone())?;
                ruleset.shapes().components.tidy(&mut document);
                (None, Components::new(&document), Position::before_creation(ruleset, play))
            }
            (None, scenario) => {
                let built_in = catalogue::scenario(ruleset, scenario.as_deref());
                let (id, components) = built_in.map_err(|unknown| Error::malformed("/scenario", unknown))?;
                let key = (ruleset, components.hash, &options, seats);
                let before =
                    self.rebuilder.setup(key, || load(serde_json::from_str(&components.text).unwrap_or_default()))?;
                (Some(id.to_owned()), components, before)
            }
        };
        let (mode, secret) = match &request.seed {
            Some(seed) => (DiceMode::Seeded, Secret::from_seed(seed)),
            None => (DiceMode::Sealed, Secret(Bytes32::random()?)),
        };
        let row = GameRow {
            number: self.store.next_game_number(),
            id: new_game_id()?,
            ruleset: request.ruleset,
            title: request.title,
            components: components.hash,
            secret,
            imported: None,
            fork: None,
        };
        let opening = Opening::Create {
            id: row.id.clone(),
            ruleset: row.ruleset.clone(),
            scenario,
            options,
            seats: seating,
            components_hash: components.hash,
            title: row.title.clone(),
            entropy: request.entropy,
        };
        let supplied_dice = request.supplied_dice.unwrap_or_default();
        Ok(Birth {
            row,
            ruleset,
            components: Some(components.text),
            before,
            opening,
            mode,
            links: info.links,
            mix: Bytes32::ZERO,
            supplied_dice,
        })
    }
}

/// Checks the seats that a request names, and gives the caller each `needed` one that it does not.
pub fn complete_seating(info: &Info, named: Option<Seating>, needed: Seats) -> Result<(Seating, Seats)> {
    let mut seating = named.unwrap_or_default();
    for (id, &kind) in &seating {
        let pointer = format!("/seats/{:.64}", escape(id));
        seats_of(info, [id]).map_err(|unknown| Error::malformed(&pointer, unknown))?;
        if id == "umpire" && kind == SeatKind::Bot {
            return Err(Error::malformed(pointer, "A bot cannot be the umpire. Use `me` or `invite`."));
        }
    }
    for id in info.seat_ids(needed) {
        seating.entry(id.to_owned()).or_insert(SeatKind::Me);
    }
    let seats = seats_of(info, seating.keys()).unwrap_or_default();
    Ok((seating, seats))
}
