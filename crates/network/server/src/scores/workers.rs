//! The threads that check signatures, play replays and write to the database. They take their work
//! from one bounded queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use quarters_rules::Day;
use quarters_scores::{Action, Bytes, RankedGame, Refusal, Reply, SignedAction, check};
use tokio::sync::oneshot;

use super::{Database, DatabaseError, refusal_for};
use crate::metrics::Metrics;
use crate::state::lock;

pub struct Workers {
    /// `None` once the workers have been told to end.
    queue: Option<SyncSender<Job>>,
    threads: Vec<JoinHandle<()>>,
    shared: Arc<Shared>,
}

struct Job {
    signed: SignedAction,
    nonce: String,
    today: Day,
    reply: oneshot::Sender<Result<Reply, Refusal>>,
}

struct Shared {
    jobs: Mutex<Receiver<Job>>,
    writer: Mutex<Database>,
    games: Vec<RankedGame>,
    has_failed_to_write: AtomicBool,
    metrics: Metrics,
}

impl Workers {
    pub fn start(
        writer: Database,
        games: Vec<RankedGame>,
        queue_length: usize,
        metrics: &Metrics,
    ) -> Self {
        let (queue, jobs) = mpsc::sync_channel(queue_length);
        let shared = Arc::new(Shared {
            jobs: Mutex::new(jobs),
            writer: Mutex::new(writer),
            games,
            has_failed_to_write: AtomicBool::new(false),
            metrics: metrics.clone(),
        });
        // One more than there are cores, since one is often waiting for the disk.
        let count = thread::available_parallelism().map_or(1, usize::from) + 1;
        let mut threads = Vec::new();
        for _ in 0..count {
            let shared = shared.clone();
            threads.push(thread::spawn(move || shared.work()));
        }
        Self { queue: Some(queue), threads, shared }
    }

    pub fn has_failed_to_write(&self) -> bool {
        self.shared.has_failed_to_write.load(Ordering::Relaxed)
    }

    /// Refuses at once if the queue is full.
    pub async fn run(
        &self,
        signed: SignedAction,
        nonce: String,
        today: Day,
    ) -> Result<Reply, Refusal> {
        let (reply, replied) = oneshot::channel();
        let queue = self.queue.as_ref().ok_or(Refusal::Busy)?;
        queue.try_send(Job { signed, nonce, today, reply }).or(Err(Refusal::Busy))?;
        self.shared.metrics.queued_posts.inc();
        let result = replied.await.unwrap_or(Err(Refusal::Busy));
        self.shared.metrics.queued_posts.dec();
        result
    }
}

/// The database closes after the last thread has ended, which folds its log into the main file.
impl Drop for Workers {
    fn drop(&mut self) {
        self.queue = None;
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

impl Shared {
    fn work(&self) {
        loop {
            let Ok(job) = lock(&self.jobs).recv() else { return };
            // A replay that finds a bug in a game's rules must not cost the server a thread.
            let result = catch_unwind(AssertUnwindSafe(|| self.act(&job)));
            let crashed = || Err(Refusal::BadReplay("the game failed while playing it".into()));
            let _ = job.reply.send(result.unwrap_or_else(|_| crashed()));
        }
    }

    fn act(&self, job: &Job) -> Result<Reply, Refusal> {
        let key = &job.signed.key;
        match job.signed.verify(&job.nonce)? {
            Action::Name(name) => self.write(|it| it.set_name(key, &name)).map(|()| Reply::Done),
            Action::Delete => self.write(|it| it.delete_player(key)).map(|()| Reply::Done),
            Action::Post { name, replay: Bytes(replay) } => {
                let start = Instant::now();
                let run = check(&self.games, &replay, job.today)?;
                self.metrics.check_seconds.observe(start.elapsed().as_secs_f64());
                let posted = self.write(|it| it.post(key, &name, &run, &replay))?;
                tracing::info!(name = ?name.as_str(), run.game, mode = run.mode.name, run.score, "run posted");
                Ok(Reply::Posted(Box::new(posted)))
            }
        }
    }

    fn write<T>(
        &self,
        write: impl FnOnce(&mut Database) -> Result<T, DatabaseError>,
    ) -> Result<T, Refusal> {
        let written = write(&mut lock(&self.writer)).map_err(refusal_for);
        match &written {
            Ok(_) => self.has_failed_to_write.store(false, Ordering::Relaxed),
            Err(Refusal::StorageFailed) => self.has_failed_to_write.store(true, Ordering::Relaxed),
            Err(_) => {}
        }
        written
    }
}
