#!/usr/bin/env node
// Build d798bf5b5d05. Generated from src/ by `npm run bundle`. Do not edit.
"use strict";

// <define:BUNDLED_HOOKS>
var define_BUNDLED_HOOKS_default = { defaultId: "claude", events: [{ id: "claude", keys: ["hook_event_name"], kinds: { UserPromptSubmit: "prompt", PostToolBatch: "before-more-work", Stop: "stop" } }, { id: "codex", keys: ["hook_event_name"], kinds: { UserPromptSubmit: "prompt", PreToolUse: "before-more-work", Stop: "stop" } }, { id: "gemini", keys: ["hook_event_name"], kinds: { BeforeAgent: "prompt", BeforeModel: "before-more-work", AfterAgent: "stop" } }, { id: "copilot", keys: ["hook_event_name", "hookName"], kinds: { UserPromptSubmit: "prompt", permissionRequest: "before-more-work", Stop: "stop" } }, { id: "opencode", keys: ["event"], kinds: { "chat.message": "prompt", "chat.params": "before-more-work", "session.idle": "stop" } }], stateParent: { variable: "CLAUDE_CONFIG_DIR", folder: ".claude" } };

// src/io/cache/bytecode.ts
var import_node_fs5 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_vm = require("node:vm");

// src/io/fs/state-folder.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");

// src/kernel/text/strings.ts
function digest(text) {
  let low = 2166136261;
  let high = 2654435769;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 16777619);
    high = Math.imul(high ^ unit, 2246822507) ^ high >>> 13;
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

// src/io/project/choose-state-folder.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");

// src/kernel/text/json.ts
var NOTHING = Object.freeze({});
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var textOf = (value) => typeof value === "string" ? value : "";
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return isObject(value) ? value : void 0;
  } catch {
    return void 0;
  }
}

// src/io/fs/text-file.ts
var MAX_BYTES = 2 ** 22;
function encodingOf([first, second]) {
  if (first === 255 && second === 254) return "utf16le";
  return first === 254 && second === 255 ? "utf16be" : "utf8";
}
function decodeText(bytes) {
  const encoding = encodingOf(bytes);
  const units = encoding === "utf16be" ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes;
  const text = units.toString(encoding === "utf8" ? "utf8" : "utf16le");
  const bom = text.startsWith("\uFEFF");
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

// src/io/project/conventions.ts
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var resolveClientHome = ({ variable, folder }) => (0, import_node_path.resolve)(process.env[variable] || (0, import_node_path.join)((0, import_node_os.homedir)(), folder));
var given = {};
function useConventions(conventions) {
  given = conventions;
}
function readConvention(name) {
  const value = given[name];
  if (!value) throw new Error(`The hosts have not given ${name}. Import hosts/index.ts first.`);
  return value;
}

// src/io/project/choose-state-folder.ts
function stateAround(launcher) {
  const state = (0, import_node_path2.dirname)((0, import_node_path2.dirname)(launcher));
  return (0, import_node_path2.basename)((0, import_node_path2.dirname)(launcher)) === "bin" && (0, import_node_fs.existsSync)((0, import_node_path2.join)(state, "installs")) ? state : void 0;
}

// src/io/fs/atomic-write.ts
var import_node_fs2 = require("node:fs");

// src/io/process/clock.ts
var STARTED_AT = Date.now() - process.uptime() * 1e3;
var timeLeft = (deadline) => deadline - Math.max(Date.now(), STARTED_AT + process.uptime() * 1e3);
var sleep = (ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

// src/io/fs/atomic-write.ts
var BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
var RETRY_DELAYS_MS = [5, 10, 20, 40, 80, 160, 320];
function renameWhenFree(from, to, [delay, ...later] = RETRY_DELAYS_MS) {
  try {
    (0, import_node_fs2.renameSync)(from, to);
  } catch (error) {
    if (delay === void 0 || !BUSY_CODES.includes(error.code ?? "")) throw error;
    sleep(delay);
    renameWhenFree(from, to, later);
  }
}
function writeAtomically(path, parts, options) {
  const { draft = `${path}.${process.pid}.tmp`, mode, isExactMode } = options;
  try {
    const file = (0, import_node_fs2.openSync)(draft, "w", mode);
    try {
      if (isExactMode && mode !== void 0) (0, import_node_fs2.fchmodSync)(file, mode);
      for (const part of parts) (0, import_node_fs2.writeFileSync)(file, part);
    } finally {
      (0, import_node_fs2.closeSync)(file);
    }
    renameWhenFree(draft, path);
  } catch (error) {
    (0, import_node_fs2.rmSync)(draft, { force: true });
    throw error;
  }
}

// src/io/fs/state-folder.ts
var PROBE_BYTES = 2 ** 13;
var defaultStateHome = () => (0, import_node_path3.resolve)(process.env.SMELLTEST_HOME || (0, import_node_path3.join)(resolveClientHome(readConvention("stateParent")), "smelltest"));
var programStateHome = () => !process.env.SMELLTEST_HOME && stateAround((0, import_node_path3.resolve)(process.argv[1] ?? "")) || defaultStateHome();
var fileNameFor = (text) => `${text.slice(-40).replace(/[^A-Za-z0-9]+/g, "-")}-${digest(text)}`.replace(/^-/, "");
function makePrivateDir(path) {
  (0, import_node_fs3.mkdirSync)(path, { recursive: true, mode: 448 });
}
function writeState(path, ...parts) {
  makePrivateDir((0, import_node_path3.dirname)(path));
  writeAtomically(path, parts, { mode: 384 });
}

// src/io/cache/verified-file.ts
var import_node_fs4 = require("node:fs");
var headOf = (label, length) => Buffer.from(`${label} ${`${length}`.padStart(12, "0")}
`);
function readVerified(path, label) {
  try {
    if (!(0, import_node_fs4.statSync)(path, { throwIfNoEntry: false })?.isFile()) return void 0;
    const bytes = (0, import_node_fs4.readFileSync)(path);
    const start = headOf(label, 0).length;
    const length = (bytes.length - start) / 2;
    if (!bytes.subarray(0, start).equals(headOf(label, length))) return void 0;
    const content = bytes.subarray(start, start + length);
    return content.equals(bytes.subarray(start + length)) ? content : void 0;
  } catch {
    return void 0;
  }
}
function writeVerified(path, label, content) {
  writeState(path, headOf(label, content.length), content, content);
}

// src/io/cache/bytecode.ts
var RENEWAL_FACTOR = 4;
var TIMES_BYTES = 16;
function readSource(program) {
  const file = (0, import_node_fs5.openSync)(program, "r");
  try {
    const { ino, size, mtimeMs, ctimeMs } = (0, import_node_fs5.fstatSync)(file);
    const source = (0, import_node_fs5.readFileSync)(file, "latin1");
    return { source, stamp: `${source.slice(0, source.indexOf("\n"))} ${ino} ${size} ${mtimeMs} ${ctimeMs}` };
  } finally {
    (0, import_node_fs5.closeSync)(file);
  }
}
function exportsOf(script) {
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require);
  return loaded.exports;
}
var load = (program) => exportsOf(new import_node_vm.Script(readSource(program).source, { filename: program }));
function loadCached(program, purpose) {
  const { source, stamp } = readSource(program);
  const engine = [process.version, process.arch, ...process.execArgv, process.env.NODE_OPTIONS];
  const path = (0, import_node_path4.join)(programStateHome(), "cache", "code", fileNameFor(`${engine.join(" ")} ${program} ${purpose}`));
  const stored = readVerified(path, stamp);
  const cachedData = stored?.subarray(TIMES_BYTES);
  const script = new import_node_vm.Script(source, { filename: program, cachedData });
  function save() {
    try {
      const now = Date.now();
      const used = stored && !script.cachedDataRejected;
      const [first, last] = used ? [stored.readDoubleLE(0), stored.readDoubleLE(8)] : [now, now];
      if (now >= last && now - first < (last - first) * RENEWAL_FACTOR) return;
      const times = Buffer.alloc(TIMES_BYTES);
      times.writeDoubleLE(Math.min(first, now), 0);
      times.writeDoubleLE(now, 8);
      writeVerified(path, stamp, Buffer.concat([times, script.createCachedData()]));
    } catch {
    }
  }
  return { exports: exportsOf(script), save };
}

// src/io/process/programs.ts
var bundleOf = (launcher, name) => `${launcher.replace(/\.cjs$/, "")}.${name}.cjs`;

// src/io/process/v8-flags.ts
var setFlags = (flags) => require("node:v8").setFlagsFromString(flags);
var FLAGS = [
  "--regexp-tier-up-ticks=100",
  "--no-regexp-peephole-optimization",
  "--no-regexp-optimization",
  "--no-sparkplug",
  "--no-parallel-scavenge",
  "--no-allocation-site-pretenuring"
];
function tuneForShortRun() {
  require("node:child_process");
  setFlags(FLAGS.join(" "));
}
var SCAN_FLAGS = [
  // Deep inlining keeps a second core busy for a gain that comes too late.
  [2 ** 24, "--max-inlined-bytecode-size-cumulative=100"],
  // Left alone, the heap grows to three times what is live. Holding it down costs time, so only the largest pay.
  [2 ** 28, "--optimize-for-size --heap-growing-percent=8 --semi-space-growth-factor=1"]
];

// src/io/process/stdio.ts
var import_node_fs6 = require("node:fs");
var CHUNK_BYTES = 2 ** 16;
var MAX_INPUT_BYTES = 2 ** 28;
var FIRST_PAUSE_MS = 0.1;
var LONGEST_PAUSE_MS = 20;
var NOT_CLOSED = "standard input was still open at the deadline";
function attempt(call) {
  try {
    return call();
  } catch (error) {
    const { code } = error;
    if (code === "EOF") return 0;
    if (code === "EAGAIN") return void 0;
    throw error;
  }
}
function retry(call, deadline, complaint) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const bytes = attempt(call);
    if (bytes !== void 0) return bytes;
    if (timeLeft(deadline) < 0) throw new Error(complaint);
    sleep(pause);
  }
}
function unblockInput() {
  if (process.platform === "win32") return false;
  try {
    const { Pipe } = process.binding("pipe_wrap");
    return new Pipe(0).open(0) === 0;
  } catch {
    return false;
  }
}
function addChunk(chunks, chunk) {
  chunks.push(chunk);
  if (chunks.reduce((total, { length }) => total + length, 0) > MAX_INPUT_BYTES)
    throw new Error("the input is larger than 256 MB");
}
var isWholeObject = (chunks) => /\}\s*$/.test(`${chunks.at(-1)?.subarray(-8)}`) && parseObject(`${Buffer.concat(chunks)}`) !== void 0;
function pollInput(deadline) {
  for (const chunks = []; ; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = () => (0, import_node_fs6.readSync)(0, chunk, 0, CHUNK_BYTES, null);
    const length = attempt(read) ?? (isWholeObject(chunks) ? 0 : retry(read, deadline, NOT_CLOSED));
    if (length === 0) return chunks;
    addChunk(chunks, chunk.subarray(0, length));
  }
}
async function streamInput(deadline) {
  const timer = setTimeout(() => process.stdin.destroy(new Error(NOT_CLOSED)), timeLeft(deadline));
  const chunks = [];
  try {
    for await (const chunk of process.stdin) {
      addChunk(chunks, chunk);
      if (isWholeObject(chunks)) break;
    }
    return chunks;
  } finally {
    clearTimeout(timer);
  }
}
var readInput = async (deadline) => Buffer.concat(unblockInput() ? pollInput(deadline) : await streamInput(deadline));

// src/entry/hook-input.ts
var TIME_ALLOWED_MS = 1e4;
async function readDelivery() {
  const deadline = Date.now() + TIME_ALLOWED_MS;
  try {
    const { text } = decodeText(await readInput(deadline));
    return { text, payload: parseObject(text) ?? {}, deadline };
  } catch (error) {
    return { text: "", payload: {}, deadline, error };
  }
}
function findHostId(words2) {
  const at = words2.findIndex((word) => word === "--host" || word.startsWith("--host="));
  if (at === -1) return void 0;
  return words2[at] === "--host" ? words2[at + 1] ?? "" : words2[at]?.slice("--host=".length);
}

// src/entry/launcher.ts
var HOOK_PROGRAMS = { prompt: "prompt", "before-more-work": "batch", stop: "stop" };
var mayBeCommand = (value) => /(?:^|\s)\/smell/.test(textOf(value));
async function hook(words2) {
  const delivery = await readDelivery();
  const hostId = findHostId(words2) ?? define_BUNDLED_HOOKS_default.defaultId;
  const events = define_BUNDLED_HOOKS_default.events.find(({ id }) => id === hostId);
  if (!events) return;
  const event = events.keys.map((key) => textOf(delivery.payload[key])).find(Boolean) ?? "";
  const usual = HOOK_PROGRAMS[events.kinds[event] ?? "prompt"] ?? "prompt";
  const name = usual === "prompt" && Object.values(delivery.payload).some(mayBeCommand) ? "main" : usual;
  if (name !== "batch") tuneForShortRun();
  useConventions({ stateParent: define_BUNDLED_HOOKS_default.stateParent });
  const { exports: exports2, save } = loadCached(bundleOf(__filename, name), `${hostId} ${event}`);
  if (await exports2.runHook(hostId, delivery)) save();
  process.exit();
}
async function cli(words2) {
  const name = words2[0] === "spend" || words2[0] === "statusline" ? "spend" : "main";
  return load(bundleOf(__filename, name)).runCli(words2);
}
var words = process.argv.slice(2);
if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  hook(words).catch(complain);
} else {
  process.exitCode = 2;
  cli(words).then((status) => {
    process.exitCode = status;
  }, complain);
}
function complain(error) {
  console.error(`smelltest could not start. Install it again.
${error}`);
}
