/** Turning timings into the figures that are printed. */

export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return Number(sorted[Math.round((sorted.length - 1) * share)].toFixed(2));
}

export const median = (values) => quantile(values, 0.5);

export async function millis(action) {
  const began = performance.now();
  await action();
  return performance.now() - began;
}
