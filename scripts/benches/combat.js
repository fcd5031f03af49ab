// Alpha Centauri's combat: a whole report must take less than a frame.

import assert from "node:assert/strict";

const LARGEST =
  "smac/combat?rules=game&a.weapon=graviton-gun&a.reactor=4&a.abilities=soporific-gas-pods,drop-pods" +
  "&d.armor=stasis-generator&d.reactor=4&d.morale=very-green&d.abilities=comm-jammer,aaa-tracking" +
  "&site=base&facilities=perimeter-defense,tachyon-field&attackers=20";

export default async function combat({ open, report }) {
  const page = await open();
  for (const [what, link] of [
    ["A fight as the page opens, whole report", "smac/combat"],
    ["20 attackers at 40 hit points, whole report", LARGEST],
  ]) {
    const { time, kill } = await page.evaluate(async (link) => {
      const site = await (await import("./api.js")).load();
      return { kill: site.evaluate(link).figures.kill, time: globalThis.bench.time(() => site.evaluate(link)) };
    }, link);
    assert(kill > 0, `${link} gave no answer`);
    report(what, time, "ms", 16);
  }
}
