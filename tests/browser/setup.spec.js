// The first start: scripts/lib/setup.sh, against a local stand-in for the makers' downloads.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "./support/index.js";
import { ROOT } from "./support/server.js";

const TOOLS = ["trunk", "wasm-bindgen", "wasm-opt"];
const PINS = readFileSync(join(ROOT, "scripts/lib/releases.txt"), "utf8").match(/^[^#\n].*/gm).map((line) => line.split(" "));

function program(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** An archive laid out as the makers' is, whose program only tells its version. */
function archive(folder, [tool, version], body) {
  const path = { trunk: "trunk", "wasm-bindgen": `wasm-bindgen-${version}/wasm-bindgen`, "wasm-opt": `binaryen-version_${version}/bin/wasm-opt` }[tool];
  program(join(folder, tool, path), body ?? `echo ${tool} ${tool === "wasm-opt" ? "version " : ""}${version}`);
  return execFileSync("tar", ["-czf", "-", "-C", join(folder, tool), path]);
}

const test = base.extend({
  /** A Linux machine with none of the tools, whose other installers only say that they were called. */
  machine: async ({ serve }, use, { outputDir: folder }) => {
    const mirror = await serve({ folder });
    for (const tool of TOOLS) program(join(folder, "bin", tool), "exit 1");
    program(join(folder, "bin/uname"), '[ "$1" = -s ] && echo Linux || echo "$MACHINE"');
    program(join(folder, "bin/micromamba"), "exit 1");
    for (const installer of ["cargo", "npm"]) program(join(folder, "bin", installer), `echo ${installer} "$@" "$CFLAGS"`);
    for (const name of ["Cargo.lock", "scripts/lib/setup.sh"]) cpSync(join(ROOT, name), join(folder, name));

    /** Serves the archives, and pins them in place of the makers'. */
    function publish(body) {
      const lines = PINS.filter((pin) => pin[2] === "Linux-x86_64").map((pin) => {
        const bytes = (mirror.options.files[pin[4]] = archive(join(folder, "archives"), pin, body));
        return `${pin.with(3, createHash("sha256").update(bytes).digest("hex")).join(" ")}\n`;
      });
      writeFileSync(join(folder, "scripts/lib/releases.txt"), lines.join(""));
    }

    async function start(more = {}) {
      const PATH = [join(folder, "bin"), ...process.env.PATH.split(":").filter((path) => !path.includes("/reckoner/"))].join(":");
      const env = { PATH, XDG_CACHE_HOME: join(folder, "cache"), RECKONER_RELEASES: mirror.url.slice(0, -1), MACHINE: "x86_64", ...more };
      const script = `set -euo pipefail; source scripts/lib/setup.sh; need_trunk; need_wasm_bindgen; need_wasm_opt
        for tool in ${TOOLS.join(" ")}; do $tool --version || true; done`;
      // Bash would read .bashrc, which may put the real cargo first.
      const { stdout, stderr } = await promisify(execFile)("bash", ["--norc", "-c", script], { cwd: folder, env });
      return { said: stderr, lines: stdout.trim().split("\n") };
    }
    publish();
    await use({ mirror, publish, start });
  },
});

const FROM_OTHER_SOURCES = [/^cargo install .* trunk /, /^cargo install .* wasm-bindgen-cli /, /^npm install .* binaryen@/].map((line) => expect.stringMatching(line));

test("the tools are downloaded once, at the versions that the project needs, and nothing is compiled", async ({ machine }) => {
  for (let run = 0; run < 2; run++) {
    expect((await machine.start()).lines).toEqual(TOOLS.map((tool) => expect.stringMatching(`^${tool} `)));
    expect(machine.mirror.requests).toHaveLength(3);
  }
});

test("every machine has a pin for each tool, at one version", () => {
  for (const tool of TOOLS) {
    const pins = PINS.filter((pin) => pin[0] === tool);
    expect(pins.map((pin) => pin[2])).toEqual(["Linux-x86_64", "Linux-aarch64", "Darwin-x86_64", "Darwin-arm64"]);
    for (const [, version, , checksum, path] of pins) expect([version, checksum, path]).toEqual([pins[0][1], expect.stringMatching(/^[0-9a-f]{64}$/), expect.stringContaining(version)]);
  }
});

test("a download with another checksum is never run", async ({ machine }, { outputDir }) => {
  const { files } = machine.mirror.options;
  for (const pin of PINS.filter((one) => one[4] in files)) files[pin[4]] = archive(join(outputDir, "other"), pin, "echo ran");
  const { said, lines } = await machine.start();
  expect(lines).toEqual(FROM_OTHER_SOURCES);
  expect(said.match(/its checksum is not/g)).toHaveLength(3);
});

test("a binary that does not run here, a missing file and an unknown machine fall through", async ({ machine }) => {
  expect((await machine.start({ MACHINE: "riscv64" })).lines).toEqual(FROM_OTHER_SOURCES);
  expect(machine.mirror.requests).toEqual([]);
  machine.publish("exit 1");
  expect((await machine.start()).lines).toEqual(FROM_OTHER_SOURCES);
  machine.mirror.options.files = {};
  expect((await machine.start()).lines).toEqual(FROM_OTHER_SOURCES);
  expect(machine.mirror.requests).toHaveLength(6);
});

test("a host that never answers is tried for one tool only", async ({ machine }) => {
  const { files } = machine.mirror.options;
  for (const path of Object.keys(files)) files[path] = () => {};
  expect((await machine.start()).lines).toEqual(FROM_OTHER_SOURCES);
  expect(machine.mirror.requests).toHaveLength(1);
});

test("with downloads off, Trunk is compiled without the code that GCC 16 rejects", async ({ machine }) => {
  const { lines } = await machine.start({ RECKONER_RELEASES: "", CFLAGS: "-pipe" });
  expect(lines[0]).toMatch(/-pipe -DLIBDEFLATE_\w+_AVX512VNNI -DLIBDEFLATE_\w+_VPCLMULQDQ$/);
  expect(machine.mirror.requests).toEqual([]);
});
