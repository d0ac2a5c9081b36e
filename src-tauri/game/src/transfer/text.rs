//! Undoing what editors and messages do to an export.

use std::borrow::Cow;

/// The JSON object in `bytes`, with no blanks. If it was cut short, what there is of it.
///
/// An export has no blank in any value. So whatever cannot be seen (a byte order mark, a no-break
/// space, a line break) was added on the way, as was the `>` of a quoted message.
pub fn bare_object(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let straight = text.chars().map(|c| if matches!(c, '“' | '”' | '«' | '»') { '"' } else { c });
    let mut text: String = straight.filter(|&c| !is_noise(c)).collect();
    text.drain(..text.find("{\"")?);
    Some(text)
}

/// Follows a byte order mark. UTF-16 without one only adds zeros, which count as noise.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).filter_map(Result::ok).collect()
}

fn is_noise(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || matches!(
            c,
            '>' | '\u{ad}'
                | '\u{200b}'
                | '\u{200e}'
                | '\u{200f}'
                | '\u{2060}'
                | '\u{feff}'
                | '\u{fffd}'
        )
}
