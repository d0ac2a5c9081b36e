/** A seeded source of whole numbers below a bound (the Park-Miller generator). */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}
