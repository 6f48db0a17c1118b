//! A path and its handlers, with the answer to any other method.

use actix_web::{
    HttpMessage, HttpResponse, Resource, Route,
    dev::{HttpServiceFactory, Service as _},
    guard,
    http::header::{self, HeaderValue},
    web,
};

use super::problem::{Code, ProblemDetails};

/// The pattern of the route that took a request.
pub struct Pattern(pub &'static str);

pub struct Handlers {
    pub pattern: &'static str,
    /// For GET and HEAD.
    pub read: Option<Route>,
    /// For POST.
    pub write: Option<Route>,
}

/// A path that can only be read.
pub fn read_only(pattern: &'static str, read: Route) -> impl HttpServiceFactory {
    Handlers { pattern, read: Some(read), write: None }.into_resource(pattern)
}

impl Handlers {
    /// `path` is the pattern, less the prefix of any scope that the resource goes in.
    pub fn into_resource(self, path: &'static str) -> impl HttpServiceFactory {
        let Self { pattern, read, write } = self;
        let allowed = match (&read, &write) {
            (Some(_), Some(_)) => "GET, HEAD, POST",
            (Some(_), None) => "GET, HEAD",
            (None, _) => "POST",
        };
        let read = read.map(|route| route.guard(guard::Any(guard::Get()).or(guard::Head())));
        let write = write.map(|route| route.guard(guard::Post()));
        let resource = web::resource(path).default_service(web::to(move || wrong_method(allowed)));
        read.into_iter().chain(write).fold(resource, Resource::route).wrap_fn(move |request, route| {
            request.extensions_mut().insert(Pattern(pattern));
            route.call(request)
        })
    }
}

async fn wrong_method(allowed: &'static str) -> HttpResponse {
    let problem = ProblemDetails::new(Code::MethodNotAllowed, format!("This route takes {allowed}."));
    let mut response = problem.respond();
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}
