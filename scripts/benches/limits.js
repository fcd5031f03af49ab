// The most that a link can ask for, on either side of the limits: how long, and how much memory.

const custom = (side, health, least, most, evade) =>
  `${side}.tribe=custom&${side}.max_hp=${health}&${side}.min_attack=${least}&${side}.max_attack=${most}&${side}.evade_pct=${evade}`;
const duel = (...soldier) => `widelands/duel?${custom("a", ...soldier)}&${custom("b", ...soldier)}`;
const rows = (count, row) => Array.from({ length: count }, (_, n) => row(n)).join(";");
const asks = (key) => `&vs.${key}=2&sweep=${key}&solve=${key}&solve.at_most=0`;
const SIEGE = "widelands/siege?attackers=1000,amazons,0,2,3,3&defenders=200,amazons,0,2,3,3&building=fortification&samples=1000000";
const ROSTER = `erepublik/roster?floor=0&fights=10&soldiers=${rows(20_000, (n) => `S${n},${1 + (n % 30)}.5,${n * 7},100,${n % 6}`)}`;
const OWN = "own.health=100000&own.min_attack=100&own.max_attack=3000&own.attack_levels=9&own.health_levels=9&own.evade_levels=1";

/** What it is, its link, and an input to compare, sweep and solve all at once. */
const EXTREMES = [
  ["A million blows", duel(1_000_000, 1, 1, 0)],
  ["Attack ranges 100,000 wide", duel(1_000_000, 0, 100_000, 25), "a.evade_pct"],
  ["Evade 99 on both sides, 500 hits to kill", duel(100_000, 200, 700, 99), "a.defense_pct"],
  ["A million sieges of 1,000 against 200", SIEGE, "rate"],
  ["All matchups with a weak tribe of one's own", `widelands/matchups?soldiers=all&${OWN}`, "own.defense"],
  ["A roster of 20,000", ROSTER, "floor"],
  ["A career of 1,000 days", "erepublik/day?days=1000&fights=50&packs=40&floor=0", "strength"],
  ["A number of 5,000 digits", `cosmic/battle?units=${"9".repeat(5000)}`],
  ["A list of 200,000 entries", `cosmic/crew?crew=${"1,".repeat(200_000)}`],
  ["2,000,000 characters of broken escapes", `smac/unit?abilities=${`${"%E2%".repeat(495)},`.repeat(999)}`],
];

export default async function limits({ open, report }) {
  const asked = ([what, link, key]) => [[what, link], ...(key ? [["  compared, swept and solved", link + asks(key)]] : [])];
  for (const [what, link] of EXTREMES.flatMap(asked)) {
    const page = await open();
    const { time, megabytes, refused } = await page.evaluate(async (link) => {
      const site = await (await import("./api.js")).load();
      const start = performance.now();
      const refused = site.evaluate(link).errors[0]?.input;
      return { time: performance.now() - start, megabytes: globalThis.bench.megabytes(), refused };
    }, link);
    report(`${what}${refused ? ` (an error on ${refused})` : ""}`, time, "ms", 2000);
    if (megabytes > 32) report("    wasm memory", megabytes, "MB", 512);
    await page.close();
  }
}
