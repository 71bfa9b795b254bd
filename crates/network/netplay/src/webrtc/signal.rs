//! What two players send each other through the server to set up their connection. The JSON is
//! matchbox's, which release 1 speaks.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Signal {
    /// The host's SDP.
    Offer(String),
    /// The guest's SDP.
    Answer(String),
    /// A browser's `RTCIceCandidateInit` as JSON, or `null` after the last.
    IceCandidate(String),
}

impl Signal {
    pub fn candidate(line: &str) -> Self {
        let init = serde_json::json!({
            "candidate": line,
            "sdpMid": null,
            "sdpMLineIndex": 0,
            "usernameFragment": null,
        });
        Self::IceCandidate(init.to_string())
    }
}

/// The `candidate:` line in a [`Signal::IceCandidate`], if it has one.
pub fn candidate_line(json: &str) -> Option<String> {
    let init: serde_json::Value = serde_json::from_str(json).ok()?;
    let line = init.get("candidate")?.as_str()?;
    if line.is_empty() { None } else { Some(line.to_owned()) }
}
