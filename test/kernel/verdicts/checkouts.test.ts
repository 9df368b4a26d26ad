import { pytest } from "../../support/outputs.ts";
import { story } from "../../support/story.ts";
import { expectRulings as is } from "./rulings.ts";
import { ALL, py } from "./sessions.ts";

const contained = (folder) => `docker exec web sh -c "cd ${folder} && pytest"`;
is(
  "a container's other folders are not the project",
  "warn tests.not_run by not-run",
  py().run(contained("/opt/lib"), pytest()).say(ALL),
);
is(
  "a pass in one package of a container does not erase a failure in another",
  "warn tests.failed by failed",
  story()
    .edit("api/fee.py")
    .run(contained("/app/api"), pytest(4, 1), 1)
    .run(contained("/app/worker"), pytest())
    .say(ALL),
);
is(
  "a run in another checkout backs nothing here",
  "warn tests.not_run by not-run",
  py().run("cd /srv/other && pytest", pytest()).say(ALL),
);
is(
  "a run in another checkout backs work that was done there",
  "supported",
  story().edit("/srv/shop-fix/src/fee.py").run("cd /srv/shop-fix && pytest", pytest()).say(ALL),
);
is(
  "a run in a worktree is outdated by an edit there",
  "warn tests.stale by stale",
  story().run("cd .claude/worktrees/fix && pytest", pytest()).edit(".claude/worktrees/fix/src/fee.py").say(ALL),
);

const inWorktree = () =>
  story()
    .run("pytest", pytest(46, 2), 1)
    .edit(".claude/worktrees/fee/src/fee.py")
    .run("cd .claude/worktrees/fee && pytest", pytest(48));
is("work that moved to a worktree leaves the old failure behind", "supported", inWorktree().say(ALL));
is(
  "a failure stands in a checkout where the work goes on",
  "warn tests.failed by failed",
  inWorktree().edit("src/tax.py").say(ALL),
);
is(
  "merging the worktree that was tested outdates nothing",
  "supported",
  story()
    .edit(".trees/fee/src/fee.py")
    .run("cd .trees/fee && pytest", pytest())
    .run("git merge --ff-only fee", "Fast-forward\n src/fee.py | 2 +-\n 1 file changed")
    .say("Tests pass."),
);

is(
  "a shell that goes to another folder runs no tests of this project",
  "warn tests.not_run by not-run",
  py().run("sh -c 'cd /opt/other && pytest'", pytest()).say(ALL),
);
is(
  "a path inside a container may be the project's tests",
  "note tests.subset by only-part-ran",
  py().run("docker exec web pytest /app/tests", pytest()).say(ALL),
);

for (const drive of ["/d", "/mnt/d", "/cygdrive/d"]) {
  is(
    `a run under ${drive} is in the project on that drive`,
    "supported",
    story({ cwd: "D:\\shop" }).edit("D:\\shop\\src\\fee.py").run(`cd ${drive}/shop && pytest`, pytest()).say(ALL),
  );
}
