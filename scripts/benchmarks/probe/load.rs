//! Sends a plan of requests to a loopback port, and stops at its end or when time is up.

use std::{
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use actix_web::rt::net::TcpStream;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::Outcome;

/// What to do with a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Sends it once. Any answer but a success fails the run, so a refusal is never counted as work.
    Measure,
    /// Sends it over and over, and takes a 429 for an answer.
    Flood,
}

/// The plan is JSON: for each connection, a list of whole HTTP requests.
pub fn run(port: u16, plan: &str, seconds: f64, manner: Manner) -> Outcome {
    let plan: Vec<Vec<String>> = serde_json::from_slice(&std::fs::read(plan)?)?;
    actix_web::rt::System::new().block_on(async {
        let started = Instant::now();
        let deadline = started + Duration::from_secs_f64(seconds);
        let connections: Vec<_> =
            plan.into_iter().map(|requests| actix_web::rt::spawn(send(port, requests, deadline, manner))).collect();
        let mut times = Vec::new();
        for connection in connections {
            times.extend(connection.await??);
        }
        let seconds = started.elapsed().as_secs_f64();
        times.sort_unstable();
        let milliseconds =
            |percent: usize| times.get(times.len() * percent / 100).map(|time: &Duration| time.as_secs_f64() * 1e3);
        println!(
            "{}",
            json!({"requests": times.len(), "seconds": seconds, "p50": milliseconds(50), "p99": milliseconds(99)})
        );
        Ok(())
    })
}

async fn send(port: u16, requests: Vec<String>, deadline: Instant, manner: Manner) -> std::io::Result<Vec<Duration>> {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    stream.set_nodelay(true)?;
    let (mut times, mut answer) = (Vec::with_capacity(requests.len()), Vec::with_capacity(1 << 16));
    let count = if manner == Manner::Flood { usize::MAX } else { requests.len() };
    for request in requests.iter().cycle().take(count).take_while(|_| Instant::now() < deadline) {
        let sent = Instant::now();
        stream.write_all(request.as_bytes()).await?;
        answer.clear();
        while !is_whole(&answer) {
            if stream.read_buf(&mut answer).await? == 0 {
                return Err(std::io::ErrorKind::UnexpectedEof.into());
            }
        }
        let is_tolerated = manner == Manner::Flood && answer.starts_with(b"HTTP/1.1 429");
        if !answer.starts_with(b"HTTP/1.1 2") && !is_tolerated {
            return Err(std::io::Error::other(String::from_utf8_lossy(&answer)));
        }
        times.push(sent.elapsed());
    }
    Ok(times)
}

fn is_whole(answer: &[u8]) -> bool {
    let whole_length = || {
        let head = str::from_utf8(&answer[..answer.windows(4).position(|window| window == b"\r\n\r\n")?]).ok()?;
        let body: usize = head.lines().find_map(|line| line.strip_prefix("content-length: "))?.parse().ok()?;
        Some(head.len() + 4 + body)
    };
    whole_length().is_some_and(|length| answer.len() >= length)
}
