//! What many handlers share.

use actix_web::{HttpResponse, http::header::ContentType, web::Data};
use serde::Serialize;
use serde_json::Value;

use crate::{
    api::service::Service,
    referee::{Result, read::ACTION_NOTES},
};

pub type Context = Data<Service>;

pub fn ok(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Ok().json(answer))
}

pub fn created(answer: &impl Serialize) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(answer))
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
