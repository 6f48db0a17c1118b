//! The HTTP service.

mod answering;
mod bodies;
mod budgets;
mod console;
mod export_document;
mod extract;
mod lanes;
mod metrics;
mod middleware;
pub mod openapi;
mod packing;
mod pages;
mod problem;
mod reference;
mod resource;
mod routes;
mod server;
mod service;
mod settings;
mod shared_answers;
mod throttle;
mod unread;

pub use server::{allow_many_connections, listen, serve};
pub use settings::Settings;
