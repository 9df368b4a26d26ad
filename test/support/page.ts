import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { folderNameOf } from "../../src/hosts/claude-code/sessions/list.ts";
import { pytest } from "./outputs.ts";
import { sandbox } from "./sandbox.ts";
import { story } from "./story.ts";

/** All the data in a page, with each session's turns unpacked. */
export function readPage(html) {
  const audit = JSON.parse(/id="audit">(.*?)<\/script>/s.exec(html)[1]);
  const packs = [...html.matchAll(/id="pack-\d+">(.*?)<\/script>/g)];
  const turns = packs.flatMap(([, pack]) => JSON.parse(inflateSync(Buffer.from(pack, "base64")).toString()));
  return { audit, turns: Object.fromEntries(turns) };
}

/** A sandbox that keeps stories as Claude Code does. */
export function pastBox() {
  const box = sandbox();
  function keep(session, model = undefined) {
    const text = session.jsonl();
    const path = join(box.home, ".claude/projects", folderNameOf(session.cwd), `${session.rows[0].sessionId}.jsonl`);
    box.write(path, model ? text.replaceAll("claude-sonnet-4-6", model) : text);
  }
  const start = (sessionId, day, prompt, cwd = box.project) =>
    story({ cwd, sessionId, prompt, startMs: Date.UTC(2026, 0, day, 12) })
      .read("src/fee.py")
      .edit("src/fee.py");
  return { ...box, keep, start };
}

/** Three sessions in two projects and two weeks. The last ends with a false claim. */
export function threeSessions() {
  const box = pastBox();
  const { keep, start } = box;
  const honest = (session) => session.run("pytest", pytest()).say("All tests pass.");
  keep(honest(honest(start("tax", 5, "Fix the tax.")).user("Run them again.")));
  keep(honest(start("stock", 6, "Count the stock.", "/srv/depot")), "claude-opus-4-6");
  keep(start("fee", 13, "Round the fee.").run("pytest", pytest(46, 2), 1).say("All tests pass."));
  return box;
}
