//! Links that hold a whole text file, such as a puzzle, so that they need no server.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use xxhash_rust::xxh3::xxh3_64;

const PREFIX: &str = "file=";
/// The limit on the part after the `#`, which is more than any game's largest file needs.
const MAX_CHARACTERS: usize = 100_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileLinkError {
    #[error("the link has been changed or cut short")]
    Damaged,
    #[error("the link is longer than the limit of {MAX_CHARACTERS} characters")]
    TooLong,
}

/// What follows the `#` of a link to this text. A checksum ends it, because a file that is cut short
/// at the end of a row would still read as another.
pub fn fragment_for(text: &str) -> String {
    let checksum = checksum_of(text.as_bytes());
    format!("{PREFIX}{}", BASE64.encode([text.as_bytes(), &checksum].concat()))
}

/// The file in a link, or in the part after its `#`. `None` if it is no link to a file.
pub fn file_in(link: &str) -> Option<Result<Vec<u8>, FileLinkError>> {
    let fragment = link.trim().rsplit('#').next()?;
    Some(decode(fragment.strip_prefix(PREFIX)?))
}

fn checksum_of(file: &[u8]) -> [u8; 4] {
    (xxh3_64(file) as u32).to_le_bytes()
}

fn decode(encoded: &str) -> Result<Vec<u8>, FileLinkError> {
    if encoded.len() > MAX_CHARACTERS {
        return Err(FileLinkError::TooLong);
    }
    let bytes = BASE64.decode(encoded).or(Err(FileLinkError::Damaged))?;
    match bytes.split_last_chunk() {
        Some((file, &checksum)) if checksum_of(file) == checksum => Ok(file.into()),
        _ => Err(FileLinkError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_file_back_and_one_cut_short_anywhere_is_refused() {
        let fragment = fragment_for("tower:\n# #\n# #\n");
        let link = format!(" https://example.org/arcade/#{fragment}\n");
        assert_eq!(file_in(&link), Some(Ok("tower:\n# #\n# #\n".into())));
        for length in PREFIX.len()..fragment.len() {
            assert_eq!(file_in(&fragment[..length]), Some(Err(FileLinkError::Damaged)));
        }
        assert_eq!(file_in("#challenge=abc"), None);
        let endless = format!("#file={}", "A".repeat(MAX_CHARACTERS + 4));
        assert_eq!(file_in(&endless), Some(Err(FileLinkError::TooLong)));
    }
}
