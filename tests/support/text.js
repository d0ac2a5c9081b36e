/** A text of the page as it is typed, with a plain space after each number. */
export function plainly(text) {
  return text.replace(/(\d)\u00a0(?=\p{L})/gu, "$1 ");
}
