/** A warning or an error. */
export interface Problem {
  /** The key of the link that it is about. */
  input: string;
  message: string;
}

/** What a link works out to. The working, tables and sources follow under further keys. */
export interface Report {
  /** Unrounded, with probabilities from 0 to 1. Empty if there is any error. */
  figures: Record<string, number | string>;
  warnings: Problem[];
  errors: Problem[];
  [key: string]: unknown;
}

export interface MountOptions {
  /** Left out, the theme follows the text around the element. */
  theme?: "light" | "dark";
  /** Where the calculator's links lead. Left out, the folder that holds api.js. */
  site?: string;
}

export interface Mounted {
  /** Removes the calculator, and shows the element's own children again. */
  unmount(): void;
}

export interface Reckoner {
  /** Works out a link such as `widelands/duel?a.attack=2`. A bad link is reported, never thrown. */
  evaluate(link: string): Report;
  /** Shows a live calculator in a shadow root of the element, replacing any that is there. */
  mount(element: Element, link: string, options?: MountOptions): Mounted;
}

/** Fetches and starts the calculator, once however often it is called. */
export function load(): Promise<Reckoner>;
