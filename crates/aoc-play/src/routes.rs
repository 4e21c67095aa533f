//! Which code answers which path.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::http::{Request, Response, Status};
use crate::inputs::Inputs;
use crate::refusal::Refusal;
use crate::{assets, combat, dice};

pub fn answer(request: &Request, inputs: &Inputs) -> Result<Response, Refusal> {
    match request.path.as_str() {
        "/api/dirac-dice/starts" => call(request, |query| dice::starts(query, inputs)),
        "/api/dirac-dice/position" => call(request, dice::position),
        "/api/dirac-dice/universes" => call(request, dice::universes),
        "/api/crab-combat/position" => call(request, |query| combat::position(query, inputs)),
        path => match (assets::find(path), request.method.as_str()) {
            (Some(asset), "GET" | "HEAD") => Ok(asset),
            (Some(_), _) => Ok(Response::wrong_method("GET, HEAD")),
            (None, _) => Err(Refusal::new(Status::NOT_FOUND, "there is no such page")),
        },
    }
}

/// JSON in, JSON out.
fn call<Query: DeserializeOwned, Reply: Serialize>(
    request: &Request,
    handler: impl FnOnce(Query) -> Result<Reply, Refusal>,
) -> Result<Response, Refusal> {
    if request.method != "POST" {
        return Ok(Response::wrong_method("POST"));
    }
    let query = serde_json::from_slice(&request.body).map_err(|error| {
        Refusal::new(Status::BAD_REQUEST, format_args!("cannot read the request: {error}"))
    })?;
    let reply = serde_json::to_string(&handler(query)?);
    Ok(Response::json(reply.map_err(|error| Refusal::new(Status::FAILED, error))?))
}
