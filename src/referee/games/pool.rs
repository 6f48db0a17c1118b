use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::referee::error::{Error, Result, guarded};

/// A few threads for work that blocks, with a bounded queue.
pub struct Pool {
    threads: ThreadPool,
    places: Arc<Semaphore>,
}

impl Pool {
    /// For short work. Each connection has one in hand at most, which bounds the queue.
    pub fn foreground(name: &'static str, threads: usize) -> std::result::Result<Self, ThreadPoolBuildError> {
        Self::new(name, ThreadPoolBuilder::new().num_threads(threads), Semaphore::MAX_PERMITS)
    }

    /// For long work, which gives way to commands.
    pub fn background(
        name: &'static str,
        threads: usize,
        queue: usize,
    ) -> std::result::Result<Self, ThreadPoolBuildError> {
        Self::new(name, ThreadPoolBuilder::new().num_threads(threads).start_handler(|_| give_way()), queue)
    }

    fn new(
        name: &'static str,
        builder: ThreadPoolBuilder,
        queue: usize,
    ) -> std::result::Result<Self, ThreadPoolBuildError> {
        let threads = builder.thread_name(move |number| format!("{name}-{number}")).build()?;
        Ok(Self { threads, places: Arc::new(Semaphore::new(queue)) })
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let place = Arc::clone(&self.places).try_acquire_owned();
        let place = place.map_err(|_| Error::Busy("Too much of this work is waiting. Try again in a few seconds."))?;
        let (reply, answer) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !reply.is_closed() {
                let result = guarded(work);
                drop(place);
                let _caller_left = reply.send(result);
            }
        });
        answer.await.unwrap_or(Err(Error::Failed))
    }
}

/// Lowers this thread's priority, where threads have their own.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    let _best_effort = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 15);
}
