// Loads the parts of the wasm that src/calc/lazy.rs asks for. scripts/lib/split.js packs them.

/**
 * @typedef {(path: string, cache: RequestCache) => Promise<Response>} Read
 * @typedef {{ file: WebAssembly.Module, index: Record<string, string[]> }} Pack
 *   A custom section for each module, and the modules of each part that it holds.
 */

/**
 * Gives `use` a file of the site, and gives it once more if that fails: the browser's cache would
 * hand out a damaged download for as long as the host told it to.
 * @template T
 * @param {Read} read
 * @param {string} path
 * @param {(response: Response) => Promise<T>} use
 */
export function useFile(read, path, use) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await read(path, cache);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return use(response);
  }
  return attempt("default").catch(() => attempt("reload"));
}

/** @param {Response} response @returns {Promise<Pack>} */
async function unpack(response) {
  const file = await WebAssembly.compile(await response.arrayBuffer());
  const [index] = WebAssembly.Module.customSections(file, "index");
  return { file, index: JSON.parse(new TextDecoder().decode(index)) };
}

/**
 * Starts a task once, or again after it has failed.
 * @template T
 * @param {Map<string, Promise<T>>} started
 * @param {string} key
 * @param {() => Promise<T>} start
 */
function once(started, key, start) {
  const task = started.get(key) ?? start();
  started.set(key, task);
  task.catch(() => started.delete(key));
  return task;
}

export class Parts {
  /** @type {Map<string, Promise<Pack>>} */
  #downloads = new Map();
  /** @type {Set<Pack>} */
  #packs = new Set();
  /** Parts share modules, and to start one twice would reset its data. @type {Map<string, Promise<unknown>>} */
  #modules = new Map();
  #read;
  #pathOf;

  /** @param {Read} read @param {(part: string) => string} pathOf The file to get a part from. */
  constructor(read, pathOf) {
    this.#read = read;
    this.#pathOf = pathOf;
  }

  /** It can begin before the main wasm has arrived. @param {string} part */
  async download(part) {
    const known = [...this.#packs].find((pack) => part in pack.index);
    if (known) return known;
    const path = this.#pathOf(part);
    const pack = await once(this.#downloads, path, () => useFile(this.#read, path, unpack));
    this.#packs.add(pack);
    return pack;
  }

  /** From now on, the wasm with these exports gets its parts here. @param {WebAssembly.Exports} exports */
  serve(exports) {
    served = async (part, callback, data) => {
      const isLoaded = await this.#load(part, exports).then(() => true, () => false);
      /** @type {WebAssembly.Table} */ (exports.__indirect_function_table).get(callback)(data, isLoaded);
    };
  }

  /** @param {string} part @param {WebAssembly.Exports} exports */
  async #load(part, exports) {
    const { file, index } = await this.download(part);
    const start = (/** @type {string} */ name) =>
      WebAssembly.instantiate(WebAssembly.Module.customSections(file, name)[0], { __wasm_split: exports });
    await Promise.all(index[part].map((name) => once(this.#modules, name, () => start(name))));
  }
}

/** @type {(part: string, callback: number, data: number) => Promise<void>} */
let served;

/** What the wasm imports for each part. @param {string} part */
export function loaderOf(part) {
  return (/** @type {number} */ callback, /** @type {number} */ data) => served(part, callback, data);
}
