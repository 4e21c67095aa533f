//! The commands that other crates carry out. Those build on first use, so that `run` never pays
//! for an HTTP client or server.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console;
use aoc_workspace::{Exit, Result, Workspace, cannot, cargo, site};

/// The tool reads its own arguments, `--help` among them.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// Run the command with --help to see what it takes
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

pub fn play(Args { args }: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let tool = workspace.build_tool("aoc-play", "the web page's server", &[])?;
    hand_over(cargo::clean_command(&tool).env("AOC_WORKSPACE", &workspace.root).args(args))
}

pub fn site(name: &str, Args { args }: &Args) -> Result<Exit> {
    hand_over(cargo::clean_command(&site_tool(&Workspace::load()?)?).arg(name).args(args))
}

/// The second half of `new --fetch`.
pub fn fetch(workspace: &Workspace, id: PuzzleId, wait: bool) -> Result<Exit> {
    let mut command = cargo::clean_command(&site_tool(workspace)?);
    let exit = wait_for(
        command.args(["fetch", &id.to_string(), "--example"]).args(wait.then_some("--wait")),
    )?;
    if exit != Exit::Fine {
        console::note(format_args!("the new crate stays; to try again: cargo xtask fetch {id}"));
    }
    Ok(exit)
}

pub fn site_tool(workspace: &Workspace) -> Result<PathBuf> {
    workspace.build_tool("aoc-site", "the commands that talk to the site", &site::UNOPTIMISED)
}

/// Becomes the tool, so that a signal meant for xtask ends the tool as well.
#[cfg(unix)]
pub fn hand_over(command: &mut Command) -> Result<Exit> {
    let error = std::os::unix::process::CommandExt::exec(command);
    Err(cannot("run", command.get_program().as_ref())(error))
}

#[cfg(not(unix))]
pub fn hand_over(command: &mut Command) -> Result<Exit> {
    wait_for(command)
}

fn wait_for(command: &mut Command) -> Result<Exit> {
    command.status().map(Exit::from).map_err(cannot("run", command.get_program().as_ref()))
}
