//! The high-score boards. `Scores` hands each request to a thread that may block, so
//! that the network thread is always free for rooms.

mod admission;
mod database;
mod page;
mod routes;
mod workers;

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use quarters_rules::{Day, RankedMode, RulesVersion};
use quarters_scores::{Board, MAX_PAGES, Page, PageQuery, RankedGame, Refusal, Reply, Request};
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::metrics::Metrics;
use crate::rate_limiter::RateLimiter;
use crate::state::lock;
use crate::{Limits, ScoreOptions};
pub use database::{Database, DatabaseError};
pub use routes::routes;
use workers::Workers;

/// How long a server that is stopping waits for the requests that it has.
const FINISH_TIMEOUT: Duration = Duration::from_secs(20);

/// A mode under one version of its game's rules. It has a board for each period.
pub struct ListedMode {
    pub game: RankedGame,
    pub rules: RulesVersion,
    pub mode: RankedMode,
    pub title: String,
}

pub struct Scores {
    /// Each game's newest rules come first.
    pub modes: Vec<ListedMode>,
    unix_time: fn() -> Duration,
    limits: Limits,
    open_requests: Arc<Semaphore>,
    requests: RateLimiter,
    posts: RateLimiter,
    reader: Arc<Mutex<Database>>,
    setups: tokio::sync::Mutex<Option<(Day, Vec<Value>)>>,
    workers: Workers,
}

impl Scores {
    pub fn open(
        options: &ScoreOptions,
        limits: Limits,
        metrics: &Metrics,
    ) -> Result<Self, DatabaseError> {
        let writer = Database::open_or_create(&options.file)?;
        let mut modes = Vec::new();
        for &game in &options.games {
            for rules in (game.rules_versions)().into_iter().rev() {
                for mode in (game.modes)(rules) {
                    modes.push(ListedMode {
                        game,
                        rules,
                        mode,
                        title: (game.labels.mode)(mode.name),
                    });
                }
            }
        }
        Ok(Self {
            modes,
            unix_time: options.unix_time,
            limits,
            open_requests: Arc::new(Semaphore::new(limits.score_requests)),
            requests: RateLimiter::new(limits.score_requests_per_minute),
            posts: RateLimiter::new(limits.posts_per_minute),
            setups: Default::default(),
            reader: Arc::new(Mutex::new(Database::open(&options.file)?)),
            workers: Workers::start(writer, options.games.clone(), limits.queued_posts, metrics),
        })
    }

    pub fn today(&self) -> Day {
        Day::at((self.unix_time)())
    }

    pub fn has_failed_to_write(&self) -> bool {
        self.workers.has_failed_to_write()
    }

    /// A setup that each of `modes` takes on a day. Making a set course's setup parses the course,
    /// so the last day's are kept.
    pub async fn setups(&self, day: Day) -> Result<Vec<Value>, Refusal> {
        let mut kept = self.setups.lock().await;
        if let Some((kept_day, setups)) = &*kept
            && *kept_day == day
        {
            return Ok(setups.clone());
        }
        let modes: Vec<_> = self.modes.iter().map(|it| (it.game, it.mode)).collect();
        let making = tokio::task::spawn_blocking(move || {
            Vec::from_iter(modes.iter().map(|(game, mode)| (game.board_setup)(mode.name, day)))
        });
        let setups = making.await.or(Err(Refusal::Busy))?;
        *kept = Some((day, setups.clone()));
        Ok(setups)
    }

    /// Waits for the open requests to be answered, and admits no more.
    pub async fn finish_requests(&self) {
        let all = self.open_requests.acquire_many(self.limits.score_requests as u32);
        let _ = timeout(FINISH_TIMEOUT, all).await;
        self.open_requests.close();
    }

    pub async fn answer(
        &self,
        request: Request,
        nonce: String,
        address: IpAddr,
    ) -> Result<Reply, Refusal> {
        match request {
            Request::Pages(queries) if queries.len() > MAX_PAGES => Err(Refusal::BadRequest),
            Request::Pages(queries) => {
                let mut pages = Vec::new();
                for query in queries {
                    pages.push(self.page(query).await?);
                }
                Ok(Reply::Pages(pages))
            }
            Request::Replay(id) => self.read(move |it| it.replay(id)).await.map(Reply::Replay),
            Request::Signed(signed) => {
                if !self.posts.allows(address, Instant::now()) {
                    return Err(Refusal::TooManyRequests);
                }
                self.workers.run(signed, nonce, self.today()).await
            }
        }
    }

    pub fn mode_of(&self, board: &Board) -> Result<&ListedMode, Refusal> {
        let is_it = |it: &&ListedMode| {
            it.game.id == board.game && it.mode.name == board.mode && it.rules == board.rules
        };
        self.modes.iter().find(is_it).ok_or(Refusal::NoSuchBoard)
    }

    pub async fn page(&self, query: PageQuery) -> Result<Page, Refusal> {
        let measure = self.mode_of(&query.board)?.mode.measure;
        self.read(move |database| database.page(&query, measure)).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut Database) -> Result<T, DatabaseError> + Send + 'static,
    ) -> Result<T, Refusal> {
        let reader = self.reader.clone();
        let found = tokio::task::spawn_blocking(move || read(&mut lock(&reader))).await;
        found.or(Err(Refusal::StorageFailed))?.map_err(refusal_for)
    }
}

/// The database's own errors are for the operator's log, and not for players.
fn refusal_for(error: DatabaseError) -> Refusal {
    match error {
        DatabaseError::Refused(refusal) => refusal,
        error => {
            tracing::error!(%error, "the database failed");
            Refusal::StorageFailed
        }
    }
}
