//! The routes. Each handler reads a request, asks the referee, and writes the answer.

mod analysing;
mod auditing;
mod branching;
mod catalogue;
mod common;
mod guarding;
mod inboxes;
mod playing;
mod reading;
mod seating;
mod service;
mod stream;
mod table;

pub use table::{DocumentedRoutes, configure};
