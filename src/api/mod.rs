//! The HTTP service.

mod console;
mod export_document;
mod extract;
mod metrics;
mod middleware;
pub mod openapi;
mod problem;
mod reference;
mod resource;
mod routes;
mod server;
mod service;
mod settings;
mod throttle;

pub use server::{allow_many_connections, listen, serve};
pub use settings::Settings;
