//! Tests of the real binary, from outside: over HTTP, on the command line and in its database file.
//! The record is checked by code that shares nothing with the server.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper fails its test by panicking")]

mod analysis;
mod bit_flips;
mod branches;
mod club;
mod commands;
mod compatibility;
mod components;
mod composing;
mod conformance;
mod conventions;
mod exports;
mod faults;
mod forgeries;
mod guarded;
mod harness;
mod http;
mod lifecycle;
mod madison_examples;
mod past_seals;
mod playouts;
mod reading;
mod revisions;
mod rolls;
mod seating;
mod secrets;
mod slow_play;
mod snapshots;
mod streams;
mod strict_json;
mod twins;
mod verdicts;
