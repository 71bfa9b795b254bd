use quarters_rules::{StateHash, StoredInput, StoredInputTask, TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};

use super::{MAX_REPLAY_LENGTH, ReplayError};

/// The recorded inputs, and the hashes that show whether they still give the same run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording<I> {
    /// One track a seat.
    pub tracks: Vec<Vec<Held<I>>>,
    /// The state after each whole second.
    pub hashes: Vec<StateHash>,
    /// The state after the last tick, unless a panic spoiled it.
    pub last_hash: Option<StateHash>,
}

/// An input, and how long it stayed the same.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Held<I> {
    pub input: I,
    pub ticks: Ticks,
}

impl<I: Copy + PartialEq> Recording<I> {
    pub fn blank(seats: usize) -> Self {
        Self { tracks: vec![Vec::new(); seats], hashes: Vec::new(), last_hash: None }
    }

    pub fn record(&mut self, inputs: &[I]) {
        for (track, &input) in self.tracks.iter_mut().zip(inputs) {
            match track.last_mut() {
                Some(held) if held.input == input => held.ticks += Ticks::ONE,
                _ => track.push(Held { input, ticks: Ticks::ONE }),
            }
        }
    }

    pub fn length(&self) -> Ticks {
        Ticks(self.tracks.first().map_or(0, |track| ticks_in(track)) as u32)
    }

    pub fn up_to(&self, end: Ticks) -> Self {
        let cut = |track: &Vec<Held<I>>| {
            let mut left = end;
            let kept = track.iter().map_while(|&Held { input, ticks }| {
                let ticks = Some(ticks.min(left)).filter(|_| !left.is_zero())?;
                left = left.saturating_sub(ticks);
                Some(Held { input, ticks })
            });
            kept.collect()
        };
        let hashes = self.hashes[..(end.0 / TICKS_PER_SECOND) as usize].into();
        Self { tracks: self.tracks.iter().map(cut).collect(), hashes, last_hash: None }
    }

    fn converted<J>(&self, convert: impl Fn(I) -> J) -> Recording<J> {
        let mut tracks = Vec::new();
        for track in &self.tracks {
            let converted =
                track.iter().map(|held| Held { input: convert(held.input), ticks: held.ticks });
            tracks.push(converted.collect());
        }
        Recording { tracks, hashes: self.hashes.clone(), last_hash: self.last_hash }
    }

    /// One input a tick, for each seat.
    pub fn unrolled(&self) -> Vec<Vec<I>> {
        let unroll = |held: &Held<I>| std::iter::repeat_n(held.input, held.ticks.0 as usize);
        self.tracks.iter().map(|track| track.iter().flat_map(unroll).collect()).collect()
    }

    /// The hash that the state should have after `tick`, if one was kept.
    pub fn hash_at(&self, tick: Ticks) -> Option<StateHash> {
        let second = (tick.0 / TICKS_PER_SECOND).checked_sub(1)?;
        self.hashes.get(second as usize).copied().filter(|_| tick == Ticks::seconds(second + 1))
    }

    /// Refuses a tape from a file before any time or memory is spent on what it claims.
    pub fn check(&self, seats: usize) -> Result<(), ReplayError> {
        let lengths: Vec<_> = self.tracks.iter().map(|track| ticks_in(track)).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        if longest > MAX_REPLAY_LENGTH.0.into() {
            return Err(ReplayError::TooLong(longest));
        }
        if lengths != vec![longest; seats] {
            return Err(ReplayError::malformed("its inputs do not cover every seat and tick"));
        }
        if self.hashes.len() as u64 != longest / u64::from(TICKS_PER_SECOND) {
            return Err(ReplayError::malformed("it does not have one hash for each second"));
        }
        Ok(())
    }
}

/// Turns a tape into bytes, with its inputs in their stored type.
pub struct Encode<'a, I>(pub &'a Recording<I>);

impl<I: Copy + PartialEq> StoredInputTask<I> for Encode<'_, I> {
    type Output = Vec<u8>;

    fn run<S: StoredInput<I>>(self) -> Vec<u8> {
        postcard::to_stdvec(&self.0.converted(S::from)).expect("a tape is plain data")
    }
}

/// Reads what [`Encode`] wrote.
pub struct Decode<'a>(pub &'a [u8]);

impl<I> StoredInputTask<I> for Decode<'_> {
    type Output = postcard::Result<Recording<I>>;

    fn run<S: StoredInput<I>>(self) -> Self::Output {
        Ok(postcard::from_bytes::<Recording<S>>(self.0)?.converted(S::into))
    }
}

fn ticks_in<I>(track: &[Held<I>]) -> u64 {
    track.iter().map(|held| u64::from(held.ticks.0)).sum()
}
