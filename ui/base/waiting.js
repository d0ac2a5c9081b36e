/** Waiting with an end. */

/**
 * Settles as `promise` does, or fails with a `TimeoutError`.
 * @template T
 * @param {number} millis
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function within(millis, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, millis, new DOMException("No answer", "TimeoutError"));
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
