//! The body of a replay: each seat's inputs, run-length encoded, and the state hashes. It can be
//! cut short, checked for consistent lengths, and converted to and from bytes.

use std::ops::Range;

use quarters_rules::{StateHash, StoredInput, StoredInputTask, TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};

use super::{MAX_REPLAY_LENGTH, ReplayError};

/// The recorded inputs, and the hashes that show whether they still give the same run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording<I> {
    /// One track per seat.
    pub tracks: Vec<Vec<InputSpan<I>>>,
    /// The hash of the state after each whole second.
    pub hashes: Vec<StateHash>,
    /// The hash of the state after the last tick, unless a panic spoiled it.
    pub last_hash: Option<StateHash>,
}

/// An input, and how long it stayed the same.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct InputSpan<I> {
    pub input: I,
    pub ticks: Ticks,
}

impl<I: Copy + PartialEq> Recording<I> {
    pub fn empty(seats: usize) -> Self {
        Self { tracks: vec![Vec::new(); seats], hashes: Vec::new(), last_hash: None }
    }

    pub fn record(&mut self, inputs: &[I]) {
        for (track, &input) in self.tracks.iter_mut().zip(inputs) {
            match track.last_mut() {
                Some(span) if span.input == input => span.ticks += Ticks::ONE,
                _ => track.push(InputSpan { input, ticks: Ticks::ONE }),
            }
        }
    }

    pub fn length(&self) -> Ticks {
        Ticks(self.tracks.first().map_or(0, |track| ticks_in(track)) as u32)
    }

    /// These ticks of the recording, with the hashes of the seconds that end in them.
    pub fn part(&self, ticks: Range<Ticks>) -> Self {
        let tracks = self.tracks.iter().map(|track| part_of_track(track, &ticks)).collect();
        let second = |tick: Ticks| (tick.0 / TICKS_PER_SECOND) as usize;
        let hashes = self.hashes[second(ticks.start)..second(ticks.end)].into();
        Self { tracks, hashes, last_hash: None }
    }

    fn map_inputs<J>(&self, convert: impl Fn(I) -> J) -> Recording<J> {
        let mut tracks = Vec::new();
        for track in &self.tracks {
            let converted = track
                .iter()
                .map(|span| InputSpan { input: convert(span.input), ticks: span.ticks });
            tracks.push(converted.collect());
        }
        Recording { tracks, hashes: self.hashes.clone(), last_hash: self.last_hash }
    }

    /// For each seat, its input on each tick.
    pub fn inputs_by_tick(&self) -> Vec<Vec<I>> {
        let expand = |span: &InputSpan<I>| std::iter::repeat_n(span.input, span.ticks.0 as usize);
        self.tracks.iter().map(|track| track.iter().flat_map(expand).collect()).collect()
    }

    /// The hash that the state should have after `tick`, if one was kept.
    pub fn hash_at(&self, tick: Ticks) -> Option<StateHash> {
        if !tick.0.is_multiple_of(TICKS_PER_SECOND) {
            return None;
        }
        let index = (tick.0 / TICKS_PER_SECOND).checked_sub(1)?;
        self.hashes.get(index as usize).copied()
    }

    /// Checks the lengths in a recording from outside, before time or memory is spent on playing it.
    /// `start` is how many of the run's ticks come before it.
    pub fn check_from(&self, start: Ticks, seats: usize) -> Result<(), ReplayError> {
        let lengths: Vec<_> = self.tracks.iter().map(|track| ticks_in(track)).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let end = u64::from(start.0) + longest;
        if end > MAX_REPLAY_LENGTH.0.into() {
            return Err(ReplayError::TooLong(end));
        }
        if lengths != vec![longest; seats] {
            return Err(ReplayError::malformed("its inputs do not cover every seat and tick"));
        }
        if self.hashes.len() as u32 != end as u32 / TICKS_PER_SECOND - start.0 / TICKS_PER_SECOND {
            return Err(ReplayError::malformed("it does not have one hash for each second"));
        }
        Ok(())
    }
}

/// Turns a recording into bytes, with its inputs in their stored type.
pub struct Encode<'a, I>(pub &'a Recording<I>);

impl<I: Copy + PartialEq> StoredInputTask<I> for Encode<'_, I> {
    type Output = Vec<u8>;

    fn run<S: StoredInput<I>>(self) -> Vec<u8> {
        postcard::to_stdvec(&self.0.map_inputs(S::from)).expect("a recording is plain data")
    }
}

/// Reads what [`Encode`] wrote, and gives the bytes that follow it.
pub struct Decode<'a>(pub &'a [u8]);

impl<'a, I> StoredInputTask<I> for Decode<'a> {
    type Output = postcard::Result<(Recording<I>, &'a [u8])>;

    fn run<S: StoredInput<I>>(self) -> Self::Output {
        let (stored, rest) = postcard::take_from_bytes::<Recording<S>>(self.0)?;
        Ok((stored.map_inputs(S::into), rest))
    }
}

fn part_of_track<I: Copy>(track: &[InputSpan<I>], part: &Range<Ticks>) -> Vec<InputSpan<I>> {
    let mut kept = Vec::new();
    let mut start = Ticks::ZERO;
    for span in track {
        let end = start + span.ticks;
        let ticks = end.min(part.end).saturating_sub(start.max(part.start));
        if !ticks.is_zero() {
            kept.push(InputSpan { input: span.input, ticks });
        }
        start = end;
    }
    kept
}

fn ticks_in<I>(track: &[InputSpan<I>]) -> u64 {
    track.iter().map(|span| u64::from(span.ticks.0)).sum()
}
