//! Tests of addresses, handshakes and whole matches, over a simulated link.

mod addresses;
mod handshakes;
mod matches;
