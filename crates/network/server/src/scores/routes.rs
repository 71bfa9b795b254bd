//! The boards' routes: the game's socket, the web page, the same as JSON, and replay files.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use quarters_rules::{RulesVersion, Seeding};
use quarters_scores::{
    Board, Bytes, MAX_POSTED_BYTES, PageQuery, Period, Refusal, Reply, RunId, Who,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;
use uuid::Uuid;

use super::admission::{Admission, Refused};
use super::{ListedMode, Scores, page};
use crate::connection::{send, send_json};
use crate::room_routes::limited;
use crate::state::Server;

/// A replay in base 64, with its name and signature.
const MAX_REQUEST_BYTES: usize = MAX_POSTED_BYTES / 3 * 4 + 1024;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);
const PAGE_LENGTH: u32 = 50;
/// The page has no script, so even a mistake in its escaping could not run one.
const CONTENT_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'";

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/scores", get(web_page))
        .route("/scores.json", get(list_boards))
        .route("/scores/board.json", get(board_as_json))
        .route("/scores/replays/{id}", get(replay_file))
        .route("/scores/socket", get(open_socket))
}

async fn open_socket(
    State(server): State<Arc<Server>>,
    admitted: Result<Admission, Refused>,
    upgrade: WebSocketUpgrade,
) -> Response {
    limited(upgrade, MAX_REQUEST_BYTES).on_upgrade(move |mut socket| async move {
        // The admission is kept until the reply has gone, so that a server that is stopping waits.
        let reply = match &admitted {
            Ok(admission) => exchange(&mut socket, &admission.scores, admission.address).await,
            Err(Refused(refusal)) => Err(refusal.clone()),
        };
        server.metrics.count_reply(kind_of(&reply));
        let _ = send_json(&mut socket, &reply.unwrap_or_else(Reply::Refused)).await;
        let _ = send(&mut socket, Message::Close(None)).await;
    })
}

async fn exchange(
    socket: &mut WebSocket,
    scores: &Scores,
    address: IpAddr,
) -> Result<Reply, Refusal> {
    let nonce = Uuid::new_v4().to_string();
    send_json(socket, &Reply::Nonce(nonce.clone())).await.or(Err(Refusal::BadRequest))?;
    let request = match timeout(REQUEST_TIMEOUT, socket.recv()).await {
        Ok(Some(Ok(Message::Text(text)))) => serde_json::from_str(&text),
        Ok(Some(Err(_))) => return Err(Refusal::TooLarge),
        Ok(_) => return Err(Refusal::BadRequest),
        Err(_) => return Err(Refusal::Busy),
    };
    scores.answer(request.or(Err(Refusal::BadRequest))?, nonce, address).await
}

/// A reply's name in JSON, or a refusal's.
fn kind_of(reply: &Result<Reply, Refusal>) -> String {
    match reply {
        Ok(Reply::Posted(_)) => "posted".into(),
        Ok(Reply::Pages(_) | Reply::Replay(_)) => "read".into(),
        Ok(_) => "done".into(),
        Err(Refusal::BadReplay(_)) => "bad_replay".into(),
        Err(refusal) => json!(refusal).as_str().unwrap_or_default().into(),
    }
}

/// What is left out is the first game, its first mode, its newest rules, and today.
#[derive(Deserialize)]
struct BoardQuery {
    game: Option<String>,
    mode: Option<String>,
    rules: Option<RulesVersion>,
    period: Option<String>,
    after: Option<RunId>,
    /// The name of a player whose neighbours are wanted.
    player: Option<String>,
}

impl BoardQuery {
    fn resolve(self, scores: &Scores) -> Result<PageQuery, Refusal> {
        let is_asked_for = |it: &&ListedMode| {
            self.game.as_ref().is_none_or(|game| game == it.game.id)
                && self.mode.as_ref().is_none_or(|mode| mode == it.mode.name)
                && self.rules.is_none_or(|rules| rules == it.rules)
        };
        let listed = scores.modes.iter().find(is_asked_for).ok_or(Refusal::NoSuchBoard)?;
        let period = Period::parse(self.period.as_deref().unwrap_or("day"), scores.today());
        Ok(PageQuery {
            board: listed.board(period.or(Err(Refusal::NoSuchBoard))?),
            after: self.after,
            length: PAGE_LENGTH,
            player: self.player.filter(|name| !name.is_empty()).map(Who::Name),
        })
    }
}

impl ListedMode {
    pub fn board(&self, period: Period) -> Board {
        Board { game: self.game.id.into(), mode: self.mode.name.into(), rules: self.rules, period }
    }
}

async fn web_page(
    State(server): State<Arc<Server>>,
    admission: Admission,
    Query(query): Query<BoardQuery>,
) -> Result<impl IntoResponse, Refused> {
    let scores = &admission.scores;
    let query = query.resolve(scores)?;
    let listed = scores.mode_of(&query.board)?;
    let page = scores.page(query.clone()).await?;
    let has_web_build = server.options.web.is_some();
    let html = page::View { scores, listed, query: &query, page: &page, has_web_build }.render();
    let headers =
        [(header::CONTENT_SECURITY_POLICY, CONTENT_POLICY), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, Html(html.into_string())))
}

async fn board_as_json(
    admission: Admission,
    Query(query): Query<BoardQuery>,
) -> Result<impl IntoResponse, Refused> {
    let scores = &admission.scores;
    Ok(json_response(&json!(scores.page(query.resolve(scores)?).await?)))
}

/// The boards that are open today, each with a setup and a seed that it takes.
async fn list_boards(admission: Admission) -> Result<impl IntoResponse, Refused> {
    let scores = &admission.scores;
    let today = scores.today();
    let mut boards = Vec::new();
    for (listed, setup) in scores.modes.iter().zip(scores.setups(today).await?) {
        for period in Period::containing(today) {
            let mut fields = json!(listed.board(period));
            fields["title"] = json!(listed.title);
            fields["measure"] = json!(listed.mode.measure);
            fields["seed"] = json!((listed.mode.seeding == Seeding::Daily).then(|| today.seed()));
            fields["setup"] = setup.clone();
            fields["url"] =
                json!(format!("scores/board.json?{}", page::query_for(&listed.board(period))));
            boards.push(fields);
        }
    }
    Ok(json_response(&json!({ "today": today, "boards": boards })))
}

async fn replay_file(
    admission: Admission,
    Path(id): Path<i64>,
) -> Result<impl IntoResponse, Refused> {
    let scores = &admission.scores;
    let Bytes(file) = scores.read(move |database| database.replay(RunId(id))).await?;
    let disposition = format!("attachment; filename=\"run-{id}.replay\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], file))
}

fn json_response(value: &Value) -> impl IntoResponse + use<> {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, value.to_string())
}
