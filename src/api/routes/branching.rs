use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, web::Payload};
use serde::Deserialize;
use utoipa::IntoParams;

use super::common::{Context, created_in, ok};
use crate::{
    api::extract::{header, query, read},
    engine::shape::Shape,
    referee::{
        Result,
        read::{BranchPage, Branches, Diff},
        write::{Created, NewBranch},
    },
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Comparison {
    /// The id of the other game or branch, which may be this one.
    other: String,
    /// This game's entry; the last by default.
    at: Option<u64>,
    /// The other's entry; the last by default.
    other_at: Option<u64>,
}

/// Branch a game
///
/// A new game that shares the parent's entries up to one. While the parent is unfinished, it keeps what you
/// could see and deals the rest again.
#[utoipa::path(post, path = "/v1/games/{id}/branches", tag = "branching", request_body = NewBranch,
    responses((status = 201, description = "The branch, with its token and invitations.", body = Created)))]
pub async fn create_branch(service: Context, request: HttpRequest, payload: Payload) -> Result<HttpResponse> {
    static SHAPE: LazyLock<Shape> = LazyLock::new(Shape::of::<NewBranch>);
    service.require_create_key(&request)?;
    let body = service.json(&request, payload).await?;
    let _lane = service.lanes.turn(service.lane_of(&request)).await?;
    let (visit, inbox) = (service.visit(&request).await?, service.inbox_if_any(&request)?);
    let branch = visit.branch(read(&SHAPE, body)?, inbox, service.sender_of(&request)).await?;
    created_in(&branch.summary.id, &branch)
}

/// List your branches
///
/// The tree of those that your token made. Opponents never see your what-ifs.
#[utoipa::path(get, path = "/v1/games/{id}/branches", tag = "branching", params(BranchPage),
    responses((status = 200, description = "The tree, as nodes that name their parents.", body = Branches)))]
pub async fn list_branches(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    ok(&service.visit(&request).await?.branches(query(&request)?).await?)
}

/// Compare two lines
///
/// Where they part, and how their positions differ. Only what is visible in both is compared.
#[utoipa::path(get, path = "/v1/games/{id}/diff", tag = "branching",
    params(Comparison, ("Orderly-Other-Token" = Option<String>, Header, nullable = false,
        description = "The other game's token. Without it, the other is seen as a spectator.")),
    responses((status = 200, description = "The differences.", body = Diff)))]
pub async fn diff_games(service: Context, request: HttpRequest) -> Result<HttpResponse> {
    let (visit, comparison): (_, Comparison) = (service.visit(&request).await?, query(&request)?);
    let other_token = header(&request, "orderly-other-token")?.map(|token| token.trim_start_matches("Bearer "));
    let other = service.referee.visit(&comparison.other, other_token, None).await?;
    ok(&visit.diff(comparison.at, &other, comparison.other_at).await?)
}
