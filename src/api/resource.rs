//! A path and its handlers, with the answer to any other method.

use actix_web::{
    HttpMessage, HttpResponse, Resource, Route,
    dev::{HttpServiceFactory, Service as _},
    guard,
    http::{
        Method,
        header::{self, HeaderValue},
    },
    middleware::from_fn,
    web,
};

use super::{
    answering,
    lanes::Pattern,
    problem::{Code, ProblemDetails},
};

pub struct Handlers {
    pub pattern: &'static str,
    /// That for GET answers HEAD too.
    pub routes: Vec<(Method, Route)>,
}

/// A path that can only be read.
pub fn read_only(pattern: &'static str, read: Route) -> impl HttpServiceFactory {
    Handlers { pattern, routes: vec![(Method::GET, read)] }.into_resource(pattern)
}

impl Handlers {
    /// `path` is the pattern, less the prefix of any scope that the resource goes in.
    pub fn into_resource(self, path: &'static str) -> impl HttpServiceFactory {
        let Self { pattern, routes } = self;
        let names = routes.iter().map(|(method, _)| if method == Method::GET { "GET, HEAD" } else { method.as_str() });
        let allowed = Vec::from_iter(names).join(", ");
        let guarded = routes.into_iter().map(|(method, route)| match method {
            Method::GET => route.guard(guard::Any(guard::Get()).or(guard::Head())),
            method => route.method(method),
        });
        let resource = web::resource(path).default_service(web::to(move || wrong_method(allowed.clone())));
        guarded.fold(resource, Resource::route).wrap(from_fn(answering::answer)).wrap_fn(move |request, route| {
            request.extensions_mut().insert(Pattern(pattern));
            route.call(request)
        })
    }
}

async fn wrong_method(allowed: String) -> HttpResponse {
    let problem = ProblemDetails::new(Code::MethodNotAllowed, format!("This route takes {allowed}."));
    let mut response = problem.respond();
    response.headers_mut().insert(header::ALLOW, HeaderValue::try_from(allowed).expect("methods are ASCII"));
    response
}
