//! Serves the pages that are built into the binary: the console, and the API reference.

use actix_web::{
    HttpRequest, HttpResponse,
    body::MessageBody,
    http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY},
};

/// Nothing inline and nothing from elsewhere. A board needs no exception: it is styled by attributes, or is shown as a
/// `data:` image, in which no script can run.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Scripts and style sheets, by name.
pub type Files = &'static [(&'static str, &'static str)];

/// Takes them from beside the source file that names them.
macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}
pub(super) use files;

pub fn page(html: impl MessageBody + 'static) -> HttpResponse {
    respond("text/html; charset=utf-8", html)
}

/// The one that the route's `{file}` names.
pub fn file(files: Files, request: &HttpRequest) -> Option<HttpResponse> {
    let &(name, text) = files.iter().find(|&&(name, _)| Some(name) == request.match_info().get("file"))?;
    Some(respond(
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" },
        text,
    ))
}

fn respond(content_type: &'static str, text: impl MessageBody + 'static) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((REFERRER_POLICY, "no-referrer"))
        .body(text)
}
