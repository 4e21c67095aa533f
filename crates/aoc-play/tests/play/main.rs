//! Tests of the real binary. Those that need a browser are ignored: `docs/play.md` says how to run
//! them.

mod browser;
mod combat;
mod command;
mod dice;
mod guards;
mod page;
mod server;
