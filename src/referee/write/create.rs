use std::{net::IpAddr, sync::Arc};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    opening::{CompleteSeating, Created, Maker, PlannedDice, PlannedGame, complete_seating},
    retries::request_of,
    signing::check_keys,
};
use crate::{
    dice::Bytes32,
    record::guard::Keys,
    referee::{
        catalogue::{self, Components},
        error::{Error, Result},
        games::{Inbox, Referee, credentials::new_game_id},
        judging::{
            Clock, Opening, SeatKind, Seating,
            stand_ins::{AnyComponents, AnyOptions},
        },
        log::{History, Setup, Sight, stored_ruleset},
    },
    store::{GameRow, Request},
};

/// No token stands behind the key of a request to create a game, so whoever guessed it would get the game's token.
/// The first release ignored the header, so a shorter one is still ignored. This is 128 bits in base 64.
const SHORTEST_KEY: usize = 22;

/// A request for a new game. `ruleset` alone is enough.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = game::NewGame)]
pub struct NewGame {
    /// The ruleset's id.
    ruleset: String,
    /// The revision of the rules; the newest by default. The game and its branches keep it for life.
    revision: Option<u32>,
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
    /// Your name, shown to all.
    #[schema(max_length = 200)]
    name: Option<String>,
    clock: Option<Clock>,
    /// Has every command signed and every die witnessed, so that not even the host can cheat. It needs `keys`, and
    /// cannot have a `seed`, `supplied_dice` or a `clock`.
    guarded: Option<bool>,
    keys: Option<Keys>,
}

impl NewGame {
    fn check_guard(&self) -> Result<bool> {
        let is_guarded = self.guarded == Some(true);
        let unguardable = [
            ("seed", self.seed.is_some()),
            ("supplied_dice", self.supplied_dice == Some(true)),
            ("clock", self.clock.is_some()),
        ];
        if let Some((field, _)) = unguardable.into_iter().find(|&(_, is_asked)| is_guarded && is_asked) {
            let detail = format_args!("A guarded game cannot have `{field}`, which would rest on someone's word.");
            return Err(Error::malformed(format_args!("/{field}"), detail));
        }
        check_keys(self.keys, is_guarded).map(|()| is_guarded)
    }
}

impl Referee {
    pub async fn create(
        self: &Arc<Self>,
        new: NewGame,
        key: Option<&[u8]>,
        inbox: Option<Inbox>,
        sender: IpAddr,
    ) -> Result<Created> {
        let Some(key) = key.filter(|key| key.len() >= SHORTEST_KEY) else {
            return self.create_for(new, Maker::new(inbox)?, sender).await;
        };
        let request = request_of(Bytes32::ZERO, key, &new);
        let unguessable = self.minting_key.hmac(&[b"creation ", key].concat());
        let maker = || Maker { inbox: inbox.clone(), request: Some(request), unguessable };
        if let Some(first) = self.created_before(request, maker()).await? {
            return Ok(first);
        }
        match self.create_for(new, maker(), sender).await {
            // A retry may have got there first, and the database holds a key only once.
            Err(failure @ Error::Unavailable(_)) => self.created_before(request, maker()).await?.ok_or(failure),
            created => created,
        }
    }

    async fn create_for(self: &Arc<Self>, new: NewGame, maker: Maker, sender: IpAddr) -> Result<Created> {
        let referee = Arc::clone(self);
        let planned = self.makers.run(move || referee.plan_game(new)).await?;
        self.open_game(planned, maker, sender).await
    }

    /// The first answer, if this is a retry.
    async fn created_before(self: &Arc<Self>, request: Request, maker: Maker) -> Result<Option<Created>> {
        self.read_on(&self.makers, move |referee, reader| {
            let Some((id, first)) = reader.creation(request.key)? else { return Ok(None) };
            if first != request {
                return Err(Error::KeyReused);
            }
            let row = reader.game(&id)?.ok_or_else(Error::no_such_game)?.row;
            let history = History::open(reader, stored_ruleset(reader, &row)?, row.number, Sight::SPECTATOR)?;
            Ok(Some(maker.welcome(&row, &referee.rebuilder.position_at(&history, 1)?).0))
        })
        .await
    }

    pub(super) fn plan_game(&self, request: NewGame) -> Result<PlannedGame> {
        let guarded = request.check_guard()?;
        let revisions = catalogue::find(&request.ruleset).map_err(|unknown| Error::malformed("/ruleset", unknown))?;
        let ruleset = revisions.choose(request.revision).map_err(|unknown| Error::malformed("/revision", unknown))?;
        let info = ruleset.info();
        let options = ruleset.read_options(request.options.unwrap_or_else(|| json!({})));
        let options = options.map_err(|problems| Error::within("/options", problems))?;
        let CompleteSeating { seating, seats } = complete_seating(info, request.seats, info.sides())?;
        let load = |document| {
            ruleset.load(document, &options, seats).map_err(|problems| Error::within("/components", problems))
        };

        let (scenario, components, before) = match (request.components, request.scenario) {
            (Some(_), Some(_)) => {
                return Err(Error::malformed("/components", "Give `scenario` or `components`, not both."));
            }
            (Some(mut document), None) => {
                let as_sent = document.clone();
                if !ruleset.shapes().components.tidy(&mut document).is_empty() {
                    // Tidying mends what it reports, so only the document as it was sent gives every problem.
                    load(as_sent)?;
                }
                let components = Components::new(&document);
                let setup = Setup { ruleset, components: components.hash, options: &options, seats };
                (None, components, self.rebuilder.set_up(&setup, || load(document))?)
            }
            (None, scenario) => {
                let built_in = catalogue::scenario(ruleset, scenario.as_deref());
                let built_in = built_in.map_err(|unknown| Error::malformed("/scenario", unknown))?;
                let components = built_in.components;
                let setup = Setup { ruleset, components: components.hash, options: &options, seats };
                let before = self.rebuilder.set_up(&setup, || load(components.document()))?;
                (Some(built_in.id.to_owned()), components, before)
            }
        };
        let dice = match &request.seed {
            Some(seed) => PlannedDice::seeded(info, seed),
            None => PlannedDice::sealed(info)?,
        };
        let row = GameRow {
            number: self.store.next_game_number(),
            id: new_game_id()?,
            ruleset: request.ruleset,
            title: request.title,
            components: components.hash,
            secret: dice.secret,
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
            name: request.name,
            entropy: request.entropy,
            clock: request.clock,
            guarded,
            keys: request.keys,
        };
        let supplied_dice = request.supplied_dice.unwrap_or(false);
        Ok(PlannedGame { row, components: Some(components.text), before, opening, dice, supplied_dice })
    }
}
