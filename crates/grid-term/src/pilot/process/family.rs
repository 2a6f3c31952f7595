//! A process with all that it starts, so that they can be ended together.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The living families, by their heads' ids. `None` once the program is ending, and starts no more.
static LIVING: Mutex<Option<BTreeMap<u32, system::Group>>> = Mutex::new(Some(BTreeMap::new()));

fn living() -> MutexGuard<'static, Option<BTreeMap<u32, system::Group>>> {
    LIVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it ends every member.
pub(super) struct Family(Child);

impl Family {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        let mut living = living();
        let living = living.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let (head, group) = system::start(command)?;
        living.insert(head.id(), group);
        Ok(Self(head))
    }

    pub(super) const fn head(&mut self) -> &mut Child {
        &mut self.0
    }

    /// How the head ended, if it has. The others then end at once, before its id can pass to a stranger.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten().inspect(|_| self.end_group())
    }

    fn end_group(&self) {
        drop(living().as_mut().and_then(|living| living.remove(&self.0.id())));
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end_group();
        // The head may have left its group.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Ends every bot's processes, for good.
pub(crate) fn end_all() {
    drop(living().take());
}

/// Has a signal that ends this program end the bots first. Play needs none of this: its loop takes the signals.
pub(crate) fn end_all_on_signal() -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        std::thread::Builder::new().spawn(move || {
            let signal = signals.forever().next()?;
            // The lock is held to the end, so that no thread gets to report its bot's death as a crash.
            let mut living = living();
            *living = None;
            signal_hook::low_level::emulate_default_handler(signal).ok()
        })?;
    }
    Ok(())
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub(super) struct Group(Pid);

    pub(super) fn start(mut command: Command) -> io::Result<(Child, Group)> {
        let head = command.process_group(0).spawn()?;
        let group = Group(Pid::from_child(&head));
        Ok((head, group))
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // It fails if they have all gone already.
            let _ = kill_process_group(self.0, Signal::KILL);
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Windows ends a job's members when its handle closes, however this program ends.
    pub(super) type Group = Job;

    pub(super) fn start(mut command: Command) -> io::Result<(Child, Group)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut head = command.spawn()?;
        if let Err(error) = job.assign_process(head.as_raw_handle() as isize) {
            head.kill()?;
            return Err(error.into());
        }
        Ok((head, job))
    }
}
