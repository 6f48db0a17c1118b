//! The API reference at `/docs`: static files that draw `/openapi.json` and run its examples.

use actix_web::{
    HttpRequest, HttpResponse,
    web::{self, ServiceConfig},
};

use super::{
    pages::{self, Files, files},
    resource::read_only,
};
use crate::referee::{Error, Result};

const PAGE: &str = include_str!("index.html");
const FILES: Files = files![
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
    pages::page(PAGE)
}

/// The page's addresses are relative, so that a proxy may add a prefix. From `/docs/` they start one level up.
async fn get_page_as_folder() -> HttpResponse {
    pages::page(PAGE.replace("=\"./", "=\"../"))
}

async fn get_file(request: HttpRequest) -> Result<HttpResponse> {
    pages::file(FILES, &request)
        .ok_or_else(|| Error::NotFound("The API reference has no such file. It starts at /docs.".to_owned()))
}
