//! A room of two connected players, who exchange their `ReadyState`s, agree on each match's setup,
//! seed, seats and input delay, and then play it. The room counts wins, and times out when the
//! other player is silent.

use std::time::Duration;

use quarters_rules::{Game, Outcome, RulesVersion, Seat, Seed, TICKS_PER_SECOND, Ticks};

use crate::handshake::IDLE_TIMEOUT;
use crate::packet::{MatchNumber, MatchTerms, Packet, WireReadyState};
use crate::peer::Peer;
use crate::rollback::{MAX_DELAY, Rollback};
use crate::{Broadcast, Channel, Handshake, NetError, Progress, Role, RollbackStats};

/// Rollback covers this many ticks of the one-way latency, and input delay covers the rest.
const TARGET_ROLLBACK_TICKS: u32 = 2;

/// What one player asks of the next match.
#[derive(Clone, Debug)]
pub struct ReadyState<G: Game> {
    /// The setup that the player asks for. [`Game::pair`] joins the two players' setups into one.
    pub setup: G::Setup,
    pub is_ready: bool,
    /// Only the host's choice counts.
    pub wants_second_seat: bool,
    /// The match stops at the earlier of the two players' limits.
    pub limit: Ticks,
}

impl<G: Game> ReadyState<G> {
    fn to_wire(&self) -> WireReadyState {
        let Self { is_ready, wants_second_seat, limit, .. } = *self;
        let setup = serde_json::to_string(&self.setup).expect("a setup is plain data");
        WireReadyState { setup, is_ready, wants_second_seat, limit }
    }

    fn from_wire(wire: WireReadyState) -> Option<Self> {
        let WireReadyState { setup, is_ready, wants_second_seat, limit } = wire;
        Some(Self { setup: serde_json::from_str(&setup).ok()?, is_ready, wants_second_seat, limit })
    }
}

/// A match that has been agreed.
#[derive(Clone, Debug)]
pub struct AgreedMatch<G: Game> {
    pub setup: G::Setup,
    pub seed: Seed,
    pub own_seat: Seat,
}

pub struct Room<G: Game> {
    /// This player's choices. The next poll sends any change.
    pub own: ReadyState<G>,
    peer: Peer,
    role: Role,
    rules: RulesVersion,
    /// The value of `own` that was last sent.
    last_sent: Option<WireReadyState>,
    /// The other player's choices, and the match that they are for.
    theirs: Option<(MatchNumber, ReadyState<G>)>,
    number: MatchNumber,
    /// Only the host's seed is used.
    next_seed: Seed,
    /// This player's wins, then the other's.
    wins: [u32; 2],
    playing: Option<Rollback<G>>,
    /// Whether this side slept through the timeout, so that the other will have left.
    was_absent: bool,
}

impl<G: Game> Room<G> {
    /// How long a match waits for a player who has gone quiet.
    pub const TIMEOUT: Duration = Duration::from_secs(20);

    /// `rules` is the version that the handshake agreed on.
    pub fn new(handshake: Handshake, rules: RulesVersion, own: ReadyState<G>, seed: Seed) -> Self {
        Self {
            own,
            peer: handshake.peer,
            role: handshake.role,
            rules,
            last_sent: None,
            theirs: None,
            number: MatchNumber::default(),
            next_seed: seed,
            wins: [0; 2],
            playing: None,
            was_absent: false,
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// The version that every match in the room plays by.
    pub fn rules(&self) -> RulesVersion {
        self.rules
    }

    pub fn wins(&self) -> [u32; 2] {
        self.wins
    }

    pub fn theirs(&self) -> Option<&ReadyState<G>> {
        self.theirs.as_ref().map(|(_, state)| state)
    }

    /// Whether the other player has seen the last match to its end too, so that leaving costs them
    /// nothing.
    pub fn has_peer_caught_up(&self) -> bool {
        self.theirs.as_ref().is_some_and(|(number, _)| *number == self.number)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// The seat that this player would have.
    pub fn own_seat(&self) -> Seat {
        match self.role {
            Role::Host => Seat(self.own.wants_second_seat.into()),
            Role::Guest => Seat(self.theirs().is_none_or(|host| !host.wants_second_seat).into()),
        }
    }

    pub fn is_watched(&self) -> bool {
        self.peer.transport.is_watched()
    }

    pub fn broadcast(&mut self, message: &Broadcast) {
        self.peer.transport.broadcast(message);
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.peer.round_trip()
    }

    pub fn silence(&self) -> Duration {
        self.peer.silence()
    }

    /// The input delay that a match would start with now.
    pub fn delay(&self) -> Option<Ticks> {
        let one_way = self.one_way()?.ceil() as u32;
        Some(Ticks(one_way.saturating_sub(TARGET_ROLLBACK_TICKS)).clamp(Ticks::ONE, MAX_DELAY))
    }

    /// How many ticks a packet takes to reach the other player.
    fn one_way(&self) -> Option<f32> {
        Some(self.round_trip()?.as_secs_f32() * TICKS_PER_SECOND as f32 / 2.0)
    }

    /// How fast to run the clock that calls [`Self::tick`], so that neither player stays ahead.
    pub fn pace(&self) -> f32 {
        self.playing.as_ref().map_or(1.0, Rollback::pace)
    }

    /// `None` outside a match.
    pub fn rollbacks(&self) -> Option<RollbackStats> {
        self.playing.as_ref().map(Rollback::stats)
    }

    /// To be called every frame. Gives each match as it starts.
    pub fn poll(&mut self, elapsed: Duration) -> Result<Option<AgreedMatch<G>>, NetError> {
        self.was_absent |= self.is_playing() && elapsed > Self::TIMEOUT;
        let timeout = if self.is_playing() { Self::TIMEOUT } else { IDLE_TIMEOUT };
        match self.peer.poll(elapsed) {
            Err(NetError::Left | NetError::Silent) if self.was_absent => {
                return Err(NetError::Absent);
            }
            Ok(()) if self.silence() > timeout => return Err(NetError::Silent),
            polled => polled?,
        }
        let mut started = None;
        while let Some(packet) = self.peer.next_packet() {
            if let Some(agreed) = self.receive(packet) {
                started = Some(agreed);
            }
        }
        self.send_ready_state_if_changed();
        if started.is_none() && self.role == Role::Host {
            started = self.start_if_both_ready();
        }
        Ok(started)
    }

    fn send_ready_state_if_changed(&mut self) {
        let state = self.own.to_wire();
        if self.last_sent.as_ref() != Some(&state) {
            self.last_sent = Some(state.clone());
            self.peer.send(Channel::Reliable, Packet::ReadyState(self.number, state));
        }
    }

    /// Returns the match that the packet starts, if any.
    fn receive(&mut self, packet: Packet) -> Option<AgreedMatch<G>> {
        match packet {
            Packet::ReadyState(number, state) => {
                let state = ReadyState::from_wire(state)?;
                G::check_setup(self.rules, &state.setup).ok()?;
                self.theirs = Some((number, state));
            }
            Packet::Start(number, terms) if number == self.number && self.role == Role::Guest => {
                return self.start(terms);
            }
            Packet::Match(number, message) if number == self.number => {
                let one_way = self.one_way().unwrap_or(0.0);
                self.playing.as_mut()?.receive(message, one_way);
            }
            _ => {}
        }
        None
    }

    /// The host decides the terms, and sends them to the guest.
    fn start_if_both_ready(&mut self) -> Option<AgreedMatch<G>> {
        let theirs = self.theirs()?;
        if !self.own.is_ready || !theirs.is_ready || !self.has_peer_caught_up() {
            return None;
        }
        let terms = MatchTerms {
            setups: [&self.own, theirs].map(|state| state.to_wire().setup),
            seed: self.next_seed,
            host_seat: self.own_seat(),
            delay: self.delay()?,
            limit: self.own.limit.min(theirs.limit),
        };
        let agreed = self.start(terms.clone())?;
        self.next_seed = terms.seed.stream("next run").seed();
        self.peer.send(Channel::Reliable, Packet::Start(self.number, terms));
        Some(agreed)
    }

    /// `None` if the terms are not valid, or a match is already under way.
    fn start(&mut self, terms: MatchTerms) -> Option<AgreedMatch<G>> {
        let MatchTerms { setups, seed, host_seat, delay, limit } = terms;
        if self.is_playing() || !Seat::BOTH.contains(&host_seat) || delay > MAX_DELAY {
            return None;
        }
        let [hosts, guests] = setups.map(|json| serde_json::from_str(&json).ok());
        let setup = G::pair(&hosts?, &guests?)?;
        G::check_setup(self.rules, &setup).ok()?;
        let own_seat = if self.role == Role::Host { host_seat } else { host_seat.other() };
        let game = G::start_under(self.rules, &setup, seed);
        self.playing = Some(Rollback::new(game, own_seat, delay, limit));
        self.own.is_ready = false;
        tracing::info!(number = self.number.0, ?own_seat, ?delay, "match started");
        Some(AgreedMatch { setup, seed, own_seat })
    }

    /// Plays a tick of the match, if there is one. `input` is given the game as it is expected to
    /// be when that input takes effect. It is not called while the match waits for the other side.
    pub fn tick(&mut self, input: impl FnOnce(&G) -> G::Input) -> Option<Progress<G>> {
        let rollback = self.playing.as_mut()?;
        let progress = rollback.tick(input);
        for (channel, message) in rollback.take_outgoing() {
            self.peer.send(channel, Packet::Match(self.number, message));
        }
        let progress = match progress {
            Ok(progress) => progress,
            Err(error) => {
                self.peer.disconnect(error);
                return None;
            }
        };
        if rollback.is_finished() {
            if let Some(winner) = progress.game.status().outcome().and_then(Outcome::winner) {
                let index = if winner == rollback.seat() { 0 } else { 1 };
                self.wins[index] += 1;
            }
            tracing::info!(number = self.number.0, rollbacks = ?rollback.stats(), "match finished");
            self.playing = None;
            self.last_sent = None;
            self.was_absent = false;
            self.number.0 += 1;
        }
        Some(progress)
    }
}
