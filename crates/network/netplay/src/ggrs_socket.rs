//! The socket that the rollback library ggrs reads and writes. It queues outgoing messages by
//! channel and can resend the last inputs. It decodes and checks each incoming message first,
//! because ggrs allocates whatever a run-length code claims, and asserts that its queues have room.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{Message, NonBlockingSocket};
use quarters_rules::Ticks;
use serde::Deserialize;

use crate::Channel;
use crate::packet::MatchMessage;

/// How far ahead an input may be: half of ggrs's queue, and far more than an honest player needs.
const MAX_TICKS_AHEAD: u32 = 64;
const MAX_INPUT_BYTES: usize = 8192;

/// Clones share their queues.
#[derive(Clone, Default)]
pub struct GgrsSocket(Rc<RefCell<Queues>>);

#[derive(Default)]
struct Queues {
    incoming: Vec<((), Message)>,
    outgoing: Vec<(Channel, MatchMessage)>,
    /// The last input message that ggrs sent, to send again if it may have been lost.
    last_inputs: Option<Vec<u8>>,
}

/// The shape of ggrs's messages, whose fields are private. Its other kinds report quality and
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

fn parse_body(message: &[u8]) -> Option<Body> {
    postcard::from_bytes::<(u16, Body)>(message).ok().map(|(_magic, body)| body)
}

impl Body {
    /// Whether ggrs can take the message at tick `now` without a panic or a huge allocation.
    fn is_safe(&self, now: Ticks) -> bool {
        let Self::Input { seats, disconnects, start_frame, packed, .. } = self else { return true };
        if *disconnects || seats.iter().any(|&(is_disconnected, _)| is_disconnected) {
            return false;
        }
        let Ok(start) = u32::try_from(*start_frame) else { return false };
        let Some(count) = count_inputs(packed) else { return false };
        start.checked_add(count).is_some_and(|end| end <= now.0 + MAX_TICKS_AHEAD)
    }
}

impl GgrsSocket {
    /// Queues a message for ggrs, or drops it if it is not safe.
    pub fn deliver(&self, bytes: &[u8], now: Ticks) {
        if parse_body(bytes).is_some_and(|body| body.is_safe(now))
            && let Ok(message) = postcard::from_bytes(bytes)
        {
            self.0.borrow_mut().incoming.push(((), message));
        }
    }

    pub fn send(&self, channel: Channel, message: MatchMessage) {
        self.0.borrow_mut().outgoing.push((channel, message));
    }

    pub fn resend_inputs(&self) {
        let last = self.0.borrow().last_inputs.clone();
        if let Some(message) = last {
            self.send(Channel::Unreliable, MatchMessage::Ggrs(message));
        }
    }

    pub fn take_outgoing(&self) -> Vec<(Channel, MatchMessage)> {
        std::mem::take(&mut self.0.borrow_mut().outgoing)
    }
}

impl NonBlockingSocket<()> for GgrsSocket {
    fn send_to(&mut self, message: &Message, (): &()) {
        let bytes = postcard::to_stdvec(message).expect("a message is plain data");
        let channel = match parse_body(&bytes) {
            None => return,
            Some(Body::SyncRequest | Body::SyncReply) => Channel::Reliable,
            Some(Body::InputAck) => Channel::Unreliable,
            Some(Body::Input { .. }) => {
                self.0.borrow_mut().last_inputs = Some(bytes.clone());
                Channel::Unreliable
            }
        };
        self.send(channel, MatchMessage::Ggrs(bytes));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

/// Each input is a two-byte length and that many bytes, and the whole is run-length coded.
fn count_inputs(packed: &[u8]) -> Option<u32> {
    let bytes = unpack(packed)?;
    let mut count = 0;
    let mut rest = &bytes[..];
    while let Some((length, after)) = rest.split_first_chunk() {
        rest = after.get(u16::from_le_bytes(*length).into()..)?;
        count += 1;
    }
    Some(count)
}

/// Decodes ggrs's run-length code. An odd varint stands for a run of 0x00 or 0xff bytes, and an
/// even one gives the number of literal bytes that follow.
fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while !packed.is_empty() {
        let (head, rest) = postcard::take_from_bytes::<u16>(packed).ok()?;
        packed = rest;
        if head & 1 == 1 {
            let byte = if head & 2 == 0 { 0x00 } else { 0xff };
            bytes.resize(bytes.len() + usize::from(head >> 2), byte);
        } else {
            bytes.extend(packed.split_off(..usize::from(head >> 1))?);
        }
        if bytes.len() > MAX_INPUT_BYTES {
            return None;
        }
    }
    Some(bytes)
}
