/**
 * A first visit to the web app on a slow link, with gzip. The link is a proxy that all connections
 * share, so it also slows the workers' requests, and each new connection costs a round trip.
 * MARBLE_SITE names another build, as a baseline.
 */

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { serve } from "../support/host.js";
import { WebPlayer } from "../support/web.js";
import { median } from "./figures.js";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1460;
const VISITS = 5;

async function slowLink(port) {
  const link = { bytes: 0, port: 0 };
  const queues = new Set();
  const server = createServer((browser) => {
    const [host, queue, usableAt] = [
      connect(port, "127.0.0.1"),
      { browser, packets: [] },
      Date.now() + ROUND_TRIP_MS,
    ];
    queues.add(queue);
    browser.on("data", (request) => {
      setTimeout(() => host.write(request), Math.max(0, usableAt - Date.now()) + ROUND_TRIP_MS);
    });
    host.on("data", (data) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES)
        queue.packets.push(data.subarray(at, at + PACKET_BYTES));
    });
    for (const socket of [browser, host]) socket.on("error", () => {});
    browser.on("close", () => queues.delete(queue) && host.destroy());
  });
  // The connections take turns, a packet each.
  let [allowance, last] = [0, performance.now()];
  setInterval(() => {
    allowance += (performance.now() - last) * BYTES_PER_MS;
    last = performance.now();
    while (allowance > 0) {
      const next = [...queues].find(({ packets }) => packets.length > 0);
      const packet = next?.packets.shift();
      allowance = packet ? allowance - packet.length : 0;
      if (!packet) break;
      link.bytes += packet.length;
      next.browser.write(packet);
      queues.delete(next);
      queues.add(next);
    }
  }, 4).unref();
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(link, { port: server.address().port });
}

const host = Object.assign(await serve(), { usesGzip: true });
host.server.keepAliveTimeout = 0;
const link = await slowLink(new URL(host.url).port);
const visits = [];
for (let visit = 0; visit < VISITS; visit++) {
  const player = await WebPlayer.visit(null);
  const { page } = player;
  link.bytes = 0;
  await page.goto(Object.assign(new URL(host.url), { port: link.port }).href, {
    waitUntil: "commit",
  });
  const when = async (isDone) =>
    (await page.waitForFunction(isDone, null, { polling: 20 })).jsonValue();
  const input = await when(() => document.body?.hasAttribute("data-ready") && performance.now());
  const kilobytes = link.bytes / 1000;
  const paint = await when(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  let quietSince = Date.now();
  for (
    let seen = 0;
    Date.now() - quietSince < 2000;
    await new Promise((resolve) => setTimeout(resolve, 20))
  )
    if (link.bytes > seen) [seen, quietSince] = [link.bytes, Date.now()];
  const complete = quietSince - (await page.evaluate(() => performance.timeOrigin));
  visits.push({
    "Something is painted (ms)": paint,
    "The board takes input (ms)": input,
    "Downloaded before that (kB)": kilobytes,
    "Everything has come (ms)": complete,
    "Downloaded in all (kB)": link.bytes / 1000,
  });
  await player.close();
}
console.log(`A first visit at 1.6 Mbit/s and ${ROUND_TRIP_MS} ms, the median of ${VISITS}`);
console.table(
  Object.fromEntries(
    Object.keys(visits[0]).map((name) => [name, Math.round(median(visits.map((it) => it[name])))]),
  ),
);
process.exit();
