/** Showing any look, without the stars that it takes. */

export const LOOKS = ["walnut", "pine", "slate", "colours", "plain"];

/** Runs in the page. Each view would put the chosen look back. */
export function keepLook(look) {
  const root = document.documentElement;
  root.dataset.look = look;
  root.setAttribute = (name, value) =>
    name === "data-look" || Element.prototype.setAttribute.call(root, name, value);
}
