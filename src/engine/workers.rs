//! Runs game code on blocking threads, where it can neither stall the runtime nor take it down.

use std::num::NonZero;
use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use super::Result;
use crate::chat::Refusal;
use crate::games::{Effort, Resources};

pub struct Workers {
    resources: Arc<Resources>,
    heavy_permits: Semaphore,
}

impl Workers {
    pub fn new(resources: Resources) -> Self {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Self { resources: Arc::new(resources), heavy_permits: Semaphore::new(cores) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        job: impl FnOnce(&Resources) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T> {
        let _permit = match effort {
            Effort::Heavy => self.heavy_permits.acquire().await.ok(),
            Effort::Light => None,
        };
        let resources = Arc::clone(&self.resources);
        Ok(tokio::task::spawn_blocking(move || job(&resources)).await??)
    }
}
