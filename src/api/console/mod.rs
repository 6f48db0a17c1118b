//! The web console: static files that use only the public API.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY},
    web::{self, ServiceConfig},
};

use super::resource::read_only;
use crate::referee::{Error, Result};

/// Nothing inline and nothing from elsewhere. The board's picture needs no exception, being styled by attributes.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}

const FILES: &[(&str, &str)] = files![
    "board/board-view.js",
    "board/bubble.js",
    "board/camera.js",
    "board/gestures.js",
    "board/marks.js",
    "board/picture.js",
    "board/toolbar.js",
    "checking/crypto.js",
    "checking/dice-check.js",
    "checking/ed25519.js",
    "checking/findings.js",
    "checking/guard-check.js",
    "checking/log-check.js",
    "checking/seals.js",
    "checking/seat-check.js",
    "checking/signatures.js",
    "checking/strict-json.js",
    "checking/verifier.js",
    "checking/witness-check.js",
    "disputes/checking-here.js",
    "disputes/record.js",
    "disputes/roll.js",
    "guard/chain.js",
    "guard/checked-log.js",
    "guard/index.js",
    "guard/key-store.js",
    "guard/keys.js",
    "guard/signer.js",
    "guard/web-crypto.js",
    "guard/witness.js",
    "home/alerts.js",
    "home/arriving.js",
    "home/home-page.js",
    "home/my-games.js",
    "home/new-game.js",
    "home/options.js",
    "home/seating.js",
    "home/standing.js",
    "main.js",
    "play/cards.js",
    "play/commit-view.js",
    "play/draft-view.js",
    "play/drafting.js",
    "play/fields.js",
    "play/move-list.js",
    "play/past-moves.js",
    "play/play-panel.js",
    "play/play.js",
    "play/pointing.js",
    "play/stack.js",
    "play/undo.js",
    "play/ways.js",
    "review/branching.js",
    "review/change-roll.js",
    "review/compare.js",
    "review/odds.js",
    "review/review.js",
    "service/addresses.js",
    "service/api.js",
    "service/catalogue.js",
    "service/inbox.js",
    "service/relay.js",
    "service/storage.js",
    "service/types.js",
    "service/witnessing.js",
    "sheets/book.js",
    "sheets/chart-row.js",
    "sheets/rules.js",
    "sheets/sheet.js",
    "story/battle.js",
    "story/card-text.js",
    "story/latest.js",
    "story/replay.js",
    "story/story.js",
    "styles/base.css",
    "styles/board.css",
    "styles/controls.css",
    "styles/dialogs.css",
    "styles/home.css",
    "styles/pieces.css",
    "styles/play.css",
    "styles/print.css",
    "styles/reading.css",
    "styles/story.css",
    "styles/table.css",
    "styles/timeline.css",
    "table/banners.js",
    "table/following.js",
    "table/game-page.js",
    "table/game.js",
    "table/prompt.js",
    "table/sharing.js",
    "table/side-panel.js",
    "table/timeline.js",
    "umpire/battle-sheet.js",
    "umpire/desk.js",
    "umpire/disputes.js",
    "vendor/uqr.js",
    "widgets/controls.js",
    "widgets/dialogs.js",
    "widgets/dom.js",
    "widgets/links.js",
    "widgets/notices.js",
    "widgets/tabs.js",
    "widgets/watched.js",
    "widgets/words.js",
];

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_only("/", web::to(get_page)));
    config.service(read_only("/console/{file:.*}", web::to(get_file)));
}

async fn get_page() -> HttpResponse {
    respond("text/html; charset=utf-8", include_str!("index.html"))
}

async fn get_file(request: HttpRequest) -> Result<HttpResponse> {
    let wanted = request.match_info().get("file");
    let Some(&(name, text)) = FILES.iter().find(|&&(name, _)| Some(name) == wanted) else {
        return Err(Error::NotFound("The console has no such file. It starts at /.".to_owned()));
    };
    Ok(respond(if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" }, text))
}

fn respond(content_type: &'static str, text: &'static str) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((REFERRER_POLICY, "no-referrer"))
        .body(text)
}
