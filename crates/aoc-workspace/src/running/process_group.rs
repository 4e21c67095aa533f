//! A process together with all that it starts. They end when this is dropped, or when this program
//! ends in any way, Ctrl-C included.

use std::io;
use std::process::{Child, Command};

pub struct ProcessGroup {
    pub root: Child,
    guard: Option<Guard>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Guard::spawn(command).map(|(root, guard)| Self { root, guard: Some(guard) })
    }

    pub fn end(&mut self) {
        self.guard = None;
        // This fails only if the process is already gone.
        let _ = self.root.kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
        let _ = self.root.wait();
    }
}

/// A shell that leads a new process group, and kills that group when its standard input closes.
/// So this program needs no signal handler, and may even be killed itself.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM TTIN TTOU; read line; kill -s KILL 0"]).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = Self(shell.process_group(0).spawn()?);
        Ok((command.process_group(guard.0.id().cast_signed()).spawn()?, guard))
    }
}

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        let _ = self.0.wait();
    }
}

/// A job object, which Windows ends with its last handle.
#[cfg(windows)]
struct Guard {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Guard {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let mut root = command.spawn()?;
        job.assign_process(root.as_raw_handle() as isize).inspect_err(|_| drop(root.kill()))?;
        Ok((root, Self { _job: job }))
    }
}
