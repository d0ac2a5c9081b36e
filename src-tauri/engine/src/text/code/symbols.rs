//! Bytes as the symbols of a code, and back.

use base32::Alphabet;

pub const PREFIX: &str = "MS2";
pub const GROUP: usize = 4;

/// Crockford's alphabet, in which the letters that look like digits are read as digits.
const ALPHABET: Alphabet = Alphabet::Crockford;
const BITS_IN_A_SYMBOL: usize = 5;

pub fn write(bytes: &[u8]) -> String {
    let symbols = base32::encode(ALPHABET, bytes);
    let groups = symbols.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
    groups.fold(PREFIX.to_owned(), |code, group| code + "-" + &group)
}

/// In capitals. A link may have had its dashes and spaces escaped.
pub fn plain(text: &str) -> String {
    text.to_ascii_uppercase().replace("%2D", "-").replace("%20", " ")
}

pub fn first_bytes(symbols: &[u8], bytes: usize) -> Option<Vec<u8>> {
    let symbols = symbols.get(..count(bytes))?;
    base32::decode(ALPHABET, str::from_utf8(symbols).ok()?)
}

/// How many symbols so many bytes take.
pub fn count(bytes: usize) -> usize {
    (bytes * 8).div_ceil(BITS_IN_A_SYMBOL)
}
