//! The sentence that a player sees for each error in opening a file, watching a replay, using a
//! challenge link, playing online or using the boards. The errors' own `Display` text is for the command line.

use quarters_netplay::{AddressError, NetError, Refusal};
use quarters_session::{MAX_REPLAY_BYTES, MAX_REPLAY_LENGTH, ReplayError, RunError, UnknownRules};
use quarters_text::text;

use crate::OpenFileError;
use crate::challenge::ChallengeError;
use crate::file_link::FileLinkError;
use crate::online::OnlineError;
use crate::scores::ScoreError;

const MAX_REPLAY_MEGABYTES: usize = MAX_REPLAY_BYTES >> 20;

pub fn cannot_open_file(name: &str, error: &OpenFileError) -> String {
    match error {
        OpenFileError::Replay(error) => cannot_open_replay(name, error),
        OpenFileError::Link(FileLinkError::Damaged) => text!("shell-file-link-damaged").into(),
        OpenFileError::Link(FileLinkError::TooLong) => text!("shell-file-link-too-long").into(),
        OpenFileError::NotText => text!("shell-open-not-text", name = name),
        OpenFileError::NoGameOpensFiles => text!("shell-open-no-game", name = name),
        OpenFileError::Missing => text!("shell-open-missing", name = name),
        OpenFileError::Other(cause) => text!("shell-open-failed", name = name, cause = cause),
    }
}

fn cannot_open_replay(name: &str, error: &ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => text!("shell-open-not-a-replay", name = name),
        ReplayError::TooLarge => {
            text!("shell-open-too-large", name = name, megabytes = MAX_REPLAY_MEGABYTES)
        }
        ReplayError::UnknownFormat(format) => {
            text!("shell-open-unknown-format", name = name, format = format)
        }
        ReplayError::Truncated { found, expected } => {
            text!("shell-open-cut-short", name = name, found = found, expected = expected)
        }
        ReplayError::BadChecksum => text!("shell-open-altered", name = name),
        ReplayError::Malformed(cause) => text!("shell-open-malformed", name = name, cause = cause),
        ReplayError::UnknownGame(game) => {
            text!("shell-open-unknown-game", name = name, game = format!("{game:?}"))
        }
        ReplayError::OtherRules(UnknownRules { game, asked, known }) => {
            text!(
                "shell-open-other-rules",
                name = name,
                game = *game,
                asked = asked.0,
                known = known
            )
        }
        ReplayError::TooLong(ticks) => {
            let limit = MAX_REPLAY_LENGTH.0;
            text!("shell-open-too-long", name = name, ticks = ticks.to_string(), limit = limit)
        }
        ReplayError::Diverged(tick) => text!("shell-open-diverged", name = name, tick = tick.0),
    }
}

/// For a replay that goes wrong while it is watched.
pub fn replay_stopped(error: &ReplayError) -> String {
    match error {
        ReplayError::Diverged(tick) => text!("shell-viewer-diverged", tick = tick.0),
        // The other errors are found when the file is opened.
        other => text!("shell-viewer-failed", cause = other.to_string()),
    }
}

pub fn cannot_open_challenge(error: &ChallengeError) -> String {
    match error {
        ChallengeError::NotALink => text!("shell-challenge-not-a-link").into(),
        ChallengeError::TooLong => text!("shell-challenge-too-long").into(),
        ChallengeError::TwoPlayers => text!("shell-challenge-two-players").into(),
        ChallengeError::Replay(error) => cannot_open_challenge_replay(error),
    }
}

fn cannot_open_challenge_replay(error: &ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => text!("shell-challenge-not-a-replay").into(),
        ReplayError::TooLarge => {
            text!("shell-challenge-too-large", megabytes = MAX_REPLAY_MEGABYTES)
        }
        ReplayError::UnknownFormat(format) => {
            text!("shell-challenge-unknown-format", format = format)
        }
        ReplayError::Truncated { found, expected } => {
            text!("shell-challenge-cut-short", found = found, expected = expected)
        }
        ReplayError::BadChecksum => text!("shell-challenge-altered").into(),
        ReplayError::Malformed(cause) => text!("shell-challenge-malformed", cause = cause),
        ReplayError::UnknownGame(game) => {
            text!("shell-challenge-unknown-game", game = format!("{game:?}"))
        }
        ReplayError::OtherRules(UnknownRules { game, asked, known }) => {
            text!("shell-challenge-other-rules", game = *game, asked = asked.0, known = known)
        }
        ReplayError::TooLong(ticks) => {
            let limit = MAX_REPLAY_LENGTH.0;
            text!("shell-challenge-too-many-ticks", ticks = ticks.to_string(), limit = limit)
        }
        ReplayError::Diverged(tick) => text!("shell-challenge-diverged", tick = tick.0),
    }
}

pub fn cannot_make_link(error: &ChallengeError) -> String {
    match error {
        ChallengeError::TooLong => text!("shell-link-too-long").into(),
        ChallengeError::TwoPlayers => text!("shell-link-two-players").into(),
        // The replay has only just been recorded, so any other error is a bug.
        other => text!("shell-link-failed", cause = other.to_string()),
    }
}

pub fn online(error: &OnlineError) -> String {
    match error {
        OnlineError::NoServer => text!("shell-online-no-server").into(),
        OnlineError::NotBuilt => text!("shell-online-not-built").into(),
        OnlineError::Address(error) => address(error).into(),
        OnlineError::Run(error) => run(error),
        OnlineError::Network(error) => network(error),
        OnlineError::Watching(error) => replay_stopped(error),
    }
}

pub fn scores(error: &ScoreError) -> String {
    use quarters_scores::Refusal::*;
    match error {
        ScoreError::Network(error) => network(error),
        ScoreError::Unreadable | ScoreError::Refused(NoSuchBoard | BadRequest) => {
            text!("shell-scores-other-version").into()
        }
        ScoreError::Refused(NoBoards) => text!("shell-scores-no-boards").into(),
        ScoreError::Refused(Busy | StorageFailed) => text!("shell-net-server-full").into(),
        ScoreError::Refused(TooManyRequests) => text!("shell-net-too-many-tries").into(),
        ScoreError::Refused(NameTaken) => text!("shell-scores-name-taken").into(),
        ScoreError::Refused(BadName) => text!("shell-scores-name-hint").into(),
        ScoreError::Refused(Banned) => text!("shell-scores-banned").into(),
        ScoreError::Refused(NoSuchEntry) => text!("shell-scores-run-gone").into(),
        // The game checks for the others before it sends a run.
        ScoreError::Refused(other) => text!("shell-scores-refused", cause = other.to_string()),
    }
}

pub fn address(error: &AddressError) -> &'static str {
    match error {
        AddressError::Code => text!("shell-address-bad-code"),
        AddressError::Server => text!("shell-address-bad-server"),
        AddressError::Ice => text!("shell-address-bad-relay"),
        AddressError::TwoLogins => text!("shell-address-two-logins"),
    }
}

fn network(error: &NetError) -> String {
    match error {
        NetError::ServerDown(server) => text!("shell-net-server-down", server = server),
        NetError::UntrustedServer(server) => text!("shell-net-untrusted-server", server = server),
        NetError::InsecureServer(server) => text!("shell-net-insecure-server", server = server),
        NetError::NoWebRtc(cause) => text!("shell-net-no-webrtc", cause = cause),
        NetError::UnreadableSignal => text!("shell-net-unreadable-signal").into(),
        NetError::ServerLost => text!("shell-net-server-lost").into(),
        NetError::Refused(Refusal::NoSuchRoom) => text!("shell-net-no-such-room").into(),
        NetError::Refused(Refusal::RoomFull) => text!("shell-net-room-full").into(),
        NetError::Refused(Refusal::ServerFull) => text!("shell-net-server-full").into(),
        NetError::Refused(Refusal::TooManyTries) => text!("shell-net-too-many-tries").into(),
        NetError::Refused(Refusal::NotWatchable) => text!("shell-net-not-watchable").into(),
        NetError::NoQueue => text!("shell-net-no-queue").into(),
        NetError::NoRoute => text!("shell-net-no-route").into(),
        NetError::OtherProtocol { own, theirs } => {
            text!("shell-net-other-protocol", own = own, theirs = theirs)
        }
        NetError::OtherRules { game, own, theirs } => {
            text!("shell-net-other-rules", game = *game, own = own, theirs = theirs)
        }
        NetError::OtherGame => text!("shell-net-other-game").into(),
        NetError::Left => text!("shell-net-friend-left").into(),
        NetError::Silent => text!("shell-net-friend-silent").into(),
        NetError::Absent => text!("shell-net-absent").into(),
        NetError::Desync(tick) => text!("shell-net-desync", tick = tick.0),
    }
}

/// For a command line whose options do not suit the room that it has joined.
fn run(error: &RunError) -> String {
    match error {
        RunError::UnknownRules(UnknownRules { game, asked, known }) => {
            let game = capitalised(game);
            text!("shell-run-unknown-rules", game = game, asked = asked.0, known = known)
        }
        RunError::Setup { game, rules, cause } => {
            text!("shell-run-bad-setup", game = *game, rules = rules.0, cause = cause)
        }
        RunError::UnknownBot { game, name, known } => {
            let name = format!("{name:?}");
            text!("shell-run-unknown-bot", game = capitalised(game), name = name, known = known)
        }
        RunError::TooManyBots { bots, seats } => {
            text!("shell-run-too-many-bots", bots = bots, seats = seats)
        }
    }
}

fn capitalised(game_id: &str) -> String {
    let mut name = game_id.to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
