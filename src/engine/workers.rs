//! Runs game code on blocking threads, where it can neither stall the runtime nor take it down.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::{Semaphore, SemaphorePermit};

use super::Result;
use crate::chat::{Refusal, Upload, text};
use crate::game_api::{Effort, Resources};

/// Fetched, or being fetched. With the size limit, this bounds what a burst of pictures can take.
const UPLOADS_AT_ONCE: usize = 3;
/// A search takes up to a quarter of a second, so the last in line waits at most some seconds.
const SEARCHES_WAITING_PER_CORE: usize = 64;
const HEAVY_JOBS_WAITING_PER_CORE: usize = 512;
/// For a picture, for learning, and for light work, which is brief.
const SPARE_THREADS: usize = 4;

/// At least two, since one user can hold one.
fn cores() -> usize {
    available_parallelism().map_or(2, NonZero::get).max(2)
}

/// How many the runtime must allow, so that light work finds one while every queue is busy.
pub fn blocking_threads() -> usize {
    2 * cores() + SPARE_THREADS
}

pub struct Workers {
    resources: Arc<Resources>,
    heavy: Queue,
    searches: Queue,
    pictures: Queue,
    uploads: Semaphore,
}

struct Queue {
    running: Semaphore,
    /// For the jobs that run and those that wait.
    admitted: Semaphore,
}

impl Queue {
    fn new(running: usize, waiting: usize) -> Self {
        Self { running: Semaphore::new(running), admitted: Semaphore::new(running + waiting) }
    }

    async fn enter(&self) -> Result<[SemaphorePermit<'_>; 2], Refusal> {
        let admitted = self.admitted.try_acquire().map_err(|_| text!("too-busy"))?;
        Ok([admitted, self.running.acquire().await.map_err(|_| text!("too-busy"))?])
    }
}

impl Workers {
    pub fn new(resources: Arc<Resources>) -> Self {
        let cores = cores();
        Self {
            resources,
            heavy: Queue::new(cores, cores * HEAVY_JOBS_WAITING_PER_CORE),
            searches: Queue::new(cores, cores * SEARCHES_WAITING_PER_CORE),
            // One at a time: a decoded picture is large, and other players need the other cores.
            pictures: Queue::new(1, UPLOADS_AT_ONCE),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
        }
    }

    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    /// Refuses the job if too many of its kind are waiting.
    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        job: impl FnOnce(&Resources) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T> {
        let _permits = match effort {
            Effort::Light => None,
            Effort::Heavy => Some(self.heavy.enter().await?),
            Effort::Search => Some(self.searches.enter().await?),
            Effort::Picture => Some(self.pictures.enter().await?),
        };
        let resources = Arc::clone(&self.resources);
        Ok(tokio::task::spawn_blocking(move || job(&resources)).await??)
    }

    /// Keep the permit for as long as the bytes.
    pub async fn fetch(
        &self,
        upload: &dyn Upload,
    ) -> Result<(Vec<u8>, Option<SemaphorePermit<'_>>)> {
        let permit = self.uploads.acquire().await.ok();
        Ok((upload.fetch().await?, permit))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_past_the_backlog_is_refused_at_once() {
        let queue = Queue::new(1, 1);
        let running = queue.enter().await.unwrap();
        let mut waiting = Box::pin(queue.enter());
        assert!((&mut waiting).now_or_never().is_none());
        assert_eq!(queue.enter().await.unwrap_err(), text!("too-busy").into());
        drop(running);
        assert!(waiting.await.is_ok());
    }
}
