use std::{
    io,
    sync::{Arc, Weak},
    thread,
};

use crossbeam_channel::Sender;
use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};

use crate::referee::error::{Error, Result, guarded};

/// Its caller owns it until a thread takes it. So one who hangs up leaves the queue, and holds no place in it.
type Job = Mutex<Option<Box<dyn FnOnce() + Send>>>;

/// A few threads for work that blocks, which they take in the order that it came.
pub struct Pool {
    queue: Sender<Weak<Job>>,
    places: Arc<Semaphore>,
}

impl Pool {
    /// For short work. Each connection has one job in hand at most, which bounds the queue.
    pub fn foreground(name: &str, threads: usize) -> io::Result<Self> {
        Self::new(name, threads, Semaphore::MAX_PERMITS, || ())
    }

    /// For long work, which gives way to commands.
    pub fn background(name: &str, threads: usize, places: usize) -> io::Result<Self> {
        Self::new(name, threads, places, give_way)
    }

    fn new(name: &str, threads: usize, places: usize, prepare: fn()) -> io::Result<Self> {
        let (queue, jobs) = crossbeam_channel::unbounded::<Weak<Job>>();
        for number in 0..threads {
            let jobs = jobs.clone();
            thread::Builder::new().name(format!("{name}-{number}")).spawn(move || {
                prepare();
                jobs.iter().filter_map(|job| job.upgrade()?.lock().take()).for_each(|work| work());
            })?;
        }
        Ok(Self { queue, places: Arc::new(Semaphore::new(places)) })
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let place = Arc::clone(&self.places).try_acquire_owned();
        let place = place.map_err(|_| Error::Busy("Too much of this work is waiting. Try again in a few seconds."))?;
        let (reply, answer) = oneshot::channel();
        let job: Arc<Job> = Arc::new(Mutex::new(Some(Box::new(move || {
            let result = guarded(work);
            drop(place);
            let _caller_left = reply.send(result);
        }))));
        self.queue.send(Arc::downgrade(&job)).map_err(|_| Error::Failed)?;
        answer.await.unwrap_or(Err(Error::Failed))
    }
}

/// Lowers this thread's priority, where threads have their own.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    let _best_effort = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 15);
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_caller_who_leaves_the_queue_frees_his_place_at_once_and_his_work_is_never_done() {
        let pool = Pool::background("test", 1, 2).unwrap();
        let (finish, finished) = std::sync::mpsc::channel();
        let mut long = Box::pin(pool.run(move || Ok(finished.recv().is_ok())));
        let mut waiting = Box::pin(pool.run(|| -> Result<()> { std::process::abort() }));
        assert!((&mut long).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        assert!(matches!(pool.run(|| Ok(())).await, Err(Error::Busy(_))));

        drop(waiting);
        let mut next = Box::pin(pool.run(|| Ok(7)));
        assert!((&mut next).now_or_never().is_none());
        finish.send(()).unwrap();
        assert_eq!((long.await.unwrap(), next.await.unwrap()), (true, 7));
    }
}
