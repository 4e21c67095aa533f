//! The commands that other crates carry out. Those build on first use, so that `run` never pays
//! for an HTTP client or server.

use std::ffi::OsString;
use std::process::Command;

use aoc_workspace::{Exit, Result, Workspace, cannot, cargo};

use crate::site_tool::SiteTool;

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
    become_program(cargo::clean_command(&tool).env("AOC_WORKSPACE", &workspace.root).args(args))
}

pub fn site(name: &str, Args { args }: &Args) -> Result<Exit> {
    become_program(SiteTool::default().command(&Workspace::load()?, name)?.args(args))
}

/// Replaces xtask with the program, so that a signal meant for xtask ends that as well.
#[cfg(unix)]
pub fn become_program(command: &mut Command) -> Result<Exit> {
    let error = std::os::unix::process::CommandExt::exec(command);
    Err(cannot("run", command.get_program().as_ref())(error))
}

#[cfg(not(unix))]
pub fn become_program(command: &mut Command) -> Result<Exit> {
    wait_for(command)
}

pub fn wait_for(command: &mut Command) -> Result<Exit> {
    command.status().map(Exit::from).map_err(cannot("run", command.get_program().as_ref()))
}
