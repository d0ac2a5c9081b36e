//! Undoing what keyboards and messages do to a text.

const DASHES: &str = "‐‑‒–—―−﹘ー→⟶⇒⟹⇨⇾↦➔➙➜➝➞➡➤⮕►▶>=";
/// Byte order marks, joiners, soft hyphens, direction marks and the like.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{202a}\u{202c}\u{2060}\
                         \u{2066}\u{2068}\u{2069}\u{fe0f}\u{feff}";

/// One kind of dash for all dashes and arrows, one kind of line break, and no addresses.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("&gt;", ">").replace("&nbsp;", " ");
    let text: String = text.chars().filter(|&c| !INVISIBLE.contains(c)).map(plain).collect();
    let words = text.split_inclusive(char::is_whitespace);
    words.map(|word| if is_address(word) { "link " } else { word }).collect()
}

/// The ASCII character that a full-width one stands for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

fn plain(c: char) -> char {
    match narrow(c) {
        c if DASHES.contains(c) => '-',
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '×' => 'x',
        // Cyrillic twins.
        '\u{430}' => 'a',
        '\u{441}' => 'c',
        '\u{435}' => 'e',
        c => c,
    }
}

/// What looks like a jump in a web or mail address is none.
fn is_address(word: &str) -> bool {
    let has_name = |(_, name): (_, &str)| name.starts_with(char::is_alphabetic);
    word.contains("://") || word.starts_with("www.") || word.split_once('@').is_some_and(has_name)
}

/// The runs of letters and digits, each with its offset. Scripts that are written without spaces
/// are kept apart from ours.
pub fn runs(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_latin = |c: char| c.is_alphanumeric() && c < '\u{250}';
    let runs = text.split(move |c| !is_latin(c)).filter(|run| !run.is_empty());
    runs.map(|run| (run.as_ptr().addr() - text.as_ptr().addr(), run))
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
