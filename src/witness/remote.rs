//! One game on a server that is not trusted.

use std::time::Duration;

use reqwest::{Client, RequestBuilder, Response, StatusCode, header::CONTENT_TYPE, redirect};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    dice::Bytes32,
    record::{Receipt, guard::Answer, text::printable},
};

/// A stream has heartbeats far more often.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
const TIME_TO_CONNECT: Duration = Duration::from_secs(15);
/// No answer or entry is nearly so long, and a dishonest server must not fill the memory.
const MOST_BYTES: usize = 16 << 20;

pub fn client() -> reqwest::Result<Client> {
    let client = Client::builder().redirect(redirect::Policy::none()).read_timeout(LONGEST_SILENCE);
    client.connect_timeout(TIME_TO_CONNECT).user_agent(concat!("orderly/", env!("CARGO_PKG_VERSION"))).build()
}

/// Why the server could not be heard. Trying again may mend it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Outage(pub String);

impl From<reqwest::Error> for Outage {
    fn from(error: reqwest::Error) -> Self {
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Self(causes.last().expect("it has at least itself").to_string())
    }
}

pub struct Remote {
    pub client: Client,
    pub url: String,
}

/// The entries of a game's stream.
pub struct Entries {
    response: Response,
    unread: Vec<u8>,
}

impl Remote {
    pub async fn public_key(&self) -> Result<Bytes32, Outage> {
        #[derive(Deserialize)]
        struct Server {
            public_key: Bytes32,
        }
        json_of::<Server>(self.client.get(format!("{}/../../server", self.url))).await.map(|server| server.public_key)
    }

    /// For the last entry by default.
    pub async fn receipt(&self, at: Option<u64>) -> Result<Receipt, Outage> {
        let query = at.map(|seq| format!("?at={seq}")).unwrap_or_default();
        json_of(self.client.get(format!("{}/receipt{query}", self.url))).await
    }

    pub async fn entries(&self) -> Result<Entries, Outage> {
        Ok(Entries { response: success(self.client.get(format!("{}/stream", self.url))).await?, unread: Vec::new() })
    }

    pub async fn answer(&self, answer: &Answer) -> Result<(), Outage> {
        let body = serde_json::to_vec(answer).expect("an answer is plain JSON");
        let request = self.client.post(format!("{}/witness", self.url)).header(CONTENT_TYPE, "application/json");
        // Reading the body frees the connection for the next request.
        body_of(success(request.body(body)).await?).await.map(drop)
    }
}

impl Entries {
    /// `None` once the server has ended the stream.
    pub async fn next(&mut self) -> Result<Option<String>, Outage> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                let line = Vec::from_iter(self.unread.drain(..=searched + end));
                if let Some(entry) = line.strip_prefix(b"data:") {
                    return Ok(Some(String::from_utf8_lossy(entry).into_owned()));
                }
                searched = 0;
            } else {
                searched = self.unread.len();
                if !read_more(&mut self.response, &mut self.unread).await? {
                    return Ok(None);
                }
            }
        }
    }
}

async fn success(request: RequestBuilder) -> Result<Response, Outage> {
    let response = request.send().await?;
    match response.status() {
        StatusCode::OK | StatusCode::CREATED => Ok(response),
        status => {
            let problem = serde_json::from_slice::<serde_json::Value>(&body_of(response).await?).unwrap_or_default();
            let detail = printable(problem["detail"].as_str().unwrap_or("no reason given"));
            Err(Outage(format!("the server answers {status}: {detail:.300}")))
        }
    }
}

async fn json_of<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Outage> {
    let body = body_of(success(request).await?).await?;
    serde_json::from_slice(&body).map_err(|_| Outage("the answer is not that of an Orderly server".to_owned()))
}

async fn body_of(mut response: Response) -> Result<Vec<u8>, Outage> {
    let mut body = Vec::new();
    while read_more(&mut response, &mut body).await? {}
    Ok(body)
}

/// False at the end.
async fn read_more(response: &mut Response, bytes: &mut Vec<u8>) -> Result<bool, Outage> {
    if bytes.len() > MOST_BYTES {
        return Err(Outage("the server's answer is too long".to_owned()));
    }
    Ok(response.chunk().await?.map(|chunk| bytes.extend_from_slice(&chunk)).is_some())
}
