// What the measurements must know of the tribes, under the keys that links use.

/** @typedef {{attack: number, defense: number, evade: number, health: number, hp?: number}} Soldier */
/** @typedef {{hero: number[], home: string, sentry: string, schools: string[], sites: Record<string, number>}} Tribe */

/**
 * `home` sends eleven attackers, `sentry` is a small site, and `sites` has each site's garrison.
 * The Amazons' treetop sentry is left out: it needs a tree.
 * @type {Record<string, Tribe>}
 */
export const TRIBES = {
  barbarians: {
    hero: [5, 0, 2, 3],
    home: "citadel",
    sentry: "sentry",
    schools: ["trainingcamp", "battlearena"],
    sites: { sentry: 2, barrier: 5, tower: 5, fortress: 8, citadel: 12 },
  },
  empire: {
    hero: [4, 0, 2, 4],
    home: "castle",
    sentry: "sentry",
    schools: ["trainingcamp", "colosseum"],
    sites: { blockhouse: 1, sentry: 2, outpost: 3, barrier: 5, tower: 5, fortress: 8, castle: 12 },
  },
  atlanteans: {
    hero: [4, 2, 2, 1],
    home: "castle",
    sentry: "guardhouse",
    schools: ["dungeon", "labyrinth"],
    sites: { guardhouse: 2, "tower-small": 3, tower: 4, guardhall: 7, "tower-high": 5, castle: 12 },
  },
  frisians: {
    hero: [6, 2, 0, 2],
    home: "fortress",
    sentry: "sentinel",
    schools: ["training-camp", "training-arena"],
    sites: { "wooden-tower": 1, "wooden-tower-high": 2, sentinel: 2, outpost: 6, tower: 7, fortress: 12 },
  },
  amazons: {
    hero: [2, 2, 3, 3],
    home: "fortification",
    sentry: "patrol-post",
    schools: ["training-glade", "warriors-gathering"],
    sites: { "patrol-post": 2, tower: 4, "observation-tower": 5, "warriors-dwelling": 5, fortress: 8, fortification: 12 },
  },
};

/**
 * The game's name for a building.
 * @type {(tribe: string, key: string) => string}
 */
export const buildingName = (tribe, key) => `${tribe}_${key.replaceAll("-", "_")}`;

/**
 * The four levels among a link's inputs.
 * @type {(inputs: URLSearchParams, prefix: string) => Soldier}
 */
export function soldierOf(inputs, prefix) {
  const [attack, defense, evade, health] = ["attack", "defense", "evade", "health"].map((key) => Number(inputs.get(prefix + key)));
  return { attack, defense, evade, health };
}
