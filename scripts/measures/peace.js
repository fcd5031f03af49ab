// Healing and training. Neither rolls dice, so one trial is enough.

import { play } from "./game.js";
import { TRIBES, buildingName, soldierOf } from "./tribes.js";

/** @param {URLSearchParams} inputs */
export async function healing(inputs) {
  const tribe = inputs.get("tribe") ?? "";
  const [soldier, hp] = [soldierOf(inputs, ""), Number(inputs.get("hp"))];
  const building = buildingName(tribe, inputs.get("building") ?? "");
  const [[seconds]] = await play("healing", [tribe, tribe], { building, soldier, hp }, 1);
  return { trials: 1, figures: { seconds } };
}

/**
 * The sites train as far as they can, so the link must lead from a rookie to a hero.
 * @param {URLSearchParams} inputs
 */
export async function training(inputs) {
  const tribe = inputs.get("tribe") ?? "";
  const setUp = {
    schools: TRIBES[tribe].schools.map((key) => buildingName(tribe, key)),
    soldier: { ...soldierOf(inputs, "from."), hp: Number(inputs.get("hp")) },
    promotions: TRIBES[tribe].hero.reduce((sum, level) => sum + level),
  };
  const [[wares, milliseconds, health]] = await play("training", [tribe, tribe], setUp, 1);
  return { trials: 1, figures: { wares, hp_after: health, seconds_in_all: milliseconds / 1000 } };
}
