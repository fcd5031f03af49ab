// A flat, empty map in the game's unzipped format, with a scenario of ours as its script.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A site sends attackers 25 fields, so trials this far apart cannot reach each other. */
const PLOT = 48;
const PLOTS_A_SIDE = 4;
const SIDE = PLOT * PLOTS_A_SIDE;
const FIELDS = SIDE * SIDE;

/**
 * @param {string} folder
 * @param {string[]} tribes Those of the player who gives orders, and of his enemy.
 * @param {string} scenario The name of a Lua file beside this one.
 * @param {object} setUp What the scenario finds in `SET_UP`.
 */
export function writeMap(folder, tribes, scenario, setUp) {
  /** @param {string} name */
  const source = (name) => readFileSync(new URL(`${name}.lua`, import.meta.url), "utf8");
  const players = tribes.map((tribe, at) => `[player_${at + 1}]\nname=${tribe}\ntribe=${tribe}\nai=empty\ncloseable=false`);
  const files = {
    elemental: settings(1, `map_w=${SIDE}`, `map_h=${SIDE}`, "nr_players=2", "name=Meadow", "author=Reckoner", "descr=Flat"),
    player_names: settings(2, ...players),
    player_position: settings(2, "player_1=0 0", "player_2=4 0"),
    objective: settings(2),
    port_spaces: settings(1, "number_of_port_spaces=0", "[port_spaces]"),
    "binary/heights": Buffer.concat([shorts(1), Buffer.alloc(FIELDS, 10)]),
    "binary/terrain": uniform("summer_meadow1", 2),
    "binary/resource": uniform("resource_coal", 3),
    "binary/mapobjects": Buffer.of(2, 0),
    "scripting/init.lua": [`PLOT = ${PLOT}`, `SET_UP = ${lua(setUp)}`, source("plots"), source(scenario)].join("\n"),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** @type {(version: number, ...lines: string[]) => string} */
const settings = (version, ...lines) => ["[global]", `packet_version=${version}`, ...lines, ""].join("\n");

/** @param {number[]} values */
const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);

/**
 * A layer with one entry in its table of names, which every field refers to.
 * @type {(name: string, bytesAField: number) => Buffer}
 */
const uniform = (name, bytesAField) => Buffer.concat([shorts(1, 1, 0), Buffer.from(`${name}\0`), Buffer.alloc(bytesAField * FIELDS)]);

/**
 * @param {unknown} value
 * @returns {string}
 */
function lua(value) {
  if (Array.isArray(value)) return `{${value.map(lua).join(", ")}}`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? undefined) ?? "nil";
  const fields = Object.entries(value).map(([key, field]) => `${key} = ${lua(field)}`);
  return `{${fields.join(", ")}}`;
}
