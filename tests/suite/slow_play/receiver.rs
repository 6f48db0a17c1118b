//! A webhook's receiver on loopback, which answers as the test says.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
};

use serde_json::Value;

use crate::harness::eventually;

pub struct Receiver(TcpListener);

/// A request that has not been answered.
pub struct Delivery {
    pub headers: BTreeMap<String, String>,
    pub text: String,
    pub body: Value,
    connection: TcpStream,
}

impl Receiver {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self(listener)
    }

    pub fn host(&self) -> String {
        self.0.local_addr().unwrap().to_string()
    }

    pub fn url(&self) -> String {
        format!("http://{}/hook", self.host())
    }

    pub fn has_a_caller(&self) -> bool {
        self.0.accept().is_ok()
    }

    #[track_caller]
    pub fn receive(&self) -> Delivery {
        let (connection, _) = eventually("a webhook comes", || self.0.accept().ok());
        connection.set_nonblocking(false).unwrap();
        let mut reader = BufReader::new(&connection);
        let lines = (&mut reader).lines().map(Result::unwrap).skip(1).take_while(|line| !line.is_empty());
        let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
        let headers: BTreeMap<_, _> = lines.filter_map(header).collect();
        let mut text = String::new();
        reader.take(headers["content-length"].parse().unwrap()).read_to_string(&mut text).unwrap();
        Delivery { headers, body: serde_json::from_str(&text).unwrap(), text, connection }
    }
}

impl Delivery {
    /// `status` is all that follows the version, so it may go on with headers.
    pub fn answer(mut self, status: &str) -> Self {
        write!(self.connection, "HTTP/1.1 {status}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n").unwrap();
        self
    }
}
