//! `cargo xtask login`

use std::ffi::OsString;
use std::io::IsTerminal;

use aoc_core::harness::terminal::console;
use aoc_workspace::secret::TOKEN_VARIABLES;
use aoc_workspace::{Failure, Result, Workspace, shown};

use crate::account::Account;
use crate::net::{NO_CONTACT, Site};
use crate::prompt;
use crate::token::{self, Source, Token};

#[derive(clap::Args)]
#[command(after_help = "The token is read from the terminal without echo, or from a pipe.")]
pub struct Args {
    /// Caught here, as clap's own error would print a token that was given as an argument.
    #[arg(hide = true, allow_hyphen_values = true)]
    stray: Vec<OsString>,
}

pub fn run(args: &Args) -> Result {
    if !args.stray.is_empty() {
        return Err(Failure::usage(
            "login takes no arguments, since a command line is no place for a token; \
             paste it at the prompt, or pipe it in",
        ));
    }
    if std::io::stdin().is_terminal() {
        console::say(token::WHERE_TO_GET);
    }
    let typed = prompt::ask_secret("Session token (not shown):")?.filter(|text| !text.is_empty());
    let typed = typed.ok_or_else(|| Failure::failed("no token was given, so none was stored"))?;
    let root = Workspace::load().ok().map(|workspace| workspace.root);
    let site = Site::with_token(Some(Token::parse(&typed, Source::Typed)?), root.as_deref())?;
    Account::verify(&site)?;
    let path = site.token()?.store()?;
    console::out(format_args!("Logged in. The token is stored in {}", shown(&path)));

    if site.contact.is_none() {
        console::note(NO_CONTACT);
    }
    if root.is_some_and(|root| path.starts_with(root)) {
        console::note("that is inside the workspace, so take care that git ignores it");
    }
    let overrides = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if let Some(name) = TOKEN_VARIABLES.into_iter().find(overrides) {
        console::note(format_args!("{name} is set, and is used instead until you unset it"));
    }
    Ok(())
}
