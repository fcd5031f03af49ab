// A plain static server on a free loopback port, so that several checkouts can test at once.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const DIST = join(ROOT, "dist");

/** Never the root, so that every test shows the site working under a path. */
const PATH = "/any/path/";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder`, and `files` (name to content) over it. The options are read on each request, so
 * a test may change them. A file that is a function answers the request itself, or fails to.
 * To a browser, "localhost" and "127.0.0.1" are different sites.
 */
export async function startServer(given = {}) {
  const options = { folder: DIST, files: {}, headers: {}, types: {}, host: "127.0.0.1", ...given };
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    const name = pathname.slice(PATH.length) || "index.html";
    requests.push(name);
    const body = options.files[name] ?? (await readFile(join(options.folder, name)).catch(() => undefined));
    if (!pathname.startsWith(PATH) || body === undefined) return response.writeHead(404).end();
    if (typeof body === "function") return body(response);
    const type = { ...TYPES, ...options.types }[extname(name)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, ...options.headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://${options.host}:${server.address().port}${PATH}`,
    options,
    requests,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
