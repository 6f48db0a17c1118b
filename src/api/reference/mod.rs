//! The API reference at `/docs`: static files that draw `/openapi.json` and run its examples.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY},
    web::{self, ServiceConfig},
};

use super::resource::read_only;
use crate::referee::{Error, Result};

/// Nothing inline and nothing from elsewhere. A board is shown as a `data:` image, in which no script can run.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PAGE: &str = include_str!("index.html");
const HTML: &str = "text/html; charset=utf-8";

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}

const FILES: &[(&str, &str)] = files![
    "addresses.js",
    "answer-view.js",
    "carried.js",
    "contents.js",
    "dom.js",
    "examples.js",
    "main.js",
    "openapi.js",
    "operation-page.js",
    "overview-page.js",
    "reference.css",
    "request-fields.js",
    "requests.js",
    "run-form.js",
    "runner.js",
    "schema-pages.js",
    "schema-view.js",
    "search-box.js",
    "search.js",
    "sidebar.js",
    "text.js",
];

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_only("/docs", web::to(get_page)));
    config.service(read_only("/docs/", web::to(get_page_as_folder)));
    config.service(read_only("/docs/{file:.*}", web::to(get_file)));
}

async fn get_page() -> HttpResponse {
    respond(HTML, PAGE.to_owned())
}

/// The page's addresses are relative, so that a proxy may add a prefix. From `/docs/` they start one level up.
async fn get_page_as_folder() -> HttpResponse {
    respond(HTML, PAGE.replace("=\"./", "=\"../"))
}

async fn get_file(request: HttpRequest) -> Result<HttpResponse> {
    let wanted = request.match_info().get("file");
    let Some(&(name, text)) = FILES.iter().find(|&&(name, _)| Some(name) == wanted) else {
        return Err(Error::NotFound("The API reference has no such file. It starts at /docs.".to_owned()));
    };
    let content_type =
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" };
    Ok(respond(content_type, text.to_owned()))
}

fn respond(content_type: &'static str, text: String) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((REFERRER_POLICY, "no-referrer"))
        .body(text)
}
