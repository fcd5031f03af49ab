// The `test` that every spec uses. It serves dist/ as the base URL, so `page.goto("#/smac/unit")`
// works, and fails on any console error, uncaught exception or request to another site.

import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

export const test = base.extend({
  /** The origins of the servers that this test started. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  origins: ({}, use) => use(new Set()),

  /** `await serve(options)` starts a server for this test: see server.js. */
  serve: async ({ origins }, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      origins.add(new URL(server.url).origin);
      return server;
    });
    for (const server of servers) server.stop();
  },

  /** The server of dist/. */
  site: async ({ serve }, use) => use(await serve()),

  baseURL: ({ site }, use) => use(site.url),

  /** `allowError(/pattern/)` excuses an error that a test causes on purpose. */
  allowError: [
    async ({ context, origins }, use) => {
      const problems = [];
      const allowed = [];
      context.on("console", (message) => {
        if (message.type() === "error") problems.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => problems.push(String(error.error().stack || error.error())));
      context.on("request", (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol.startsWith("http") && !origins.has(origin)) problems.push(`Request to another site: ${href}`);
      });
      await use((pattern) => allowed.push(pattern));
      expect(problems.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});
