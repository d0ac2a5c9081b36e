/** Takes the tour at each size, in each theme and language. Arguments narrow it: `360x640 dark fr`. */

import { join } from "node:path";
import { launchBrowser, Player } from "./support/browser.js";
import { languages, root } from "./support/places.js";
import { seasonedFolder, tour } from "./support/tour.js";

function narrowed(all) {
  const asked = all.filter((choice) => process.argv.includes(choice));
  return asked.length > 0 ? asked : all;
}

const browser = await launchBrowser();
for (const size of narrowed(["320x568", "360x640", "390x844", "844x390", "820x1180", "1280x800"])) {
  for (const colorScheme of narrowed(["light", "dark"])) {
    for (const locale of narrowed(languages)) {
      const [width, height] = size.split("x").map(Number);
      const deviceScaleFactor = width < 400 ? 2 : 1;
      const options = {
        width,
        height,
        deviceScaleFactor,
        colorScheme,
        locale,
      };
      const player = await Player.open(browser, { folder: await seasonedFolder(), ...options });
      const folder = join(root, "screenshots", `${size}-${colorScheme}-${locale}`);
      await tour(player, (name) => player.page.screenshot({ path: join(folder, `${name}.png`) }));
      await player.close();
      console.log(folder);
    }
  }
}
await browser.close();
