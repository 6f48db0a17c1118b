//! What many handlers share.

use std::fmt::Display;

use actix_web::{
    HttpResponse, HttpResponseBuilder,
    http::{
        StatusCode,
        header::{ContentType, LOCATION},
    },
    web::Data,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::IntoParams;

use crate::{
    api::service::Service,
    record::Receipt,
    referee::{Result, read::ACTION_NOTES, write::Accepted},
};

pub type Context = Data<Service>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct At {
    /// The entry after which to look; the last by default.
    pub at: Option<u64>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// Start after this entry; 0 by default.
    pub after: Option<u64>,
    /// The most entries to cover; 200 by default.
    #[param(minimum = 1, maximum = 5000)]
    pub limit: Option<u64>,
}

pub fn ok(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(answer))
}

pub fn created(location: impl Display, answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().insert_header((LOCATION, location.to_string())).json(answer))
}

/// For a new game, or a new way into one.
pub fn created_in(game: &str, answer: &impl Serialize) -> Result<HttpResponse> {
    created(format_args!("/v1/games/{game}"), answer)
}

pub fn appended(accepted: &Accepted) -> Result<HttpResponse> {
    let Receipt { game, seq, .. } = &accepted.receipt;
    let location = (LOCATION, format!("/v1/games/{game}/log?after={}&limit=1", seq - 1));
    Ok(json_head().status(StatusCode::CREATED).insert_header(location).body(accepted.json()))
}

pub fn json_bytes(answer: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(answer).expect("an answer is plain JSON")
}

/// The start of an answer whose body is JSON.
pub fn json_head() -> HttpResponseBuilder {
    let mut head = HttpResponse::Ok();
    head.content_type(ContentType::json());
    head
}

/// Writes a page of about so many bytes, which can be too many for an HTTP worker.
pub async fn written(service: &Service, bytes: usize, page: impl Serialize + Send + 'static) -> Result<Vec<u8>> {
    service.referee.work_through(bytes, move || Ok(json_bytes(&page))).await
}

pub fn no_content(done: Result<()>) -> Result<HttpResponse> {
    done.map(|()| HttpResponse::NoContent().finish())
}

pub fn json_text(text: String) -> Result<HttpResponse> {
    Ok(json_head().body(text))
}

/// Lets a listed action be sent whole.
pub fn drop_notes(action: &mut Value) {
    if let Some(fields) = action.as_object_mut() {
        fields.retain(|field, _| !ACTION_NOTES.contains(&field.as_str()));
    }
}
