//! Plays a few games at a time, away from the thread that serves the connections.

use std::io;
use std::sync::{Arc, Weak};
use std::time::Duration;

use hyper::StatusCode;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::refusal::Refusal;

/// The largest game holds some 50 MB, so this bounds the server's memory.
const WORKERS: usize = 4;

/// A burst of small games passes through in less than this.
const MAX_WAIT: Duration = Duration::from_secs(1);

/// One thread for all connections, and one for each worker. Abandoned work gives up its place at
/// once, so that it gets nobody refused, but keeps its thread until it has really stopped.
pub fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().max_blocking_threads(WORKERS).enable_all().build()
}

/// Clones share the workers.
#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

impl Default for Workers {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(WORKERS)))
    }
}

impl Workers {
    /// Does the work once a worker is free. Dropping the future tells the work that it may stop.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Client) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(_place) = timeout(MAX_WAIT, self.0.acquire()).await else {
            let message = "the server is busy with other games";
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message));
        };
        let waiting = Arc::new(());
        let client = Client::of(&waiting);
        let working = spawn_blocking(move || client.still_waits().and_then(|()| work(&client)));
        working.await.map_err(Refusal::failed)?
    }
}

/// Whoever asked for a piece of work.
pub struct Client(Weak<()>);

impl Client {
    /// It waits for as long as `waiting` lives.
    pub fn of(waiting: &Arc<()>) -> Self {
        Self(Arc::downgrade(waiting))
    }

    /// Long work asks this between its steps.
    pub fn still_waits(&self) -> Result<(), Refusal> {
        match self.0.strong_count() {
            0 => Err(Refusal::unplayable("the request was abandoned")),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::{mpsc, oneshot};

    use super::*;

    #[test]
    fn no_more_games_run_than_there_are_workers() {
        runtime().unwrap().block_on(async {
            let workers = Workers::default();
            let (started, mut starts) = mpsc::unbounded_channel();
            let (mut holds, mut requests) = (Vec::new(), Vec::new());
            for _ in 0..WORKERS {
                let ((hold, held), started) = (oneshot::channel::<()>(), started.clone());
                holds.push(hold);
                requests.push(tokio::spawn(workers.clone().run(move |_| {
                    started.send(()).unwrap();
                    Ok(held.blocking_recv())
                })));
                starts.recv().await;
            }
            let refusal = workers.clone().run(|_| Ok(7)).await.unwrap_err();
            assert_eq!(refusal.status, StatusCode::SERVICE_UNAVAILABLE);

            for request in requests {
                request.abort();
                assert!(request.await.is_err());
            }
            // Work that is abandoned while it waits for a thread never starts.
            let waiting = workers.clone().run(move |_| Ok(started.send(())));
            assert!(timeout(MAX_WAIT / 10, waiting).await.is_err());
            drop(holds);
            assert_eq!(starts.recv().await, None);
            assert_eq!(workers.run(|_| Ok(7)).await.unwrap(), 7);
        });
    }

    #[test]
    fn a_panic_is_a_refusal() {
        let work = Workers::default().run::<()>(|_| panic!("a fault"));
        let refusal = runtime().unwrap().block_on(work).unwrap_err();
        assert_eq!(refusal.status, StatusCode::INTERNAL_SERVER_ERROR);
    }
}
