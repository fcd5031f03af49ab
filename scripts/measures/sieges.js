// Sieges and duels. A duel is an attack on a lone defender, at whose flag the attacker strikes first.

import { play } from "./game.js";
import { TRIBES, buildingName, soldierOf } from "./tribes.js";

/** @typedef {{tribe: string, soldiers: import("./tribes.js").Soldier[]}} Side */

/** @param {URLSearchParams} inputs */
export async function siege(inputs) {
  const [army, garrison] = ["attackers", "defenders"].map((key) => sideOf(inputs.get(key) ?? ""));
  const rows = await attack(army, garrison, inputs.get("building") ?? "", inputs.get("supplied") !== "no", 400);
  const fallen = rows.filter(([fell]) => fell);
  const figures = {
    falls: mean(rows, 0),
    attackers_lost: mean(rows, 1),
    defenders_lost: mean(rows, 2),
    seconds_to_fall: fallen.length > 0 ? Math.round(mean(fallen, 3) / 100) / 10 : undefined,
  };
  return { trials: rows.length, figures };
}

/** @param {URLSearchParams} inputs */
export async function duel(inputs) {
  const [a, b] = ["a.", "b."].map((side) => ({ tribe: inputs.get(`${side}tribe`) ?? "", soldiers: [soldierOf(inputs, side)] }));
  const rows = await attack(a, b, TRIBES[b.tribe].sentry, false, 1000);
  // A defender who wins is healed before his health is read, so only the attacker's is kept.
  const won = rows.filter(([fell]) => fell);
  return { trials: rows.length, figures: { "a.win": mean(rows, 0), "a.hp_left": Math.round(mean(won, 4)) } };
}

/** @type {(army: Side, garrison: Side, building: string, supplied: boolean, trials: number) => Promise<number[][]>} */
function attack(army, garrison, building, supplied, trials) {
  const setUp = {
    attackers: army.soldiers,
    home: buildingName(army.tribe, TRIBES[army.tribe].home),
    defenders: garrison.soldiers,
    building: buildingName(garrison.tribe, building),
    supplied,
  };
  return play("siege", [army.tribe, garrison.tribe], setUp, Number(process.env.TRIALS ?? trials));
}

/**
 * Reads rows of count, tribe, four levels and perhaps the health left. A player has one tribe.
 * @param {string} table
 * @returns {Side}
 */
function sideOf(table) {
  const rows = table.split(";").map((row) => row.split(","));
  const soldiers = rows.flatMap(([count, , ...cells]) => {
    const [attack, defense, evade, health, hp] = cells.map(Number);
    return Array(Number(count)).fill({ attack, defense, evade, health, hp });
  });
  return { tribe: rows[0][1], soldiers };
}

/** @type {(rows: number[][], column: number) => number} */
const mean = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length;
