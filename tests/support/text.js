/** A text of the page as it is typed, with plain spaces beside its numbers. */
export function plainly(text) {
  return text.replace(/(\d)\u00a0(?=\p{L})|(:)\u00a0(?=\d)/gu, "$1$2 ");
}
