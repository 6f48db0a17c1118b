//! What happens around a route's handler: a read waits its turn, and its answer is tagged, packed and counted.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method, StatusCode,
        header::{self, IfNoneMatch},
    },
    middleware::Next,
    web::Data,
};

use super::{
    lanes::Lane,
    packing::{Coding, Tag},
    problem::{Code, ProblemDetails},
    service::Service,
};
use crate::{dice::Bytes32, referee::Result};

pub async fn answer(
    service: Data<Service>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let Some(coding) = Coding::wanted_by(request.request()) else {
        let detail = "Answers are sent plain or as gzip. Allow one of them in Accept-Encoding.";
        return Ok(request.into_response(ProblemDetails::new(Code::NotAcceptable, detail).respond()));
    };
    // What a write has stored must be answered, whatever the budget.
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let (request, response) = next.call(request).await?.into_parts();
        return Ok(ServiceResponse::new(request, packed(response, coding)));
    }
    let lane = service.lane_of(request.request());
    let _turn = match service.lanes.turn(lane).await.and_then(|turn| service.unread.check(lane).map(|()| turn)) {
        Ok(turn) => turn,
        Err(refusal) => return Ok(request.error_response(refusal)),
    };
    let (request, response) = next.call(request).await?.into_parts();
    let finished = finish_read(&service, &request, lane, response, coding).await;
    Ok(ServiceResponse::new(request, finished.unwrap_or_else(HttpResponse::from_error)))
}

fn packed(response: HttpResponse, coding: Coding) -> HttpResponse {
    let (head, body) = response.into_parts();
    match body.try_into_bytes() {
        Ok(bytes) => coding.pack(bytes).into_body_of(head),
        Err(stream) => head.set_body(stream),
    }
}

/// Unless the handler has tagged it, the tag is a hash of the answer, and so cannot go stale.
async fn finish_read(
    service: &Service,
    request: &HttpRequest,
    lane: Lane,
    response: HttpResponse,
    coding: Coding,
) -> Result<HttpResponse> {
    if response.status() != StatusCode::OK {
        return Ok(response);
    }
    let (head, body) = response.into_parts();
    let bytes = match body.try_into_bytes() {
        Ok(bytes) => bytes,
        Err(stream) => return Ok(head.set_body(stream)),
    };
    if [header::ETAG, header::CACHE_CONTROL].iter().any(|name| head.headers().contains_key(name)) {
        return Ok(head.set_body(service.unread.count(lane, bytes)?));
    }
    let known = request.get_header::<IfNoneMatch>();
    let finishing = service.referee.work_through(bytes.len(), move || {
        let tag = Tag::new(Bytes32::sha256(&[&bytes]));
        let packed = (!tag.is_among(known.as_ref())).then(|| coding.pack(bytes));
        Ok((tag, packed))
    });
    let (tag, packed) = finishing.await?;
    let response = tag.answer(head, packed.clone());
    Ok(match packed {
        Some(packed) => response.set_body(service.unread.count(lane, packed.bytes)?),
        None => response,
    })
}
