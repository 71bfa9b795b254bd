//! The outer layer of a replay file: a magic number, a format version, a length, the compressed
//! contents and a checksum.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use xxhash_rust::xxh3::xxh3_64;

use super::{MAX_REPLAY_BYTES, ReplayError};

const MAGIC: [u8; 4] = *b"QRTR";
const FORMAT_VERSION: u16 = 1;
/// The magic, the format version and the length of the body.
const PREFIX_BYTES: usize = 4 + 2 + 4;
const CHECKSUM_BYTES: usize = 8;
const COMPRESSION_LEVEL: u8 = 7;

/// Compresses `contents` and wraps them as a file.
pub fn pack(contents: &[u8]) -> Vec<u8> {
    let body = compress_to_vec(contents, COMPRESSION_LEVEL);
    let length = body.len() as u32;
    let mut file =
        [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &length.to_le_bytes(), &body].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

/// Checks a file and returns the contents that [`pack`] was given.
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, ReplayError> {
    if file.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let truncated = |expected| ReplayError::Truncated { found: file.len(), expected };
    let rest = file.strip_prefix(&MAGIC).ok_or(ReplayError::NotAReplay)?;
    let Some((&[version_low, version_high, length @ ..], _)) = rest.split_first_chunk::<6>() else {
        return Err(truncated(PREFIX_BYTES + CHECKSUM_BYTES));
    };
    let version = u16::from_le_bytes([version_low, version_high]);
    if version != FORMAT_VERSION {
        return Err(ReplayError::UnknownFormat(version));
    }
    let length = u32::from_le_bytes(length) as usize;
    let expected = length.saturating_add(PREFIX_BYTES + CHECKSUM_BYTES);
    if file.len() < expected {
        return Err(truncated(expected));
    }
    let (checked_bytes, checksum) = file.split_at(expected - CHECKSUM_BYTES);
    if checksum != xxh3_64(checked_bytes).to_le_bytes() {
        return Err(ReplayError::BadChecksum);
    }
    decompress_to_vec_with_limit(&checked_bytes[PREFIX_BYTES..], MAX_REPLAY_BYTES).map_err(
        |error| match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::malformed(error),
        },
    )
}
