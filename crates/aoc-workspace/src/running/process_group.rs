//! A child process and all its descendants. They are killed when this is dropped, or when this
//! program ends in any way, Ctrl-C included.

use std::io;
use std::process::{Child, Command};

pub struct ProcessGroup {
    pub root: Child,
    reaper: Option<Reaper>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        Reaper::spawn(command).map(|(root, reaper)| Self { root, reaper: Some(reaper) })
    }

    pub fn end(&mut self) {
        self.reaper = None;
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
struct Reaper(Child);

#[cfg(unix)]
impl Reaper {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM TTIN TTOU; read line; kill -s KILL 0"]).env_clear();
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let reaper = Self(shell.process_group(0).spawn()?);
        Ok((command.process_group(reaper.0.id().cast_signed()).spawn()?, reaper))
    }
}

#[cfg(unix)]
impl Drop for Reaper {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        let _ = self.0.wait();
    }
}

/// A job object. Windows ends its processes when its last handle is closed.
#[cfg(windows)]
struct Reaper(std::os::windows::io::OwnedHandle);

#[cfg(windows)]
#[allow(unsafe_code)]
impl Reaper {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;

        use windows_sys::Win32::System::JobObjects::AssignProcessToJobObject;

        let reaper = Self::new()?;
        let mut root = command.spawn()?;
        // SAFETY: Both handles are open, as `reaper` and `root` own them.
        if unsafe { AssignProcessToJobObject(reaper.0.as_raw_handle(), root.as_raw_handle()) } == 0
        {
            let error = io::Error::last_os_error();
            let _ = root.kill();
            return Err(error);
        }
        Ok((root, reaper))
    }

    fn new() -> io::Result<Self> {
        use std::os::windows::io::{FromRawHandle, OwnedHandle};
        use std::ptr::null;

        use windows_sys::Win32::System::JobObjects::{
            CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
            SetInformationJobObject,
        };

        // SAFETY: Both arguments may be null, which asks for a job with no name that no child inherits.
        let job = unsafe { CreateJobObjectW(null(), null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: The handle is open, and nothing else closes it.
        let reaper = Self(unsafe { OwnedHandle::from_raw_handle(job) });

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `reaper` keeps the handle open, and `limits` has the type that `kind` names, and this size.
        match unsafe { SetInformationJobObject(job, kind, (&raw const limits).cast(), size) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(reaper),
        }
    }
}
