//! The outside of a replay file, which tells a whole file from a damaged one.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use xxhash_rust::xxh3::xxh3_64;

use super::{MAX_REPLAY_BYTES, ReplayError};

const MAGIC: [u8; 4] = *b"QRTR";
const FORMAT_VERSION: u16 = 1;
/// The magic, the format version and the length of the body.
const FRONT_BYTES: usize = 4 + 2 + 4;
const CHECKSUM_BYTES: usize = 8;
const COMPRESSION_LEVEL: u8 = 7;

pub fn seal(contents: &[u8]) -> Vec<u8> {
    let body = compress_to_vec(contents, COMPRESSION_LEVEL);
    let length = body.len() as u32;
    let mut file =
        [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &length.to_le_bytes(), &body].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

pub fn open(file: &[u8]) -> Result<Vec<u8>, ReplayError> {
    if file.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let cut_short = |expected| ReplayError::CutShort { found: file.len(), expected };
    let rest = file.strip_prefix(&MAGIC).ok_or(ReplayError::NotAReplay)?;
    let Some((&[v0, v1, length @ ..], _)) = rest.split_first_chunk::<6>() else {
        return Err(cut_short(FRONT_BYTES + CHECKSUM_BYTES));
    };
    let version = u16::from_le_bytes([v0, v1]);
    if version != FORMAT_VERSION {
        return Err(ReplayError::UnknownFormat(version));
    }
    let length = u32::from_le_bytes(length) as usize;
    let expected = length.saturating_add(FRONT_BYTES + CHECKSUM_BYTES);
    if file.len() < expected {
        return Err(cut_short(expected));
    }
    let (sealed, checksum) = file.split_at(expected - CHECKSUM_BYTES);
    if checksum != xxh3_64(sealed).to_le_bytes() {
        return Err(ReplayError::Altered);
    }
    decompress_to_vec_with_limit(&sealed[FRONT_BYTES..], MAX_REPLAY_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::malformed(error),
        }
    })
}
