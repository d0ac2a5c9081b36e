//! Undoing what keyboards and messages do to a text.

const DASHES: &str = "‐‑‒–—―−﹘ー→⟶⇒⟹⇨⇾↦➔➙➜➝➞➡➤⮕►▶>=";
/// Byte order marks, joiners, soft hyphens, direction marks and the like.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{202a}\u{202c}\u{2060}\
                         \u{2066}\u{2068}\u{2069}\u{fe0f}\u{feff}";

/// One kind of dash for all dashes and arrows, one kind of line break, and no addresses.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("&gt;", ">").replace("&nbsp;", " ");
    let text: String = text.chars().filter(|&c| !INVISIBLE.contains(c)).map(plain).collect();
    text.split_inclusive(char::is_whitespace).map(without_address).collect()
}

/// The ASCII character that a full-width one stands for.
pub fn narrow(c: char) -> char {
    let is_wide = ('！'..='～').contains(&c);
    if is_wide { char::from((c as u32 - '！' as u32) as u8 + b'!') } else { c }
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
fn without_address(word: &str) -> &str {
    let is_mail = word.split_once('@').is_some_and(|it| it.1.starts_with(char::is_alphabetic));
    if is_mail || word.contains("://") || word.starts_with("www.") { "link " } else { word }
}

/// The runs of letters and digits. Scripts that are written without spaces are left out.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() || c >= '\u{250}').filter(|run| !run.is_empty())
}

/// Where `part`, which is a slice of `text`, starts.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn keep_once<T: PartialEq>(items: &mut Vec<T>) {
    for item in std::mem::take(items) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
}
