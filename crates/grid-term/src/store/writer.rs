use std::sync::mpsc::{self, SendError, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

/// Does jobs in order on a thread of its own, so that no disk delays a key or a frame.
///
/// The thread starts with the first job, and sleeps between jobs. Dropping this waits for them all.
#[derive(Debug, Default)]
pub(super) struct Writer(Option<Sender<Job>>);

impl Writer {
    pub(super) fn submit(&mut self, job: impl FnOnce() + Send + 'static) {
        let jobs = self.0.get_or_insert_with(|| {
            let (jobs, queue) = mpsc::channel::<Job>();
            let _ = thread::Builder::new().spawn(move || queue.into_iter().for_each(|job| job()));
            jobs
        });
        // With no thread to be had, slow is better than lost.
        if let Err(SendError(job)) = jobs.send(Box::new(job)) {
            job();
        }
    }

    /// Returns when every job so far is done.
    pub(super) fn flush(&mut self) {
        if self.0.is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.submit(move || drop(done));
            let _ = wait.recv();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
