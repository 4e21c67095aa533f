//! A local web page that plays Dirac Dice and Crab Combat step by step.
//!
//! The page knows no rules and the server follows no game. Each request names a game and a place in
//! it, and the server replays the day's own rules up to there. `docs/play.md` lists the routes.

mod args;
mod assets;
mod combat;
mod dice;
mod inputs;
mod limit;
mod place;
mod refusal;
mod routes;
mod server;
mod workers;

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::process::ExitCode;
use std::{env, thread};

use aoc_core::harness::terminal::console;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::args::Args;
use crate::inputs::Inputs;
use crate::workers::Workers;

fn main() -> ExitCode {
    let args = Args::from_command_line();
    let (runtime, listener, port) = match listen(args.port) {
        Ok(listening) => listening,
        Err(message) => {
            console::error(message);
            return ExitCode::FAILURE;
        }
    };
    let game = args.day.map(|day| format!("#/{day}")).unwrap_or_default();
    let address = format!("http://{}:{port}/{game}", Ipv4Addr::LOCALHOST);
    console::out(&address);
    console::note("press Ctrl-C to stop");
    if !args.no_open {
        // Some browsers return only when their window closes.
        thread::spawn(move || open_browser(&address));
    }
    let (inputs, workers) = (Inputs::find(), Workers::default());
    let answer = move |request| routes::answer(request, inputs.clone(), workers.clone());
    runtime.block_on(server::serve(listener, answer))
}

/// The listener with its runtime, and the port that it got.
fn listen(port: u16) -> Result<(Runtime, TcpListener, u16), String> {
    let bind = || {
        let runtime = workers::runtime()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        listener.local_addr().map(|address| (runtime, listener, address.port()))
    };
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {port} is already in use; choose another with --port N, or a free one with --port 0"
        ),
        _ => format!("cannot listen on port {port}: {error}"),
    })
}

fn open_browser(address: &str) {
    let opened = match env::var("BROWSER") {
        Ok(browser) if !browser.is_empty() => {
            open::with(address, browser).or_else(|_| open::that(address))
        }
        _ => open::that(address),
    };
    if opened.is_err() {
        console::note(format_args!("cannot start a browser; open {address} in one"));
    }
}
