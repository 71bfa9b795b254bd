//! Stands between ggrs and the other player. ggrs trusts what it is sent: it allocates whatever a
//! run-length code claims, and asserts that its queues have room.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{Message, NonBlockingSocket};
use quarters_rules::Ticks;
use serde::Deserialize;

use crate::Channel;
use crate::packet::Play;

/// Half of ggrs's input queue, and far more than an honest player can be ahead.
const HORIZON: u32 = 64;
const MAX_INPUT_BYTES: usize = 8192;

/// Clones share their queues.
#[derive(Clone, Default)]
pub struct Socket(Rc<RefCell<Queues>>);

#[derive(Default)]
struct Queues {
    incoming: Vec<((), Message)>,
    outgoing: Vec<(Channel, Play)>,
    last_inputs: Option<Vec<u8>>,
}

/// The shape of ggrs's messages, whose fields are private. Its other kinds tell of quality and
/// checksums by the wall clock. The room does that itself, so they are neither sent nor taken.
#[derive(Deserialize)]
enum Body {
    SyncRequest,
    SyncReply,
    Input {
        /// Whether each seat is disconnected, and its last frame.
        seats: Vec<(bool, i32)>,
        disconnects: bool,
        start_frame: i32,
        _ack_frame: i32,
        packed: Vec<u8>,
    },
    InputAck,
}

fn body(message: &[u8]) -> Option<Body> {
    postcard::from_bytes::<(u16, Body)>(message).ok().map(|(_magic, body)| body)
}

impl Socket {
    pub fn deliver(&self, message: &[u8], now: Ticks) {
        let is_safe = body(message).is_some_and(|body| match body {
            Body::Input { seats, disconnects, start_frame, packed, .. } => {
                let end = count_inputs(&packed)
                    .and_then(|it| it.checked_add(start_frame.try_into().ok()?));
                !disconnects
                    && seats.iter().all(|it| !it.0)
                    && end.is_some_and(|end| end <= now.0 + HORIZON)
            }
            Body::SyncRequest | Body::SyncReply | Body::InputAck => true,
        });
        let message = postcard::from_bytes(message).ok().filter(|_| is_safe);
        self.0.borrow_mut().incoming.extend(message.map(|message| ((), message)));
    }

    pub fn send(&self, lane: Channel, play: Play) {
        self.0.borrow_mut().outgoing.push((lane, play));
    }

    pub fn send_inputs_again(&self) {
        let last = self.0.borrow().last_inputs.clone();
        last.into_iter().for_each(|message| self.send(Channel::Hasty, Play::Rollback(message)));
    }

    pub fn take_outgoing(&self) -> Vec<(Channel, Play)> {
        std::mem::take(&mut self.0.borrow_mut().outgoing)
    }
}

impl NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &Message, (): &()) {
        let bytes = postcard::to_stdvec(message).expect("a message is plain data");
        let lane = match body(&bytes) {
            None => return,
            Some(Body::SyncRequest | Body::SyncReply) => Channel::Reliable,
            Some(Body::InputAck) => Channel::Hasty,
            Some(Body::Input { .. }) => {
                self.0.borrow_mut().last_inputs = Some(bytes.clone());
                Channel::Hasty
            }
        };
        self.send(lane, Play::Rollback(bytes));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

/// Each input is a two-byte length and that many bytes, and the whole is run-length coded.
fn count_inputs(packed: &[u8]) -> Option<u32> {
    let (bytes, mut count) = (unpack(packed)?, 0);
    let mut rest = &bytes[..];
    while let Some((length, after)) = rest.split_first_chunk() {
        rest = after.get(u16::from_le_bytes(*length).into()..)?;
        count += 1;
    }
    Some(count)
}

/// An odd varint is a run of zeros or ones, and an even one the length of what follows as it is.
fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let head: u16;
        (head, packed) = postcard::take_from_bytes(packed).ok()?;
        if head & 1 == 1 {
            bytes.resize(bytes.len() + usize::from(head >> 2), if head & 2 == 0 { 0 } else { 255 });
        } else {
            bytes.extend(packed.split_off(..usize::from(head >> 1))?);
        }
        if bytes.len() > MAX_INPUT_BYTES {
            return None;
        }
    }
    Some(bytes)
}
