//! Decodes text files in UTF-8, UTF-16 or UTF-32, as editors on any system may save them.

/// Reads text in any Unicode encoding, with or without a byte-order mark.
///
/// JSON and puzzles start with an ASCII character, so the places of the first zero bytes show the
/// encoding.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match bytes {
        [0, 0, ..] => utf_32(bytes, u32::from_be_bytes),
        [_, _, 0, 0, ..] => utf_32(bytes, u32::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => utf_16(bytes, u16::from_be_bytes),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf_16(bytes, u16::from_le_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    Some(text?.trim_start_matches('\u{feff}').to_owned())
}

fn utf_16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(read_unit)).map(Result::ok).collect()
}

fn utf_32(bytes: &[u8], read_unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().copied().map(read_unit).map(char::from_u32).collect()
}
