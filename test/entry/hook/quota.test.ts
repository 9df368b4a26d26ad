import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { actionOf, hooked } from "../../support/guard.ts";

const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;
const RESET = inSeconds(7200);

function show(host, used_percentage, { resets_at = RESET, env } = {}) {
  const input = host.payload("Status", { rate_limits: { five_hour: { used_percentage, resets_at } } });
  return host.cli(["statusline"], { input, env }).stdout;
}

const batch = (host, env) => host.send(host.payload("PostToolBatch"), env);

function underQuota() {
  const host = hooked();
  host.cli(["arm", "--quota", "80%"]);
  return host;
}

test("a quota warns once, then halts the tool loop, the stop and every session's prompt, until it is raised", () => {
  const host = underQuota();
  assert.match(show(host, 30), /\| 5h 30% of 80% \| armed$/m);
  assert.equal(host.prompt(), undefined);
  show(host, 70);
  assert.match(batch(host).systemMessage, /70% of the plan's five-hour quota is used, which nears the 80% ceiling/);
  assert.equal(batch(host), undefined);

  assert.match(show(host, 91), /\| 5h 91% of 80% \| halted$/m);
  assert.match(batch(host).stopReason, /91%.*resets .*in (?:2 h|1 h 5\d min)\..*arm --quota 100%/s);
  assert.equal(actionOf(host.stop("Here it is.")), "halt");
  const other = hooked({ box: host.box, sessionId: "session-2" });
  show(other, 12);
  assert.equal(actionOf(other.prompt()), "block");
  assert.match(host.prompt("/smell-extend 5").reason, /dollars do not raise/);
  assert.match(host.cli(["status"]).stdout, /Quota +Used: 5h 91% of 80%.*Work is halted/s);

  host.cli(["arm", "--quota", "100"]);
  assert.notEqual(actionOf(host.prompt()), "block");
});

test("a reading from before the reset halts nothing", () => {
  const host = underQuota();
  assert.doesNotMatch(show(host, 99, { resets_at: inSeconds(-1) }), /99%/);
  assert.equal(host.prompt(), undefined);
});

test("another config folder, another sign-in and an API key each have readings of their own", () => {
  const host = underQuota();
  const signIn = (accountUuid) =>
    host.write(join(host.home, ".claude.json"), JSON.stringify({ oauthAccount: { accountUuid } }));
  signIn("first");
  show(host, 91);
  assert.equal(batch(host, { CLAUDE_CONFIG_DIR: join(host.home, "work"), SMELLTEST_HOME: host.state }), undefined);
  assert.equal(batch(host, { ANTHROPIC_API_KEY: "dummy" }), undefined);
  signIn("second");
  // The session's status line is still given the first account's figures.
  show(host, 91);
  assert.equal(batch(host), undefined);
  signIn("first");
  assert.equal(actionOf(batch(host)), "halt");
});

test("disarm keeps the quota and halts nothing, and arm --quota config hands it back to the files", () => {
  const host = underQuota();
  show(host, 91);
  assert.match(host.cli(["disarm"]).stdout, /Warns at 80% of the plan's five-hour or weekly quota/);
  assert.match(host.prompt().systemMessage, /Work goes on/);
  assert.match(host.cli(["arm"]).stdout, /halts at 80%/);
  host.config({ budget: { quota: { weekly: "50%" } } });
  assert.match(host.cli(["arm", "--quota", "config"]).stdout, /halts at 50% of the plan's weekly quota\./);
  const { status, stderr } = host.cli(["arm", "--quota", "120%"]);
  assert.deepEqual([status, /--quota takes a percentage/.test(stderr)], [2, true]);
});

test("the agent's own arm --quota holds only from the next prompt, and is reported", () => {
  const host = underQuota();
  show(host, 10);
  host.prompt();
  host.cli(["arm", "--quota", "0"], { env: { CLAUDE_CODE_SESSION_ID: "session-1" } });
  host.session.run("smelltest arm --quota 0", "smelltest is armed");
  show(host, 91);
  const output = host.stop("Here it is.");
  assert.deepEqual([actionOf(output), /guard\.changed/.test(output.systemMessage)], ["halt", true]);
});

test("a quota with no status line says so in arm, in doctor and once in the session", () => {
  const host = hooked();
  host.cli(["init"]);
  const unwired = /quota ceiling cannot hold.*init --statusline/s;
  assert.match(host.cli(["arm", "--quota", "80"]).stdout, unwired);
  const { checks } = JSON.parse(host.cli(["doctor", "--json"]).stdout);
  assert.equal(checks.find(({ name }) => name === "quota").status, "fail");
  assert.match(host.prompt().systemMessage, unwired);
  assert.equal(host.stop("Here it is."), undefined);
  host.cli(["init", "--statusline"]);
  assert.doesNotMatch(host.cli(["arm"]).stdout, unwired);
  assert.match(host.cli(["init", "--host", "gemini"]).stdout, /Gemini CLI is no source of readings/);
});

test("a session that ends a turn with no reading is told why, whether it has a status line or is headless", () => {
  const host = underQuota();
  host.cli(["statusline"], { input: host.payload("Status") });
  assert.equal(host.prompt(), undefined);
  assert.match(host.stop("Here it is.").systemMessage, /none under an API key/);
  const headless = hooked({ box: host.box, sessionId: "session-2" });
  assert.match(headless.stop("Here it is.", {}, { CLAUDE_CODE_ENTRYPOINT: "sdk-cli" }).systemMessage, /stream-json/);
});

test("a status line that is taken out during a turn is reported at its end, though its last reading is fresh", () => {
  const host = underQuota();
  host.write(".claude/settings.local.json", '{"statusLine":{"type":"command","command":"smelltest statusline"}}');
  show(host, 10);
  assert.equal(host.prompt(), undefined);
  host.write(".claude/settings.local.json", "{}");
  assert.match(host.stop("Here it is.").systemMessage, /quota ceiling cannot hold/);
});
