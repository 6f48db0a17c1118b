//! What many handlers share.

use actix_web::{HttpResponse, http::header::ContentType, web::Data};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::IntoParams;

use crate::{
    api::service::Service,
    referee::{Result, read::ACTION_NOTES},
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

pub fn created(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(answer))
}

pub fn no_content(done: Result<()>) -> Result<HttpResponse> {
    done.map(|()| HttpResponse::NoContent().finish())
}

pub fn json_text(text: String) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(text))
}

/// Lets a listed action be sent whole.
pub fn drop_notes(action: &mut Value) {
    if let Some(fields) = action.as_object_mut() {
        fields.retain(|field, _| !ACTION_NOTES.contains(&field.as_str()));
    }
}
