//! Answers that many watchers ask for at once are made once. Their tags are known before they are made.

use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder, http::header::IfNoneMatch, web::Bytes};

use super::{
    packing::{Coding, Tag},
    service::Service,
};
use crate::referee::{Result, Visit};

impl Service {
    /// What `making` gives must depend only on the visit's edition, the path and the query.
    pub async fn shared(
        &self,
        request: &HttpRequest,
        visit: &Visit,
        mut response: HttpResponseBuilder,
        making: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<HttpResponse> {
        let Some(edition) = visit.edition().await? else { return Ok(response.body(making.await?)) };
        let query = request.query_string().split('&').filter(|pair| !pair.starts_with("access_token="));
        let name = edition.hmac(format!("{}?{}", request.path(), Vec::from_iter(query).join("&")).as_bytes());
        let (tag, known) = (Tag::new(name), request.get_header::<IfNoneMatch>());
        let is_known = tag.is_among(known.as_ref());
        // `*` does not show that there is any such answer.
        if is_known && known != Some(IfNoneMatch::Any) {
            return Ok(tag.answer(response.finish(), None));
        }
        let coding = Coding::wanted_by(request).expect("a request that takes no coding was refused");
        let packing = async {
            let bytes = Bytes::from(making.await?.into_boxed_slice());
            let work = if coding == Coding::Gzip { bytes.len() } else { 0 };
            self.referee.work_through(work, move || Ok(coding.pack(bytes))).await
        };
        let packed = self.answers.get_or_insert_async(&(name, coding), packing).await?;
        Ok(tag.answer(response.finish(), (!is_known).then_some(packed)))
    }
}
