//! Two players who agree on matches, and play them.

use std::time::Duration;

use quarters_rules::{Game, Outcome, RulesVersion, Seat, Seed, TICKS_PER_SECOND, Ticks};

use crate::handshake::IDLE_PATIENCE;
use crate::packet::{MatchNumber, Packet, Terms, WireReadyState};
use crate::peer::Peer;
use crate::rollback::{MAX_DELAY, Rollback};
use crate::{Channel, Handshake, NetError, Progress, Role, RollbackStats};

/// So many ticks of the way to the other player are left to rollback, and the rest to input delay.
const USUAL_ROLLBACK: u32 = 2;

/// What one player asks of the next match.
#[derive(Clone, Debug)]
pub struct ReadyState<G: Game> {
    /// [`Game::pair`] makes the setup out of two of these.
    pub wish: G::Setup,
    pub is_ready: bool,
    /// Only the host's counts.
    pub wants_second_seat: bool,
    /// The match stops at the earlier of the two.
    pub limit: Ticks,
}

impl<G: Game> ReadyState<G> {
    fn to_wire(&self) -> WireReadyState {
        let Self { is_ready, wants_second_seat, limit, .. } = *self;
        let wish = serde_json::to_string(&self.wish).expect("a setup is plain data");
        WireReadyState { wish, is_ready, wants_second_seat, limit }
    }

    fn from_wire(
        WireReadyState { wish, is_ready, wants_second_seat, limit }: WireReadyState,
    ) -> Option<Self> {
        Some(Self { wish: serde_json::from_str(&wish).ok()?, is_ready, wants_second_seat, limit })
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
    /// Any change is passed on by the next poll.
    pub own: ReadyState<G>,
    peer: Peer,
    role: Role,
    rules: RulesVersion,
    told: Option<WireReadyState>,
    theirs: Option<(MatchNumber, ReadyState<G>)>,
    number: MatchNumber,
    /// Only the host's counts.
    next_seed: Seed,
    /// This player's, and the other's.
    wins: [u32; 2],
    playing: Option<Rollback<G>>,
    /// The other has given this side up, if it stays silent.
    was_absent: bool,
}

impl<G: Game> Room<G> {
    /// How long a match waits for a player who has gone quiet.
    pub const PATIENCE: Duration = Duration::from_secs(20);

    /// `rules` is the version that the call agreed on.
    pub fn new(
        Handshake { peer, role, .. }: Handshake,
        rules: RulesVersion,
        own: ReadyState<G>,
        seed: Seed,
    ) -> Self {
        Self {
            own,
            peer,
            role,
            rules,
            told: None,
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
        self.theirs.as_ref().map(|(_, stance)| stance)
    }

    /// Whether the other player has seen the last match to its end too, so that leaving costs them
    /// nothing.
    pub fn is_level(&self) -> bool {
        self.theirs.as_ref().is_some_and(|(number, _)| *number == self.number)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// The seat that this player would have.
    pub fn own_seat(&self) -> Seat {
        match self.role {
            Role::Host => Seat(self.own.wants_second_seat.into()),
            Role::Guest => Seat(self.theirs().is_none_or(|it| !it.wants_second_seat).into()),
        }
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
        Some(Ticks(one_way.saturating_sub(USUAL_ROLLBACK)).clamp(Ticks::ONE, MAX_DELAY))
    }

    /// In ticks.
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
        self.was_absent |= self.is_playing() && elapsed > Self::PATIENCE;
        let patience = if self.is_playing() { Self::PATIENCE } else { IDLE_PATIENCE };
        match self.peer.poll(elapsed) {
            Err(NetError::Left) if self.was_absent => return Err(NetError::Absent),
            Ok(()) if self.silence() > patience => return Err(NetError::Silent),
            polled => polled?,
        }
        let mut fixture = None;
        while let Some(packet) = self.peer.next_packet() {
            fixture = self.hear(packet).or(fixture);
        }
        let stance = self.own.to_wire();
        if self.told.replace(stance.clone()).as_ref() != Some(&stance) {
            self.peer.send(Channel::Reliable, Packet::ReadyState(self.number, stance));
        }
        Ok(fixture.or_else(|| self.propose()))
    }

    fn hear(&mut self, packet: Packet) -> Option<AgreedMatch<G>> {
        match packet {
            Packet::ReadyState(number, stance) => {
                let stance = ReadyState::from_wire(stance)?;
                G::check_setup(self.rules, &stance.wish).ok()?;
                self.theirs = Some((number, stance));
            }
            Packet::Start(number, terms) if number == self.number && self.role == Role::Guest => {
                return self.start(terms);
            }
            Packet::Play(number, play) if number == self.number => {
                let one_way = self.one_way().unwrap_or(0.0);
                self.playing.as_mut()?.hear(play, one_way);
            }
            _ => {}
        }
        None
    }

    fn propose(&mut self) -> Option<AgreedMatch<G>> {
        let theirs = self.theirs().filter(|it| it.is_ready && self.own.is_ready)?;
        if self.role == Role::Guest || !self.is_level() {
            return None;
        }
        let terms = Terms {
            wishes: [&self.own, theirs].map(|stance| stance.to_wire().wish),
            seed: self.next_seed,
            hosts_seat: self.own_seat(),
            delay: self.delay()?,
            limit: self.own.limit.min(theirs.limit),
        };
        let fixture = self.start(terms.clone())?;
        self.next_seed = terms.seed.stream("next run").seed();
        self.peer.send(Channel::Reliable, Packet::Start(self.number, terms));
        Some(fixture)
    }

    fn start(
        &mut self,
        Terms { wishes, seed, hosts_seat, delay, limit }: Terms,
    ) -> Option<AgreedMatch<G>> {
        if self.is_playing() || !Seat::BOTH.contains(&hosts_seat) || delay > MAX_DELAY {
            return None;
        }
        let [hosts, guests] = wishes.map(|wish| serde_json::from_str(&wish).ok());
        let setup = G::pair(&hosts?, &guests?)?;
        G::check_setup(self.rules, &setup).ok()?;
        let own_seat = if self.role == Role::Host { hosts_seat } else { hosts_seat.other() };
        let game = G::start_under(self.rules, &setup, seed);
        self.playing = Some(Rollback::new(game, own_seat, delay, limit));
        self.own.is_ready = false;
        Some(AgreedMatch { setup, seed, own_seat })
    }

    /// Plays a tick of the match, if there is one. `input` is given the game as it is expected to be
    /// when that input takes effect. It is not called while the match waits for the other player.
    pub fn tick(&mut self, input: impl FnOnce(&G) -> G::Input) -> Option<Progress<G>> {
        let rollback = self.playing.as_mut()?;
        let progress = rollback.tick(input);
        for (lane, play) in rollback.take_outgoing() {
            self.peer.send(lane, Packet::Play(self.number, play));
        }
        let progress = progress.map_err(|error| self.peer.part(error)).ok()?;
        if rollback.is_finished() {
            if let Some(winner) = progress.game.status().outcome().and_then(Outcome::winner) {
                self.wins[usize::from(winner != rollback.seat())] += 1;
            }
            (self.playing, self.told, self.was_absent) = (None, None, false);
            self.number.0 += 1;
        }
        Some(progress)
    }
}
