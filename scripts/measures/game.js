// Runs a scenario in the game, and collects the rows of numbers that its trials print.

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { writeMap } from "./map.js";

const GAME = process.env.WIDELANDS ?? "/usr/games/widelands";
const MOST_EMPTY_RUNS = 3;
const LONGEST_RUN_MS = 30 * 60 * 1000;

/**
 * @param {string} scenario
 * @param {string[]} tribes
 * @param {object} setUp
 * @param {number} trials
 * @returns {Promise<number[][]>} A row for each trial.
 */
export async function play(scenario, tribes, setUp, trials) {
  const rows = [];
  // The game crashes now and then, so it is started again for what is missing.
  for (let emptyRuns = 0; rows.length < trials; ) {
    const { finished, log } = await runOnce(scenario, tribes, { ...setUp, trials: trials - rows.length });
    rows.push(...finished);
    if (rows.length < trials) console.error(`The game ended after ${rows.length} of ${trials} trials: ${log.at(-1)}`);
    emptyRuns = finished.length > 0 ? 0 : emptyRuns + 1;
    if (emptyRuns === MOST_EMPTY_RUNS) throw new Error(`The game finished no trial. Its log ends:\n${log.join("\n")}`);
  }
  return rows;
}

/** @type {(scenario: string, tribes: string[], setUp: object) => Promise<{finished: number[][], log: string[]}>} */
async function runOnce(scenario, tribes, setUp) {
  const home = mkdtempSync(join(tmpdir(), "reckoner-measure-"));
  const map = join(home, "meadow.wmf");
  // The game's dice start alike in every run.
  writeMap(map, tribes, scenario, { ...setUp, rolls_to_skip: randomInt(200_000) });
  const verbose = Boolean(process.env.VERBOSE);
  const options = [`--homedir=${home}`, `--scenario=${map}`, "--nosound", "--xres=800", "--yres=600", "--maxfps=5"];
  options.push("--autosave=0", "--write_syncstreams=false", "--fail-on-lua-error", "--language=en");
  const game = spawn("stdbuf", ["-oL", GAME, ...options, ...(verbose ? ["--verbose"] : [])], {
    env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1", LP_NUM_THREADS: "0", SDL_AUDIODRIVER: "dummy" },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: LONGEST_RUN_MS,
    killSignal: "SIGKILL",
  });
  const rows = new Map();
  const log = [];
  for await (const line of createInterface({ input: game.stdout })) {
    if (verbose) console.error(line);
    if (log.push(line) > 20) log.shift();
    const [, trial, row] = line.match(/TRIAL (\d+): (.*)/) ?? [];
    if (trial) rows.set(Number(trial), row.trim().split(" ").map(Number));
  }
  rmSync(home, { recursive: true, force: true });
  // Stop at the first gap: after a crash, the later trials that ended are only the short ones.
  const finished = [];
  while (rows.has(finished.length + 1)) finished.push(rows.get(finished.length + 1));
  return { finished, log };
}
