//! Lets the jobs that wait for one lock be done together, by whichever of them gets it.

use std::sync::Mutex;

use tokio::sync::oneshot;

use crate::engine::lock;

/// A job, and where its outcome goes.
pub type Waiting<Job, Outcome> = (Job, oneshot::Sender<Outcome>);

pub struct Batch<Job, Outcome>(Mutex<Vec<Waiting<Job, Outcome>>>);

impl<Job, Outcome> Default for Batch<Job, Outcome> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Job, Outcome> Batch<Job, Outcome> {
    /// Queues the job until someone has done it, or `turn` comes. Then `run` gets the turn, and all
    /// the waiting jobs that are `alike`. `None` if whoever took the job never finished it.
    pub async fn submit<Turn, Done: Future<Output = ()>>(
        &self,
        job: Job,
        turn: impl Future<Output = Turn>,
        alike: impl Fn(&Job) -> bool,
        run: impl FnOnce(Turn, Vec<Waiting<Job, Outcome>>) -> Done,
    ) -> Option<Outcome> {
        let (sender, mut outcome) = oneshot::channel();
        lock(&self.0).push((job, sender));
        let turn = tokio::select! {
            biased;
            done = &mut outcome => return done.ok(),
            turn = turn => turn,
        };
        let jobs: Vec<_> = lock(&self.0).extract_if(.., |(job, _)| alike(job)).collect();
        if !jobs.is_empty() {
            run(turn, jobs).await;
        }
        outcome.await.ok()
    }
}
