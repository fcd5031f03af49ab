// The page under a user's hands: from a keystroke to the painted result, on every example; the
// longest that slow work blocks it; and its memory over many edits and embeds.

import assert from "node:assert/strict";

/** Work that is meant to take longer than a frame. */
const SLOW = /widelands\/siege|soldiers=all/;
const roster = (rows) =>
  `erepublik/roster?soldiers=${Array.from({ length: rows }, (_, n) => `S${n},${1 + (n % 30)}.5,${n * 7},100,${n % 6}`).join(";")}`;
const LONG = {
  "the whole matchup table": "widelands/matchups?rules=1.3&soldiers=all",
  "100,000 sieges":
    "widelands/siege?attackers=12,empire,4,0,2,4&defenders=12,barbarians,5,0,2,3&building=citadel&samples=100000",
  "a sweep that spends its budget": "widelands/duel?b.tribe=frisians&b.health=2&b.defense=2&sweep=a.hp&vs.first=b",
};

export default async function page({ open, report }) {
  const page = await open();
  await page.evaluate(equip);
  await keystrokes(page, report);
  for (const rows of [1000, 10_000]) {
    const time = await page.evaluate((link) => globalThis.user.keystroke(link), roster(rows));
    report(`A keystroke in a table of ${rows.toLocaleString("en")} rows`, time, "ms");
  }
  for (const [what, link] of Object.entries(LONG)) {
    report(`The longest block during ${what}`, await page.evaluate((link) => globalThis.user.longestBlock(link), link), "ms", 50);
  }
  await edits(await open(), report);
  await embeds(await open(), report);
}

async function keystrokes(page, report) {
  const hashes = (links) => links.map((link) => link.hash.slice(2));
  await page.waitForSelector(".game a");
  const times = [];
  for (const name of await page.locator(".game a").evaluateAll(hashes)) {
    await page.evaluate((name) => globalThis.user.visit(name), name);
    for (const link of await page.locator(".examples a").evaluateAll(hashes)) {
      if (!SLOW.test(link)) times.push({ link, time: await page.evaluate((link) => globalThis.user.keystroke(link), link) });
    }
  }
  times.sort((a, b) => b.time - a.time);
  report(`Keystroke to paint, the median of ${times.length} examples`, times[times.length >> 1].time, "ms", 16);
  report("  the slowest", times[0].time, "ms", 16);
  for (const { link, time } of times.filter(({ time }) => time > 16)) report(`  ${link.slice(0, 30)}…${link.slice(-28)}`, time, "ms");
}

/** Reports the wasm's memory, the JavaScript heap and the DOM's nodes, after a collection. */
async function memory(page, report, when) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  report(`${when}: wasm`, await page.evaluate(() => globalThis.bench.megabytes()), "MB");
  report("  JavaScript heap", (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20, "MB");
  report("  DOM nodes", (await session.send("Memory.getDOMCounters")).nodes, "");
}

async function edits(page, report) {
  await page.evaluate(equip);
  await page.evaluate(() => globalThis.user.visit("widelands/duel"));
  for (const [count, total] of [[1000, "1,000"], [9000, "10,000"]]) {
    await page.evaluate((count) => globalThis.user.edit([document], count), count);
    await memory(page, report, `After ${total} edits of a duel`);
  }
}

async function embeds(page, report) {
  await page.evaluate(equip);
  for (const [rounds, total] of [[5, 5], [45, 50]]) {
    const mounted = await page.evaluate(async (rounds) => {
      globalThis.site ??= await (await import("./api.js")).load();
      let mounted = 0;
      for (let round = 0; round < rounds; round++) {
        const hosts = Array.from({ length: 10 }, () => document.body.appendChild(document.createElement("div")));
        const apps = await Promise.all(hosts.map((host) => globalThis.site.mount(host, "widelands/duel")));
        while (!hosts.every((host) => host.shadowRoot.querySelector(".answer"))) await globalThis.user.task();
        await globalThis.user.edit(hosts.map((host) => host.shadowRoot), 20);
        mounted += apps.length;
        apps.forEach((app) => app.unmount());
        await globalThis.user.task();
        hosts.forEach((host) => host.remove());
      }
      return mounted;
    }, rounds);
    assert.equal(mounted, rounds * 10);
    await memory(page, report, `Ten embeds, mounted, edited and removed ${total} times`);
  }
}

/** Runs in the page. */
function equip() {
  const task = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    });
  const frame = () => new Promise(requestAnimationFrame);
  const busy = () => document.querySelector(".answer")?.ariaBusy !== "false";
  const type = (input, text) => {
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };

  async function visit(link) {
    location.hash = `#/${link}`;
    await new Promise((resolve) => setTimeout(resolve, 30));
    while (busy()) await frame();
  }

  /** Changes that alter the answer, each undone by the next: a typed number, or else a pick. */
  function changes() {
    const box = [...document.querySelectorAll(".form [inputmode=numeric], .form [inputmode=decimal]")].find((box) => Number(box.value) > 1);
    if (box) return [Number(box.value) - 1, box.value].map((text) => () => type(box, text));
    const other = document.querySelector(".form [type=radio]:not(:checked)");
    if (other) return [other, other.closest("[role]").querySelector(":checked")].map((radio) => () => radio.click());
    const menu = [...document.querySelectorAll(".form select")].find((menu) => menu.length > 5);
    const pick = (at) => () => {
      menu.selectedIndex = at;
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return [pick((menu.selectedIndex + 1) % menu.length), pick(menu.selectedIndex)];
  }

  globalThis.user = {
    task,
    visit,
    /** The median of nine edits. Each starts a frame, and the task after it follows that frame's paint. */
    async keystroke(link) {
      await visit(link);
      const [edits, times] = [changes(), []];
      for (let round = 0; round < 9; round++) {
        await frame();
        const start = performance.now();
        edits[round % 2]();
        await task();
        while (busy()) await frame().then(task);
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b)[4];
    },
    /** The longest wait between two turns of the event loop, from opening a link to its answer. */
    async longestBlock(link) {
      await visit(link.split("?")[0]);
      let [longest, last, done] = [0, performance.now(), false];
      visit(link).then(frame).then(frame).then(() => (done = true));
      while (!done) {
        await new Promise(setTimeout);
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      }
      return longest;
    },
    async edit(roots, count) {
      for (let edit = 0; edit < count; edit++) {
        type(roots[edit % roots.length].querySelector("[name='a.hp']"), 5000 + (edit % 1000));
        await task();
      }
    },
  };
}
