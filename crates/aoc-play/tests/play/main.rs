//! Tests of the real binary. Those that need Chromium are ignored: `docs/play.md` says how to run
//! them.

mod browser;
mod combat;
mod command;
mod dice;
mod guards;
mod page;
mod server;
