//! Undoing what editors and messages do to an export.

/// An export has no blank in any value. So whatever cannot be seen (a no-break space, a line break)
/// was added on the way, as were curly quotes and the `>` of a quoted message. A clean text is not
/// copied, since it may be large.
pub fn without_noise(mut text: String) -> String {
    const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
    text.retain(|c| !is_noise(c));
    if text.is_ascii() { text } else { text.replace(CURLY_QUOTES, "\"") }
}

/// Whether a text has the words with which every export gives its format or version, whatever became of it.
pub fn was_an_export(text: &str) -> bool {
    let letters = text.chars().filter(char::is_ascii_alphabetic);
    let letters: String = letters.map(|c| c.to_ascii_lowercase()).collect();
    let has_words = text.contains("\"version\":")
        || ["solitairebackup", "solitaireresults"].iter().any(|words| letters.contains(words));
    // With a code and no braces, it is a message that speaks of results.
    has_words && (text.contains('{') || !text.contains("MS2"))
}

fn is_noise(c: char) -> bool {
    const INVISIBLE: &str = "\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}\u{fffd}";
    c.is_whitespace() || c.is_control() || c == '>' || !c.is_ascii() && INVISIBLE.contains(c)
}
