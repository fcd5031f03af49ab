// The page under a user's hands: from a keystroke to the painted result, on every example; the
// longest that slow work blocks it; and its memory over many edits and embeds.

import { equip } from "./support/user.js";

/** Work that is meant to take longer than a frame. */
const SLOW = /widelands\/siege|soldiers=all/;
const roster = (rows) =>
  `erepublik/roster?soldiers=${Array.from({ length: rows }, (_, n) => `S${n},${1 + (n % 30)}.5,${n * 7},100,${n % 6}`).join(";")}`;
const LONG = {
  "the whole matchup table": "widelands/matchups?rules=1.3&soldiers=all",
  "100,000 sieges":
    "widelands/siege?attackers=12,empire,4,0,2,4&defenders=12,barbarians,5,0,2,3&building=citadel&samples=100000",
  "a sweep of two duels": "widelands/duel?b.tribe=frisians&b.health=2&b.defense=2&sweep=a.hp&vs.first=b",
  "a sweep that spends its budget": "widelands/siege?attackers=12,empire&defenders=12,empire&sweep=pause",
  };
/** How many times slower to make the processor, as on a cheap phone. */
const SLOWDOWN = Number(process.env.RECKONER_SLOWDOWN ?? 1);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async function page({ open, report }) {
  const equipped = async (slowdown = SLOWDOWN) => {
    const page = await open();
    await page.evaluate(equip);
    await page.waitForSelector(".game a");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return page;
  };
  const page = await equipped();
  await keystrokes(page, report);
  for (const rows of [1000, 10_000]) {
    const { time } = await keystroke(page, roster(rows));
    report(`A keystroke in a table of ${rows.toLocaleString("en")} rows`, time, "ms");
  }
  const file = roster(10_000).split("=")[1].replaceAll(";", "\n");
  report("The longest block as 10,000 rows are pasted", await page.evaluate((text) => globalThis.user.paste(text), file), "ms");
  report("The longest block during a sweep of those", await page.evaluate(() => globalThis.user.press("Sweep")), "ms", 50);
  await page.close();
  await longWork(equipped, report);
  await edits(await equipped(1), report);
  await embeds(await equipped(1), report);
}

async function keystroke(page, link) {
  const { times, blocks, wholes } = await page.evaluate((link) => globalThis.user.keystroke(link), link);
  return { link, time: median(times), slowest: Math.max(...times), block: median(blocks), whole: median(wholes) };
}

async function keystrokes(page, report) {
  const hashes = (links) => links.map((link) => link.hash.slice(2));
  const times = [];
  for (const name of await page.locator(".game a").evaluateAll(hashes)) {
    await page.evaluate((name) => globalThis.user.visit(name), name);
    for (const link of await page.locator(".examples a").evaluateAll(hashes)) {
      if (!SLOW.test(link)) times.push(await keystroke(page, link));
    }
  }
  times.sort((a, b) => b.time - a.time);
  report(`Keystroke to painted answer, the median of ${times.length} examples`, times[times.length >> 1].time, "ms", 16);
  report("  the slowest", times[0].time, "ms", 16);
  const most = (what) => Math.max(...times.map((example) => example[what]));
  report("  the slowest single keystroke", most("slowest"), "ms");
  report("  the longest block after it, for charts and tables", most("block"), "ms", 50);
  report("  the longest until all of those are painted", most("whole"), "ms");
  for (const { link, time } of times.filter(({ time }) => time > 16)) report(`  ${link.slice(0, 30)}…${link.slice(-28)}`, time, "ms");
}

/** Each on new visits, from its calculator's page, so that the browser has optimised nothing yet. */
async function longWork(equipped, report) {
  const openings = [];
  for (const [what, link] of Object.entries(LONG)) {
    const blocks = [];
    for (let visit = 0; visit < 3; visit++) {
      const page = await equipped();
      const longestBlock = (link) => page.evaluate((link) => globalThis.user.longestBlock(link), link);
      openings.push(await longestBlock(link.split("?")[0]));
      blocks.push(await longestBlock(link));
      await page.close();
    }
    report(`The longest block during ${what}`, median(blocks), "ms", 50);
  }
  report("The longest block as a visit's first calculator opens", median(openings), "ms");
}

/** Reports the wasm's memory, the JavaScript heap and the DOM's nodes, after a collection. */
async function memory(page, report, when) {
  const session = await page.context().newCDPSession(page);
  await page.waitForTimeout(100);
  await session.send("HeapProfiler.collectGarbage");
  report(`${when}: wasm`, await page.evaluate(() => globalThis.bench.megabytes()), "MB");
  report("  JavaScript heap", (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20, "MB");
  report("  DOM nodes", (await session.send("Memory.getDOMCounters")).nodes, "");
}

async function edits(page, report) {
  await page.evaluate(() => globalThis.user.visit("widelands/duel"));
  for (const [count, total] of [[1000, "1,000"], [9000, "10,000"]]) {
    await page.evaluate((count) => globalThis.user.edit([document], count), count);
    await memory(page, report, `After ${total} edits of a duel`);
  }
}

async function embeds(page, report) {
  await page.evaluate(async () => {
    const site = await (await import("./api.js")).load();
    const hosts = Array.from({ length: 10 }, () => document.body.appendChild(document.createElement("div")));
    await Promise.all(hosts.map((host) => site.mount(host, "widelands/duel")));
    globalThis.roots = hosts.map((host) => host.shadowRoot);
  });
  await page.locator(".answer").nth(9).waitFor();
  for (const [count, total] of [[1000, "1,000"], [4000, "5,000"]]) {
    await page.evaluate((count) => globalThis.user.edit(globalThis.roots, count), count);
    await memory(page, report, `Ten embeds after ${total} edits`);
  }
}
