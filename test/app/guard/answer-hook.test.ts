import assert from "node:assert/strict";
import { test } from "node:test";
import { answerHook } from "../../../src/app/guard/answer-hook.ts";
import { answerMoreWork } from "../../../src/app/guard/more-work.ts";
import { answerStop } from "../../../src/app/guard/stop.ts";
import { answerTypedCommand } from "../../../src/app/guard/typed-command.ts";
import { DEFAULT_HOST } from "../../../src/hosts/index.ts";
import { FAILED, freshState, hooked } from "../../support/guard.ts";

const HANDLERS = { prompt: answerTypedCommand, "before-more-work": answerMoreWork, stop: answerStop };

/** A session on a host whose payloads are neutral events, and whose output is the neutral reply. */
function onHost(traits, config) {
  freshState();
  const box = hooked();
  box.config(config);
  const hook = {
    parse: (payload) => payload,
    render: (_event, reply) => ({ stdout: JSON.stringify(reply), exitCode: 0 }),
    can: { haltMidTurn: true, showMessage: true },
    echoesBlocks: false,
    isAutomatic: () => false,
    commandPrefixes: [],
    readVariables: () => ({}),
    ...traits,
  };
  const host = { ...DEFAULT_HOST, name: "Other Agent", hook };
  const save = () => box.write(box.transcript, box.session.jsonl());
  let sent = 0;

  async function send(kind, fields = {}, text = `${sent++}`) {
    const payload = {
      kind,
      name: kind,
      sessionId: "session-1",
      transcript: box.transcript,
      cwd: box.project,
      ...fields,
    };
    const { stdout } = await answerHook(host, { text, payload, deadline: Date.now() + 10_000 }, HANDLERS[kind]);
    return stdout ? JSON.parse(stdout) : { action: "allow" };
  }
  const stop = () => send("stop", { message: "", sentBack: false, timers: [] });
  function overclaim(suite = "a") {
    box.session.run(`pytest tests/${suite}`, FAILED, 1).say("All tests pass.");
    save();
    return stop();
  }
  box.session.user("Fix the fee.");
  return { session: box.session, save, send, stop, overclaim };
}

const OVER_AT_ONCE = { armed: true, budget: { ceilingUsd: 0.0001 } };

test("a block that comes back as a prompt does not refill the fuse, and the user's next prompt does", async () => {
  const { session, send, overclaim } = onHost({ echoesBlocks: true }, { armed: true });
  await send("prompt", { prompt: "Fix the fee." });
  const actions = [];
  for (const suite of ["a", "b", "c"]) {
    const { action, reason } = await overclaim(suite);
    actions.push(action);
    if (action !== "block") continue;
    await send("prompt", { prompt: `Another hook's reason.\n${reason}` });
    session.user(reason);
  }
  assert.deepEqual(actions, ["block", "block", "allow"]);
  await send("prompt", { prompt: "Try again." });
  session.user("Try again.");
  assert.equal((await overclaim("d")).action, "block");
});

test("a host that cannot halt mid-turn denies every tool over the ceiling, identical calls too", async () => {
  const { session, save, send } = onHost({ can: { haltMidTurn: false, showMessage: true } }, OVER_AT_ONCE);
  session.run("ls");
  save();
  for (let call = 0; call < 3; call++)
    assert.equal((await send("before-more-work", { agent: "", toolUseId: "" }, "the same")).action, "deny");
});

test("a receipt offers no slash command on a host that takes none", async () => {
  const { session, save, send } = onHost({}, OVER_AT_ONCE);
  session.run("ls");
  save();
  const { action, reason } = await send("prompt", { prompt: "/smell-loop off" });
  assert.equal(action, "refuse");
  assert.match(reason, /Work is halted.* extend \d+ --session session-1/s);
  assert.doesNotMatch(reason, /smell-extend|smell-loop/);
});

test("with no transcript path, a ceiling halts and names the host", async () => {
  const { send } = onHost({}, OVER_AT_ONCE);
  const { action, reason } = await send("stop", { transcript: "", message: "Done.", sentBack: false, timers: [] });
  assert.equal(action, "halt");
  assert.match(reason, /transcript Other Agent can save/);
});

test("with no closing message in the payload, the one that the host waited for is graded", async () => {
  const { session, save, stop } = onHost({ awaitClosingMessage: () => save() }, {});
  session.run("pytest", FAILED, 1).say("All tests pass.");
  assert.match((await stop()).message, /tests\.failed/);
});

test("a host that cannot show a message is given none", async () => {
  const { overclaim } = onHost({ can: { haltMidTurn: true, showMessage: false } }, {});
  assert.deepEqual(await overclaim(), { action: "allow" });
});
