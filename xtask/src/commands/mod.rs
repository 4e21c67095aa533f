//! One module for each command, with its flags.

pub mod accept;
pub mod bench;
pub mod check;
pub mod forward;
pub mod import;
pub mod init;
pub mod list;
pub mod new;
pub mod readme;
pub mod run;
pub mod watch;
