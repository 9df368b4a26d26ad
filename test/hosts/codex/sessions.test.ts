import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import zlib from "node:zlib";
import { sandbox } from "../../support/sandbox.ts";
import { headed, rollout } from "./rollout.ts";

const idOf = (digit) => `${digit}0000000-0000-7000-8000-000000000000`;
const [TODAY, RED] = [new Date().toISOString().slice(0, 10), "1 failed in 0.1s"];
const START = Date.now() - 60_000;

function codexHome() {
  const box = sandbox();
  const day = `sessions/${TODAY.replaceAll("-", "/")}`;
  return {
    ...box,
    thread: (digit, meta = {}, second = digit) =>
      rollout({ id: idOf(digit), cwd: box.project, ...meta }, START + second * 1000),
    save: (thread, { folder = day, suffix = ".jsonl", second = 0, bytes = thread.jsonl() } = {}) =>
      box.write(
        join(box.home, ".codex", folder, `rollout-${TODAY}T00-00-0${second}-${thread.rows[0].payload.id}${suffix}`),
        bytes,
      ),
    json: (...args) => JSON.parse(box.cli([...args, "--json"]).stdout),
  };
}

const codesOf = ({ findings }) => findings.map(({ code }) => code);
const under = (digit) => ({ source: { subagent: { thread_spawn: { parent_thread_id: idOf(digit) } } } });

test("a project's Codex spend holds its archived sessions, nested subagents and orphans, and no other project's", () => {
  const { thread, save, json } = codexHome();
  save(thread(1).user("Go.").bill(1).say("Hello."), { folder: "archived_sessions" });
  save(thread(2, under(1)).bill(10));
  save(thread(3, under(2)).bill(100));
  save(thread(4, under(9)).bill(1000));
  save(thread(5, { cwd: "/elsewhere" }).user("Go.").bill(10_000).say("Hello."));
  assert.equal(json("spend").tokens.output, 111);
  assert.equal(json("spend", "--since", "1h").tokens.output, 1111);
  assert.deepEqual(
    json("history").sessions.map(({ sessionId }) => sessionId),
    [idOf(1)],
  );
});

test("a Codex fork is held to its parent's runs up to the fork, and the parent's responses count once", () => {
  const { thread, save, json } = codexHome();
  const parent = thread(1).user("Go.").run("pytest", RED, 1).bill(1).say("One fails.");
  const history_base = { thread_id: idOf(1), end_ordinal_exclusive: parent.rows.length };
  save(parent.user("Again.").run("pytest", "1 passed in 0.1s", 0).say("Good."));
  const fork = save(thread(2, { history_base }).user("Sum up.").bill(10).say("All tests pass."));
  assert.deepEqual(codesOf(json("check", "--transcript", fork)), ["tests.failed"]);
  assert.equal(json("spend", "--since", "1h").tokens.output, 11);
});

test("a Codex fork whose parent is gone raises no warning for a run that it cannot see", () => {
  const { thread, save, json } = codexHome();
  const fork = thread(2, { history_base: { thread_id: idOf(1), end_ordinal_exclusive: 9 } });
  const { claims } = json("check", "--transcript", save(fork.user("Go.").run("ls", "", 0).say("All tests pass.")));
  assert.deepEqual(
    claims.map(({ verdict }) => verdict),
    ["inconclusive"],
  );
});

test("editing an earlier Codex prompt leaves one session, which has spent all that its files show", () => {
  const { thread, save, json } = codexHome();
  save(thread(1).user("Go.").run("pytest", RED, 1).bill(1).say("One fails."));
  const history_base = { thread_id: idOf(1), end_ordinal_exclusive: 1 };
  for (const second of [2, 3]) {
    const edit = thread(1, { history_base }, second)
      .user("Go on.")
      .bill(10 ** second);
    save(edit.say(second === 3 ? "All tests pass." : "Hm."), { second, suffix: `_${idOf(second)}.jsonl` });
  }
  assert.deepEqual(json("history").sessions.map(codesOf), [["tests.failed"]]);
  assert.deepEqual([json("spend").tokens.output, json("spend", "--since", "1h").tokens.output], [1101, 1101]);
});

/** A zstd frame of one block that is stored as it is. */
function frame(text) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, 0, 0, 0]);
  head.writeUIntLE(Buffer.byteLength(text) * 8 + 1, 6, 3);
  return Buffer.concat([head, Buffer.from(text)]);
}

test("a compressed Codex rollout is read where Node can, and is a named gap where it cannot", () => {
  const { thread, save, json, cli } = codexHome();
  const session = thread(1).user("Go.").run("pytest", RED, 1).bill(7).say("All tests pass.");
  const path = save(session, { suffix: ".jsonl.zst", bytes: frame(session.jsonl()) });
  if (zlib.zstdDecompressSync) {
    assert.deepEqual([codesOf(json("check")), json("spend").tokens.output], [["tests.failed"], 7]);
    return;
  }
  for (const args of [["check", "--transcript", path], ["history"], ["spend", "--since", "1h"]]) {
    const { stdout, stderr } = cli(args);
    assert.match(stdout + stderr, /it\s+is\s+compressed/, args[0]);
  }
});

test("a secret in a Codex command that still runs at the stop reaches no cache", () => {
  const box = codexHome();
  const secret = `ghp_${"a1B2".repeat(9)}`;
  const running = headed("Process running with session ID 7", `using ${secret}\n`);
  const session = box
    .thread(1)
    .user("Go.")
    .tool("exec_command", { cmd: `GH_TOKEN=${secret} npm start` }, running);
  const stop = { hook_event_name: "Stop", session_id: idOf(1), cwd: box.project, last_assistant_message: "Up." };
  box.cli(["hook", "--host", "codex"], {
    input: JSON.stringify({ ...stop, transcript_path: box.save(session.say("Up.")) }),
  });
  assert.match(execFileSync("grep", ["-rl", "npm start", box.state], { encoding: "utf8" }), /evidence/);
  assert.equal(spawnSync("grep", ["-r", secret, box.state]).status, 1);
});
