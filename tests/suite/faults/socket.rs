//! For what a well-behaved HTTP client will not do.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use crate::harness::{Client, PATIENCE};

pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub fn connect(client: &Client) -> Self {
        let socket = TcpStream::connect(client.address()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self(BufReader::new(socket))
    }

    /// Sends a request's head, with one header of the caller's.
    pub fn begin(client: &Client, method: &str, path: &str, header: &str) -> Self {
        let mut socket = Self::connect(client);
        socket.send(&format!("{method} {path} HTTP/1.1\r\nHost: orderly\r\n{header}\r\n\r\n"));
        socket
    }

    pub fn send(&mut self, text: &str) {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
    }

    pub fn send_unless_refused(&mut self, text: &str) {
        let _closed_by_the_server = self.0.get_mut().write_all(text.as_bytes());
    }

    #[track_caller]
    pub fn status(&mut self) -> u16 {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.split(' ').nth(1).expect("the server closed the connection").parse().unwrap()
    }

    /// All that is sent until the server closes the connection.
    #[track_caller]
    pub fn rest(mut self) -> String {
        let mut text = String::new();
        self.0.read_to_string(&mut text).unwrap();
        text
    }
}
