//! Which code answers which path.

use hyper::{Method, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::inputs::Inputs;
use crate::refusal::Refusal;
use crate::server::Request;
use crate::server::response::{self, Response};
use crate::workers::{Client, Workers};
use crate::{assets, combat, dice};

/// A route's code: the body of a request in, JSON out.
type Route = fn(&[u8], &Inputs, &Client) -> Result<String, Refusal>;

pub async fn answer(
    request: Request,
    inputs: Inputs,
    workers: Workers,
) -> Result<Response, Refusal> {
    let route: Route = match request.uri().path() {
        "/api/dirac-dice/starts" => |body, inputs, _| write(dice::starts(read(body)?, inputs)?),
        "/api/dirac-dice/position" => |body, _, _| write(dice::position(read(body)?)?),
        "/api/dirac-dice/universes" => {
            |body, _, client| write(dice::universes(read(body)?, client)?)
        }
        "/api/crab-combat/position" => {
            |body, inputs, client| write(combat::position(read(body)?, inputs, client)?)
        }
        path => return asset(path, request.method()),
    };
    if request.method() != Method::POST {
        return Ok(response::wrong_method("POST"));
    }
    workers.run(move |client| route(request.body(), &inputs, client)).await.map(response::json)
}

fn asset(path: &str, method: &Method) -> Result<Response, Refusal> {
    match (assets::find(path), method) {
        (Some(asset), &Method::GET | &Method::HEAD) => Ok(asset),
        (Some(_), _) => Ok(response::wrong_method("GET, HEAD")),
        (None, _) => Err(Refusal::new(StatusCode::NOT_FOUND, "there is no such page")),
    }
}

fn read<Query: DeserializeOwned>(body: &[u8]) -> Result<Query, Refusal> {
    serde_json::from_slice(body).map_err(|error| {
        Refusal::new(StatusCode::BAD_REQUEST, format_args!("cannot read the request: {error}"))
    })
}

fn write(reply: impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(&reply).map_err(Refusal::failed)
}
