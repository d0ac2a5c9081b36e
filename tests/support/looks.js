/** Showing any look, without the stars that it takes. */

export const LOOKS = ["walnut", "pine", "slate", "colours", "plain"];

/** Runs in the page. Each view would put the chosen look back. */
export function keepLook(look) {
  const { dataset } = document.documentElement;
  const put = () => dataset.look !== look && Object.assign(dataset, { look });
  window.lookKeeper?.disconnect();
  window.lookKeeper = new MutationObserver(put);
  window.lookKeeper.observe(document.documentElement, { attributes: true });
  put();
}
