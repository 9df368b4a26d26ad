// Builds the files that ship: a launcher, and its programs beside it.
// `--check` fails when the committed copies are stale; `--out FILE.cjs` writes the launcher, and so all of them, elsewhere.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync, build as esbuild } from "esbuild";
import { tsImport } from "tsx/esm/api";

const options = { check: { type: "boolean" }, out: { type: "string", default: "hooks/smelltest.cjs" } };
const { check, out } = parseArgs({ options }).values;

const BANNER = "// Build __BUILD__. Generated from src/ by `npm run bundle`. Do not edit.";

const { RUNNERS } = await tsImport("../src/kernel/runners/catalogue/index.ts", import.meta.url);
const { outlinesOf } = await tsImport("../src/kernel/runners/output/cued-signs.ts", import.meta.url);
const outlines = RUNNERS.map((runner) => JSON.stringify(outlinesOf(runner))).join("\n");

const { DEFAULT_HOST, HOSTS, STATE_PARENT } = await tsImport("../src/hosts/index.ts", import.meta.url);
const events = HOSTS.flatMap(({ id, hook }) => (hook ? [{ id, ...hook.events }] : []));
const hooks = JSON.stringify({ defaultId: DEFAULT_HOST.id, events, stateParent: STATE_PARENT });

const [{ text: openCodePlugin }] = buildSync({
  entryPoints: ["src/hosts/opencode/plugin/index.ts"],
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node18",
  write: false,
}).outputFiles;

// The small programs only count tokens. They get an empty module for each host's reader of events, and so none of what that imports.
const withoutEventReaders = {
  name: "without-event-readers",
  setup(plugin) {
    plugin.onLoad({ filter: /[\\/]src[\\/]hosts[\\/].*\.ts$/ }, ({ path }) => {
      const name = /^export const (\w+): EventFormat\b/m.exec(readFileSync(path, "utf8"))?.[1];
      return name && { contents: `export const ${name} = undefined;` };
    });
  },
};

const bundleForBrowser = (entry) =>
  buildSync({
    entryPoints: [`src/report/page/${entry}`],
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome103", "firefox113", "safari16.4"],
    preserveSymlinks: true,
    write: false,
  }).outputFiles[0].text;

const LICENCES = { "jsonc-parser": "LICENSE.md", "smol-toml": "LICENSE", uplot: "LICENSE" };
const readLicence = (name) => readFileSync(`node_modules/${name}/${LICENCES[name]}`, "utf8").replaceAll("\r", "");
const noticeOf = (name) => `/*! Includes ${name}.\n\n${readLicence(name).trim()}\n*/`;

// The notice is part of the script, so that every page that is written carries it.
const page = {
  script: `${noticeOf("uplot")}\n${bundleForBrowser("main.ts")}`,
  style: bundleForBrowser("styles/index.css"),
};

// jsonc-parser's formatter, which nothing here calls, builds a thousand strings as it loads.
const withoutFormatter = {
  name: "without-formatter",
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/impl\/(?:edit|format)$/ }, ({ path, resolveDir }) =>
      resolveDir.includes("jsonc-parser") ? { path: join(resolveDir, `${path}.js`), sideEffects: false } : undefined,
    );
  },
};

// Only the main program installs. A prompt and a stop only ask whether the status line is wired.
const NO_INSTALLER = ["*/install/index.ts"];
const WITHOUT_EVENTS = ["batch", "prompt", "spend"];
const MINIFIED = [...WITHOUT_EVENTS, "stop"];

const bundle = async (entry, banner, footer = "") =>
  (
    await esbuild({
      entryPoints: [`src/entry/${entry}.ts`],
      bundle: true,
      platform: "node",
      format: "cjs",
      target: "node18",
      // jsonc-parser's `main` requires its parts in a way that a bundler cannot follow.
      mainFields: ["module", "main"],
      banner: { js: banner },
      footer: { js: footer },
      // Turns import() into a lazy require, so a command initialises only the modules that it uses.
      supported: { "dynamic-import": false },
      define: {
        BUNDLED_OUTLINES: JSON.stringify(outlines),
        BUNDLED_HOOKS: entry === "launcher" ? hooks : "undefined",
        BUNDLED_OPENCODE_PLUGIN: JSON.stringify(openCodePlugin),
        BUNDLED_PAGE: entry === "page" ? JSON.stringify(page) : "undefined",
      },
      // Paths in comments stay the same where node_modules is a link.
      preserveSymlinks: true,
      external: { main: [], prompt: NO_INSTALLER, stop: NO_INSTALLER }[entry] ?? [
        ...NO_INSTALLER,
        "*/install/status-line.ts",
      ],
      plugins: [withoutFormatter, ...(WITHOUT_EVENTS.includes(entry) ? [withoutEventReaders] : [])],
      // Start-up is most of a small program's time. The main one stays readable.
      ...(MINIFIED.includes(entry) && { minify: true, lineLimit: 500 }),
      write: false,
    })
  ).outputFiles[0].text;

// esbuild escapes strings, and leaves patterns and comments. In a pattern the escape means the same as the character.
const inAscii = (code) =>
  code.replace(/(\\?)([\u0080-\uffff])/g, (found, backslash, unit) => {
    if (backslash) throw new Error(`Write ${found} without the backslash.`);
    return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });

const NOTICES = ["jsonc-parser", "smol-toml"].map(noticeOf).join("\n");

// In the form that src/io/cache/bytecode.ts runs.
const program = async (entry, notices = NOTICES) =>
  inAscii(await bundle(entry, `${BANNER}\n(function (module, require) {`, `});\n${notices}`));

const stem = out.replace(/\.cjs$/, "");
const files = [
  [`${stem}.batch.cjs`, await program("batch")],
  [`${stem}.prompt.cjs`, await program("prompt")],
  [`${stem}.stop.cjs`, await program("stop")],
  [`${stem}.spend.cjs`, await program("spend")],
  [`${stem}.main.cjs`, await program("main")],
  [`${stem}.page.cjs`, await program("page", "")],
  [out, await bundle("launcher", `#!/usr/bin/env node\n${BANNER}`)],
];
// One id for all, since the programs share their checkpoints.
const hash = createHash("sha256");
for (const [, code] of files) hash.update(code);
const build = hash.digest("hex").slice(0, 12);

for (const [path, code] of files) {
  const text = code.replaceAll("__BUILD__", build);
  if (!check) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run: npm run bundle`);
    process.exitCode = 1;
  }
}
if (!check) chmodSync(out, 0o755);
