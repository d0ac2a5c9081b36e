/** Storing or posting one huge text takes several times its size in memory, so the log goes in pieces. */

const PIECE_CHARACTERS = 500_000;

/**
 * Each has whole lines.
 * @param {string} text
 */
export function pieces(text) {
  const all = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + PIECE_CHARACTERS) + 1 || text.length;
    all.push(text.slice(start, end));
  }
  return all;
}
