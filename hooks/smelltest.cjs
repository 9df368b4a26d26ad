#!/usr/bin/env node
// Build beb4810a8915. Generated from src/ by `npm run bundle`. Do not edit.
"use strict";

// src/io/stdio.ts
var import_node_fs = require("node:fs");

// src/io/clock.ts
var STARTED_AT = Date.now() - process.uptime() * 1e3;
var timeLeft = (deadline) => deadline - Math.max(Date.now(), STARTED_AT + process.uptime() * 1e3);
var sleep = (ms) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

// src/io/stdio.ts
var CHUNK_BYTES = 2 ** 16;
var MAX_INPUT_BYTES = 2 ** 28;
function patiently(call, deadline) {
  for (; ; ) {
    try {
      return call();
    } catch (error) {
      const { code } = error;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" || timeLeft(deadline) < 0) throw error;
      sleep(2);
    }
  }
}
function readInput(deadline) {
  const chunks = [];
  for (let total = 0; total <= MAX_INPUT_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = patiently(() => (0, import_node_fs.readSync)(0, chunk, 0, CHUNK_BYTES, null), deadline);
    if (read === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, read));
    total += read;
  }
  throw new Error("the hook's input is larger than 256 MB");
}

// src/io/text-file.ts
var MAX_BYTES = 2 ** 22;
function encodingOf([first, second]) {
  if (first === 255 && second === 254 || first !== 0 && second === 0) return "utf16le";
  return first === 254 && second === 255 || first === 0 && second ? "utf16be" : "utf8";
}
function decodeText(bytes) {
  const encoding = encodingOf(bytes);
  const units = encoding === "utf16be" ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes;
  const text = units.toString(encoding === "utf8" ? "utf8" : "utf16le");
  const bom = text.startsWith("\uFEFF");
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

// src/kernel/json.ts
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

// src/hook/input.ts
var TIME_ALLOWED_MS = 1e4;
function readHookInput() {
  const deadline = Date.now() + TIME_ALLOWED_MS;
  try {
    const { text } = decodeText(readInput(deadline));
    return { text, payload: parseObject(text) ?? {}, deadline };
  } catch (error) {
    return { text: "", payload: {}, deadline, error };
  }
}

// src/io/code-cache.ts
var import_node_fs6 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_vm = require("node:vm");

// src/io/home.ts
var import_node_fs4 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");

// src/kernel/text.ts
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

// src/io/atomic-write.ts
var import_node_fs2 = require("node:fs");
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

// src/io/project.ts
var import_node_path = require("node:path");
var MARKS = [".git", ".smelltest", (0, import_node_path.join)(".claude", "commands", "smell-loop.md")];

// src/io/project-state.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");

// src/kernel/settings/entries.ts
var IDLE_IN_COPILOT = { bash: "exit 0", powershell: "exit 0" };
var SHARED_BUNDLE = ".claude/hooks/smelltest.cjs";
var SHARED_ENTRY = {
  command: `node "\${CLAUDE_PROJECT_DIR}/${SHARED_BUNDLE}" hook; exit 0`,
  ...IDLE_IN_COPILOT
};

// src/io/project-state.ts
function stateAround(launcher) {
  const state = (0, import_node_path2.dirname)((0, import_node_path2.dirname)(launcher));
  return (0, import_node_path2.basename)((0, import_node_path2.dirname)(launcher)) === "bin" && (0, import_node_fs3.existsSync)((0, import_node_path2.join)(state, "installs")) ? state : void 0;
}

// src/io/home.ts
var PROBE_BYTES = 2 ** 13;
var claudeHome = () => (0, import_node_path3.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path3.join)((0, import_node_os.homedir)(), ".claude"));
var defaultStateHome = () => (0, import_node_path3.resolve)(process.env.SMELLTEST_HOME || (0, import_node_path3.join)(claudeHome(), "smelltest"));
var programStateHome = () => !process.env.SMELLTEST_HOME && stateAround((0, import_node_path3.resolve)(process.argv[1] ?? "")) || defaultStateHome();
var fileNameFor = (text) => `${text.slice(-40).replace(/[^A-Za-z0-9]+/g, "-")}-${digest(text)}`.replace(/^-/, "");
function makePrivateDir(path) {
  (0, import_node_fs4.mkdirSync)(path, { recursive: true, mode: 448 });
}
function writeState(path, ...parts) {
  makePrivateDir((0, import_node_path3.dirname)(path));
  writeAtomically(path, parts, { mode: 384 });
}

// src/io/sealed.ts
var import_node_fs5 = require("node:fs");
var PIECE_BYTES = 2 ** 16;
function holdsAt(file, bytes, position) {
  const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, bytes.length));
  for (let at = 0; at < bytes.length; at += piece.length) {
    const end = Math.min(at + piece.length, bytes.length);
    const read = (0, import_node_fs5.readSync)(file, piece, 0, end - at, position + at);
    if (piece.compare(bytes, at, end, 0, read) !== 0) return false;
  }
  return true;
}
function readSealed(path, label, room) {
  let file;
  try {
    if (!(0, import_node_fs5.statSync)(path, { throwIfNoEntry: false })?.isFile()) return void 0;
    file = (0, import_node_fs5.openSync)(path, "r");
    const start = headOf(label, 0).length;
    const length = ((0, import_node_fs5.fstatSync)(file).size - start) / 2;
    if (!holdsAt(file, headOf(label, length), 0)) return void 0;
    const content = room && room.length >= length ? room.subarray(0, length) : Buffer.allocUnsafe(length);
    const isWhole = (0, import_node_fs5.readSync)(file, content, 0, length, start) === length;
    return isWhole && holdsAt(file, content, start + length) ? content : void 0;
  } catch {
    return void 0;
  } finally {
    if (file !== void 0) (0, import_node_fs5.closeSync)(file);
  }
}
function writeSealed(path, label, content) {
  writeState(path, headOf(label, content.length), content, content);
}
var headOf = (label, length) => Buffer.from(`${label} ${`${length}`.padStart(12, "0")}
`);

// src/io/code-cache.ts
var RENEWAL_FACTOR = 4;
var UNUSUAL_FACTOR = 10;
var TIMES_BYTES = 16;
function readSource(program) {
  const file = (0, import_node_fs6.openSync)(program, "r");
  try {
    const { ino, size, mtimeMs, ctimeMs } = (0, import_node_fs6.fstatSync)(file);
    const room = Buffer.allocUnsafeSlow(size * 2);
    let length = 0;
    for (let read = 1; read > 0 && length < size; length += read)
      read = (0, import_node_fs6.readSync)(file, room, length, size - length, length);
    const source = room.toString("latin1", 0, length);
    return { source, stamp: `${source.slice(0, source.indexOf("\n"))} ${ino} ${size} ${mtimeMs} ${ctimeMs}`, room };
  } finally {
    (0, import_node_fs6.closeSync)(file);
  }
}
function exportsOf(script) {
  const loaded = { exports: {} };
  script.runInThisContext()(loaded, require);
  return loaded.exports;
}
var load = (program) => exportsOf(new import_node_vm.Script(readSource(program).source, { filename: program }));
function loadCached(program, purpose) {
  const { source, stamp, room } = readSource(program);
  const engine = [process.version, process.arch, ...process.execArgv, process.env.NODE_OPTIONS];
  const path = (0, import_node_path4.join)(programStateHome(), "cache", "code", fileNameFor(`${engine.join(" ")} ${program} ${purpose}`));
  const stored = readSealed(path, stamp, room);
  const cachedData = stored?.subarray(TIMES_BYTES);
  const script = new import_node_vm.Script(source, { filename: program, cachedData });
  const start = process.cpuUsage();
  function save() {
    try {
      const now = Date.now();
      const used = stored && !script.cachedDataRejected;
      const [first, last] = used ? [stored.readDoubleLE(0), stored.readDoubleLE(8)] : [now, now];
      if (now >= last && now - first < (last - first) * RENEWAL_FACTOR) return;
      if (process.cpuUsage(start).user > (start.user + start.system) * UNUSUAL_FACTOR) return;
      const times = Buffer.alloc(TIMES_BYTES);
      times.writeDoubleLE(Math.min(first, now), 0);
      times.writeDoubleLE(now, 8);
      writeSealed(path, stamp, Buffer.concat([times, script.createCachedData()]));
    } catch {
    }
  }
  return { exports: exportsOf(script), save };
}

// src/io/engine.ts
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
  // Left alone, the heap grows to three times what is live. Holding it down costs a fifth more time.
  [2 ** 28, "--heap-growing-percent=20 --semi-space-growth-factor=1"]
];

// src/kernel/settings/programs.ts
var programOf = (launcher, name) => `${launcher.replace(/\.cjs$/, "")}.${name}.cjs`;

// src/launcher.ts
async function hook() {
  const input = readHookInput();
  const event = textOf(input.payload.hook_event_name);
  const name = event === "PostToolBatch" ? "batch" : "main";
  if (name === "main") tuneForShortRun();
  const { exports: exports2, save } = loadCached(programOf(__filename, name), event);
  if (await exports2.runHook(input)) save();
}
async function cli(words2) {
  const name = words2[0] === "spend" || words2[0] === "statusline" ? "batch" : "main";
  return load(programOf(__filename, name)).runCli(words2);
}
var words = process.argv.slice(2);
if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  hook().catch(complain).finally(() => process.exit(0));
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
