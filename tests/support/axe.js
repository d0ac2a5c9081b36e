/** axe-core's audit of the screen in view. */

import axe from "axe-core";

export async function prepareAxe(page) {
  await page.evaluate(axe.source);
  // axe cannot judge contrast on a gradient, so it gets the end of it that is nearer the text.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`main .play { background: var(--table) }
      [data-theme="dark"] main .play { background: var(--table-lit) }`);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  });
}

/** All the rules in the present theme, and then contrast in the other, which it leaves on. */
export async function axeFaults(page) {
  const audit = (options) =>
    page.evaluate(async (options) => {
      const { theme } = document.documentElement.dataset;
      const { violations } = await window.axe.run({
        preload: false,
        resultTypes: ["violations"],
        ...options,
      });
      return violations.map(({ id, nodes }) => `${id}, ${theme}, in ${nodes[0].html}`);
    }, options);
  const found = await audit({ rules: { "target-size": { enabled: true } } });
  const isDark = await page.evaluate(() => document.documentElement.dataset.theme === "dark");
  const colorScheme = isDark ? "light" : "dark";
  await page.emulateMedia({ colorScheme });
  await page.waitForFunction(
    (theme) => document.documentElement.dataset.theme === theme,
    colorScheme,
  );
  return [...found, ...(await audit({ runOnly: ["color-contrast"] }))];
}
