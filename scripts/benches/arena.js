// Frames a second while a fight plays.

const siege = (attackers, defenders) =>
  `widelands/siege?attackers=${attackers},empire,4,0,2,4&defenders=${defenders},barbarians,5,0,2,3&building=headquarters&samples=100`;
const DUEL = "widelands/duel?a.tribe=custom&a.max_hp=400000&b.tribe=custom&b.max_hp=400000";
const FIGHTS = [
  ["a duel", DUEL, "2×"],
  ["a duel", DUEL, "16×"],
  ["a siege of 12 against 12", siege(12, 12), "4×"],
  ["a siege of 300 against 200", siege(300, 200), "16×"],
];
const SECONDS = 5;

/** Runs in the page. The milliseconds between its frames. */
async function frames(seconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < 1000 * seconds) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, at) => time - times[at]);
}

export default async function arena({ open, report }) {
  for (const [name, link, speed] of FIGHTS) {
    const page = await open();
    await page.goto(`./#/${link}`);
    await page.waitForSelector(".answer[aria-busy=false]", { timeout: 120_000 });
    const scrubber = page.getByRole("slider", { name: "Moment of the fight" });
    // From where the armies have met.
    const start = Math.round(Number(await scrubber.getAttribute("max")) / 4);
    await scrubber.fill(String(start));
    await page.getByRole("combobox", { name: "Speed" }).selectOption(speed);
    await page.getByRole("button", { name: "Play", exact: true }).click();

    const gaps = await page.evaluate(frames, SECONDS);
    const playing = await page.getByRole("button", { name: "Pause" }).isVisible();
    if (!playing || Number(await scrubber.inputValue()) <= start) throw new Error(`${name} did not play throughout.`);
    const lasted = gaps.reduce((sum, gap) => sum + gap);
    report(`${name}, at ${speed}`, (1000 * gaps.length) / lasted, "fps");
    report("  frames that came late", (100 * gaps.filter((gap) => gap > 25).length) / gaps.length, "%", 2);
    await page.close();
  }
}
