// Plays the links on standard input in Widelands, and prints a line of JSON for each.

import { createInterface } from "node:readline";
import { drawSiege } from "./draw.js";
import { healing, training } from "./peace.js";
import { duel, siege } from "./sieges.js";

/** @type {Record<string, (inputs: URLSearchParams) => Promise<object>>} */
const MEASURES = {
  "widelands/siege": siege,
  "widelands/duel": duel,
  "widelands/healing": healing,
  "widelands/training": training,
};

if (process.argv[2] === "draw") {
  for (let number = 0; number < Number(process.argv[3]); number++) console.log(drawSiege(number));
} else {
  for await (const line of createInterface({ input: process.stdin })) {
    const link = line.startsWith("{") ? JSON.parse(line).link : line;
    const [calculator, query] = link.split("?");
    if (!MEASURES[calculator]) throw new Error(`${link}: only ${Object.keys(MEASURES).join(", ")} can be measured.`);
    console.log(JSON.stringify({ link, ...(await MEASURES[calculator](new URLSearchParams(query))) }));
  }
}
