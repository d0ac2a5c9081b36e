//! Undoing what editors and messages do to an export.

/// The JSON object in `bytes`, with no blanks. If it was cut short, what there is of it.
///
/// An export is plain ASCII with no blank in any value. So UTF-16 only adds zero bytes to it, and
/// whatever else is not visible ASCII (a byte order mark, a no-break space, a line break) was
/// added on the way, as was the `>` of a quoted message.
pub fn bare_object(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(bytes);
    let straight = text.chars().map(|c| if matches!(c, '“' | '”' | '«' | '»') { '"' } else { c });
    let kept = straight.filter(|&c| c.is_ascii_graphic() && c != '>');
    let mut bare: Vec<u8> = kept.map(|c| c as u8).collect();
    let start = bare.windows(2).position(|pair| pair == b"{\"")?;
    bare.drain(..start);
    Some(bare)
}
