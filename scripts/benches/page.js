// The page under a user's hands: from a keystroke to the painted result, on every example; the
// longest that slow work blocks it; and its memory over many edits and embeds.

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
    const { time } = await page.evaluate((link) => globalThis.user.keystroke(link), roster(rows));
    report(`A keystroke in a table of ${rows.toLocaleString("en")} rows`, time, "ms");
  }
  const file = roster(10_000).split("=")[1].replaceAll(";", "\n");
  report("The longest block as 10,000 rows are pasted", await page.evaluate((text) => globalThis.user.paste(text), file), "ms");
  report("The longest block during a sweep of those", await page.evaluate(() => globalThis.user.press("Sweep")), "ms", 50);
  await page.close();
  // Each from the home page of a new visit, where none of its code has run yet.
  for (const [what, link] of Object.entries(LONG)) {
    const page = await equipped();
    report(`The longest block during ${what}`, await page.evaluate((link) => globalThis.user.longestBlock(link), link), "ms", 50);
    await page.close();
  }
  await edits(await equipped(1), report);
  await embeds(await equipped(1), report);
}

async function keystrokes(page, report) {
  const hashes = (links) => links.map((link) => link.hash.slice(2));
  const times = [];
  for (const name of await page.locator(".game a").evaluateAll(hashes)) {
    await page.evaluate((name) => globalThis.user.visit(name), name);
    for (const link of await page.locator(".examples a").evaluateAll(hashes)) {
      if (!SLOW.test(link)) times.push({ link, ...(await page.evaluate((link) => globalThis.user.keystroke(link), link)) });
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

  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));

  /** Until the work is done, and the charts and tables that follow it are painted. */
  async function idle() {
    while (busy() || document.querySelector("[data-drawing]")) await frame();
    await frame().then(task);
  }

  function visit(link) {
    location.hash = `#/${link}`;
    return pause().then(idle);
  }

  /** The longest that a task or a frame lasts, from an action until the page is idle. */
  async function longestBlock(action) {
    let [longest, last, done] = [0, performance.now(), false];
    async function watch(next) {
      while (!done) {
        await next();
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      }
    }
    const watching = Promise.all([watch(task), watch(frame)]);
    if (action) await Promise.all([action(), pause()]);
    await idle();
    done = true;
    await watching;
    return longest;
  }

  /** Changes that alter the answer, each undone by the next: a typed number, or else a pick. */
  function changes() {
    const boxes = [...document.querySelectorAll(".form [inputmode=numeric], .form [inputmode=decimal]")];
    const filled = boxes.find((box) => Number(box.value) > 1);
    if (filled) return [Number(filled.value) - 1, filled.value].map((text) => () => type(filled, text));
    const blank = document.querySelector(".form :is([name='a.hp'], [name=industry])");
    if (blank) return (blank.name === "industry" ? [1, 2] : [120, 125]).map((text) => () => type(blank, text));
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
      const [edits, times, blocks, wholes] = [changes(), [], [], []];
      for (let round = 0; round < 9; round++) {
        await frame();
        const [start, painted] = [performance.now(), task()];
        edits[round % 2]();
        await painted;
        while (busy() && document.querySelector(".scenarios.stale")) await frame().then(task);
        times.push(performance.now() - start);
        const drawn = idle().then(() => wholes.push(performance.now() - start));
        blocks.push(await longestBlock());
        await drawn;
      }
      const median = (values) => values.sort((a, b) => a - b)[4];
      return { time: median(times), slowest: Math.max(...times), block: median(blocks), whole: median(wholes) };
    },
    longestBlock: (link) => longestBlock(() => (location.hash = `#/${link}`)),
    async paste(text) {
      await visit("erepublik/roster");
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return longestBlock(() => document.querySelector(".rows").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })));
    },
    press: (label) => longestBlock(() => [...document.querySelectorAll("button")].find((button) => button.textContent === label).click()),
    async edit(roots, count) {
      for (let edit = 0; edit < count; edit++) {
        type(roots[edit % roots.length].querySelector("[name='a.hp']"), 5000 + (edit % 1000));
        await task();
      }
    },
  };
}
