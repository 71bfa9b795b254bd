//! One request to a server's boards, and the wait for its reply.

use std::time::Duration;

use quarters_netplay::{NetError, ServerAddress, ServerSocket};
use quarters_scores::{Action, PlayerKey, Refusal, Reply, Request};

use crate::online::Network;

/// A long run may wait behind others to be checked.
const REPLY_TIMEOUT: Duration = Duration::from_secs(90);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// The most that one poll adds to the timeouts, so that a sleeping device does not blame the server.
const MAX_STEP: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScoreError {
    #[error(transparent)]
    Network(#[from] NetError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the server's reply cannot be read; this Quarters may need an update")]
    Unreadable,
}

type MakeRequest = Box<dyn FnOnce(&str) -> Request>;

pub struct Exchange {
    socket: Box<dyn ServerSocket>,
    server: String,
    /// It takes the server's nonce. `None` once the request has been sent.
    make_request: Option<MakeRequest>,
    waited: Duration,
}

impl Exchange {
    pub fn ask(network: &Network, server: &ServerAddress, request: Request) -> Self {
        Self::start(network, server, Box::new(|_| request))
    }

    pub fn act(network: &Network, server: &ServerAddress, key: PlayerKey, action: Action) -> Self {
        Self::start(
            network,
            server,
            Box::new(move |nonce| Request::Signed(key.sign(nonce, &action))),
        )
    }

    fn start(network: &Network, server: &ServerAddress, make_request: MakeRequest) -> Self {
        Self {
            socket: (network.open_socket)(server, "scores/socket"),
            server: server.to_string(),
            make_request: Some(make_request),
            waited: Duration::ZERO,
        }
    }

    /// Gives the reply once it has come. A refusal is an error.
    pub fn poll(&mut self, elapsed: Duration) -> Result<Option<Reply>, ScoreError> {
        self.waited += elapsed.min(MAX_STEP);
        let server_down = || NetError::ServerDown(self.server.clone());
        let text = match self.socket.receive() {
            Ok(Some(text)) => text,
            Ok(None) => {
                let is_connected = self.make_request.is_none();
                let timeout = if is_connected { REPLY_TIMEOUT } else { CONNECT_TIMEOUT };
                return if self.waited > timeout { Err(server_down().into()) } else { Ok(None) };
            }
            Err(NetError::ServerLost) => return Err(server_down().into()),
            Err(error) => return Err(error.into()),
        };
        match serde_json::from_str(&text).or(Err(ScoreError::Unreadable))? {
            Reply::Refused(refusal) => Err(refusal.into()),
            Reply::Nonce(nonce) => {
                let request = self.make_request.take().ok_or(ScoreError::Unreadable)?(&nonce);
                self.socket.send(serde_json::to_string(&request).expect("a request is plain data"));
                Ok(None)
            }
            reply => Ok(Some(reply)),
        }
    }
}
