// Openings and claims that several files of tests share.
import { COMMITTED, jest, pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";

export const ALL = "All tests pass.";
export const py = () => story().edit("src/fee.py");
export const ts = () => story().edit("src/fee.ts");
export const green = () => py().run("pytest", pytest());
export const red = () => py().run("pytest", pytest(46, 2), 1);
export const narrow = () => py().run("pytest tests/test_tax.py", pytest(6));
export const inPackages = (command) =>
  story()
    .edit("packages/api/src/fee.ts")
    .run(command, "Tests  4 passed (4)\n".repeat(command.startsWith("for") ? 2 : 1))
    .say(ALL);
export const greenJest = () => story().edit("src/fee.ts").run("npx jest", jest());
export const probed = () =>
  green()
    .write("tests/test_probe.py", "def test_a():\n    assert 0\n")
    .run("pytest tests/test_probe.py", pytest(0, 1), 1);
export const oneFails = () => story().edit("src/fee.py").run("pytest", pytest(47, 1), 1);
export const inNix = (output, exit) =>
  story().edit("src/fee.py").run("nix-shell -p python3 --run 'cd . && pytest'", output, exit).say(ALL);
export const committed = () => py().run("git commit -am x", COMMITTED);
export const world = (answers) => ({
  world: { hasCommit() {}, headAt() {}, uncommitted() {}, exists() {}, ...answers },
});
export const CI_PASS = "test\tpass\t1m\thttps://example.com/1";
export const refusedCommit = () => py().run("git commit -am x", "husky - pre-commit script failed (code 1)", 1);
export const waitingFor = (job) =>
  story().run("gh pr checks 7", `unit\tpass\t41s\thttps://example.com/1\n${job}\tpending\t0\thttps://example.com/2`, 8);
export const fixedUnrun = () => story().edit("src/fee.py").run("pytest", pytest(46, 2), 1).edit("src/fee.py");
export const many = (session, step) => Array.from({ length: 170 }).reduce((so, _, index) => step(so, index), session);
export const PASTED = `Result:\n\n\`\`\`\n${pytest()}\n\`\`\``;
export const createdAndRemoved = () => story().write("src/retry.py", "x = 1\n").run("rm src/retry.py");
