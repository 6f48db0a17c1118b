//! The web console: static files that use only the public API.

use actix_web::web::ServiceConfig;

pub fn configure(_config: &mut ServiceConfig) {}
