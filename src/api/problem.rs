//! The one mapping from errors to HTTP.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{engine::Problem, referee::Error};

pub const CONTENT_TYPE: &str = "application/problem+json";

/// Why a request failed (RFC 9457). Neither the log nor the dice have moved, unless a 503 says that this is unknown.
#[derive(Serialize, ToSchema)]
#[schema(as = api::Problem)]
pub struct ProblemDetails<'a> {
    /// Always `about:blank`: tell errors apart by `code`.
    r#type: &'static str,
    /// The status in words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    code: Code,
    /// What is wrong, and what to do next.
    detail: String,
    /// The JSON pointer of the field at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<&'a str>,
    /// The id of the rule that refuses the command.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    /// That rule's text.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule_text: Option<&'static str>,
    /// The game's last entry if the command is stale, or an import's first bad one.
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u64>,
    /// Every fault in a malformed body.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(required = false)]
    problems: &'a [Problem],
}

/// A stable name for a kind of error.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = api::ErrorCode)]
pub enum Code {
    Malformed,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    TooSlow,
    Stale,
    TooLarge,
    RuleViolation,
    IdempotencyKeyReused,
    RateLimited,
    Internal,
    Unavailable,
    NotAcceptable,
}

impl Code {
    pub fn status(self) -> StatusCode {
        match self {
            Self::Malformed => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::NotAcceptable => StatusCode::NOT_ACCEPTABLE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Stale => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::RuleViolation | Self::IdempotencyKeyReused => StatusCode::UNPROCESSABLE_ENTITY,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl<'a> ProblemDetails<'a> {
    pub fn new(code: Code, detail: impl ToString) -> Self {
        let (status, detail) = (code.status(), detail.to_string());
        let title = status.canonical_reason().expect("every status that we use is a standard one");
        Self {
            r#type: "about:blank",
            title,
            status: status.as_u16(),
            code,
            detail,
            pointer: None,
            rule: None,
            rule_text: None,
            seq: None,
            problems: &[],
        }
    }

    pub fn of(error: &'a Error) -> Self {
        let new = |code| Self::new(code, error);
        let refused_by = |rule: &'static crate::engine::Rule| Self {
            rule: Some(rule.id),
            rule_text: Some(rule.text),
            ..new(Code::RuleViolation)
        };
        let pointer_of = |problem: &'a Problem| Some(problem.pointer.as_str()).filter(|pointer| !pointer.is_empty());
        match error {
            Error::Malformed(problems) => {
                Self { pointer: problems.first().and_then(pointer_of), problems, ..new(Code::Malformed) }
            }
            Error::Unauthorized(_) => new(Code::Unauthorized),
            Error::Forbidden(_) => new(Code::Forbidden),
            Error::NotFound(_) => new(Code::NotFound),
            Error::TooSlow => new(Code::TooSlow),
            Error::Stale { seq } => Self { seq: Some(*seq), ..new(Code::Stale) },
            Error::TooLarge(problem) => Self { pointer: pointer_of(problem), ..new(Code::TooLarge) },
            Error::Busy(_) => new(Code::RateLimited),
            Error::Refused { violation, pointer } => Self { pointer: pointer.as_deref(), ..refused_by(violation.rule) },
            Error::Unverified(finding) => Self { seq: Some(finding.seq), ..refused_by(&crate::engine::common::IMPORT) },
            Error::KeyReused => new(Code::IdempotencyKeyReused),
            Error::Unavailable(_) | Error::Damaged(_) => new(Code::Unavailable),
            Error::Failed => new(Code::Internal),
        }
    }

    pub fn respond(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.code.status());
        match self.code {
            Code::Unauthorized => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
            Code::RateLimited | Code::Unavailable => response.insert_header((header::RETRY_AFTER, "1")),
            Code::TooSlow => response.force_close(),
            _ => &mut response,
        };
        response.content_type(CONTENT_TYPE).json(self)
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        ProblemDetails::of(self).code.status()
    }

    fn error_response(&self) -> HttpResponse {
        ProblemDetails::of(self).respond()
    }
}
