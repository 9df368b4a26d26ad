import assert from "node:assert/strict";
import { appendFileSync, chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderNameOf } from "../../../src/hosts/claude-code/sessions/list.ts";
import { fileNameFor } from "../../../src/io/fs/state-folder.ts";
import { sandbox } from "../../support/sandbox.ts";
import { story } from "../../support/story.ts";
import { wire } from "../../support/wiring.ts";

const LOCAL = ".claude/settings.local.json";

function installed(...flags) {
  const box = sandbox("my shop");
  box.git("init");
  assert.equal(box.cli(["init", ...flags]).status, 0);
  function rewrite(change) {
    box.write(LOCAL, change(readFileSync(join(box.project, LOCAL), "utf8")));
  }
  function doctor(options) {
    const { status, stdout } = box.cli(["doctor", "--json"], options);
    const { ok, checks } = JSON.parse(stdout);
    assert.equal(status, ok ? 0 : 1);
    const faults = checks.filter((check) => check.status !== "ok" && check.name !== "prices");
    for (const fault of faults) assert.ok(fault.fix || fault.run, `${fault.name} has no fix`);
    return { ok, faults: faults.map((fault) => `${fault.status} ${fault.name}: ${fault.detail}`).join("\n") };
  }
  return { ...box, rewrite, doctor, copy: join(box.state, "bin", "smelltest.cjs") };
}

test("a healthy install is proved on a sample that leaves nothing in the state folder", () => {
  const box = installed("--arm");
  const before = readdirSync(box.state);
  const { status, stdout } = box.cli(["doctor"]);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /caught a sample false.*Not yet in this project.*The guard works here/s);
  assert.deepEqual(readdirSync(box.state), before);
});

const FAULTS = {
  "no hooks": [(box) => box.cli(["uninstall"]), /^fail hooks: No settings file/],
  "a deleted copy": [(box) => rmSync(box.copy), /^fail hooks: .*its program is gone/],
  "a missing program": [
    (box) => box.write(LOCAL, wire("", { command: "/gone/node", args: [box.copy, "hook"] })),
    /^fail hooks: .*could not start \/gone\/node/,
  ],
  "a copy that does nothing": [(box) => box.write(box.copy, ""), /^fail hooks: .*without running smelltest/],
  "text before the answer": [(box) => appendFileSync(box.copy, 'console.log("hi")'), /^fail hooks: .*voids/],
  "a missing event": [(box) => box.rewrite((text) => text.replace('"Stop"', '"Other"')), /^fail hooks: .*no Stop hook/],
  "a comment in the settings": [(box) => box.rewrite((text) => `// x\n${text}`), /^fail settings: .*comment on line 1/],
  disableAllHooks: [
    (box) => box.write(join(box.home, ".claude/settings.json"), '{"disableAllHooks": true}'),
    /^fail settings: "disableAllHooks" is true/,
  ],
  "a policy from the server": [
    (box) => box.write(join(box.home, ".claude/remote-settings.json"), '{"allowManagedHooksOnly": true}'),
    /^fail settings: "allowManagedHooksOnly" is true in .*remote-settings\.json/,
  ],
  "a broken config": [(box) => box.write(".smelltest/config.json", "{ oops"), /^fail config: .*config\.json/],
  "a mistyped key": [(box) => box.write(".smelltest/config.json", '{"armd": true}'), /^warn config: .*armed/],
  "another build": [(box) => appendFileSync(box.copy, "// older"), /^warn copy: .*another build/],
  "a recent error": [
    (box) => {
      const error = JSON.stringify({ at: Date.now(), event: "Stop", message: "disk full" });
      box.write(join(box.state, "health", fileNameFor(box.project), "error.json"), error);
    },
    /^warn last error: Just now, in Stop: disk full$/,
  ],
  "a session that the hook never saw": [
    (box) => {
      utimesSync(join(box.project, LOCAL), 1e9, 1e9);
      const folder = join(box.home, ".claude/projects", folderNameOf(box.project));
      box.write(join(folder, "s.jsonl"), story({ cwd: box.project }).jsonl());
    },
    /^warn last fired: Not yet in this project, though/,
  ],
};

for (const [name, [spoil, expected]] of Object.entries(FAULTS)) {
  test(`doctor reports ${name}`, () => {
    const box = installed();
    spoil(box);
    const { ok, faults } = box.doctor();
    assert.match(faults, expected);
    assert.equal(ok, faults.startsWith("warn"));
  });
}

test("a project may switch hooks back on, and switch off the code that the sample gets", () => {
  const box = installed();
  box.write(join(box.home, ".claude/settings.json"), '{"disableAllHooks": true}');
  box.write(".claude/settings.json", '{"disableAllHooks": false}');
  box.write(".smelltest/config.json", '{"disabledCodes": ["tests.*"]}');
  assert.deepEqual(box.doctor(), { ok: true, faults: "" });
});

test("an old client, no git and no Node on the PATH are each named", { skip: process.platform === "win32" }, () => {
  const box = installed("--shared");
  assert.equal(box.doctor().ok, true);
  chmodSync(box.write("../bin/claude", "#!/bin/sh\necho 2.1.112\n"), 0o755);
  const { faults } = box.doctor({ env: { PATH: join(box.root, "bin") } });
  assert.match(faults, /^warn git: .*\nfail client: .*2\.1\.112.*\nfail hooks: .*node.*not found/);
});

test("hooks that the client would not load from a subfolder are pointed out there", {
  skip: process.platform === "win32",
}, () => {
  for (const [flags, client, isMissed] of [
    [["--shared"], "2.1.358", true],
    [[], "2.1.210", true],
    [[], "2.1.211", false],
  ]) {
    const box = installed(...flags);
    chmodSync(box.write("bin/claude", `#!/bin/sh\necho ${client}\n`), 0o755);
    const cwd = join(box.project, "bin");
    const { faults } = box.doctor({ cwd, env: { PATH: `${cwd}:${box.env.PATH}` } });
    assert.match(faults, isMissed ? /^fail hooks: .*only when it is started in/ : /^$/);
  }
});

test("on Windows, doctor fails in a subfolder or worktree until init has wired it too", () => {
  const box = installed();
  const preload = box.write("../windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
  const env = { TEMP: box.root, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  box.git("commit", "--allow-empty", "-m", "Start");
  box.git("worktree", "add", "../apart");
  const folders = [join(box.project, "docs"), join(box.root, "apart")];
  mkdirSync(folders[0]);
  for (const cwd of folders) {
    assert.match(box.doctor({ cwd, env }).faults, /^fail hooks: .*only when it is started in .*on Windows/m);
    assert.match(box.cli(["init"], { cwd, env }).stdout, /on\s+Windows.*--global/s);
    assert.equal(box.doctor({ cwd, env }).ok, true);
    assert.equal(box.git("status", "--porcelain") + box.git("-C", cwd, "status", "--porcelain"), "");
  }
  box.cli(["uninstall"]);
  assert.deepEqual(
    folders.map((folder) => readdirSync(folder)),
    [[], [".git"]],
  );
});
