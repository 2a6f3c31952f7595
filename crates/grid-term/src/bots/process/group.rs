//! A process with all that it starts, so that they can be ended together.

use std::collections::BTreeMap;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The running groups, by their leaders' ids. `None` once the program is ending, and starts no more.
static RUNNING: Mutex<Option<BTreeMap<u32, system::KillOnDrop>>> = Mutex::new(Some(BTreeMap::new()));

fn running() -> MutexGuard<'static, Option<BTreeMap<u32, system::KillOnDrop>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it kills every process in it.
pub(super) struct ProcessGroup(Child);

impl ProcessGroup {
    pub(super) fn start(command: Command) -> io::Result<Self> {
        let mut running = running();
        let running = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let (leader, group) = system::start(command)?;
        running.insert(leader.id(), group);
        Ok(Self(leader))
    }

    pub(super) const fn leader(&mut self) -> &mut Child {
        &mut self.0
    }

    /// The leader's exit status, if it has ended. The rest are then killed, before its id can be reused.
    pub(super) fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten().inspect(|_| self.end_group())
    }

    fn end_group(&self) {
        drop(running().as_mut().and_then(|running| running.remove(&self.0.id())));
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end_group();
        // The leader may have left its group.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Ends every bot's processes, for good.
pub(crate) fn end_all() {
    drop(running().take());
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
            let mut running = running();
            *running = None;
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

    pub(super) struct KillOnDrop(Pid);

    pub(super) fn start(mut command: Command) -> io::Result<(Child, KillOnDrop)> {
        let leader = command.process_group(0).spawn()?;
        let group = KillOnDrop(Pid::from_child(&leader));
        Ok((leader, group))
    }

    impl Drop for KillOnDrop {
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
    pub(super) type KillOnDrop = Job;

    pub(super) fn start(mut command: Command) -> io::Result<(Child, KillOnDrop)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut leader = command.spawn()?;
        if let Err(error) = job.assign_process(leader.as_raw_handle() as isize) {
            leader.kill()?;
            return Err(error.into());
        }
        Ok((leader, job))
    }
}
