import type { Grammar } from "../runner.ts";

/** A command that runs the command after it. */
export interface Wrapper extends Grammar {
  /** The program, then any subcommands. Flags may stand between them. */
  readonly commands: readonly string[];
  /** Operands of its own before the command: a duration, a container, a workspace. */
  readonly skips?: number;
  /** The command starts after one of these words. */
  readonly after?: string;
}

const UV_VALUED = `--with --with-requirements --with-editable --python -p --extra --group --only-group --no-group --from
  --env-file --index --index-url --config-file --cache-dir`;
const DOCKER_VALUED = `-e --env --env-file -u --user -w --workdir -v --volume --name --network --net -p --publish -f --file
  --project-name --project-directory --profile --platform --entrypoint --mount -m --memory --cpus --add-host -l --label`;
const DOCKERS = ["docker", "podman", "docker compose", "docker-compose", "podman compose", "podman-compose"];

export const WRAPPERS: readonly Wrapper[] = [
  {
    commands: ["uv run", "uv tool run", "uvx"],
    valued: UV_VALUED,
    movedBy: "--directory --project",
    targetedBy: "--package",
  },
  { commands: ["poetry run", "pipenv run", "rye run", "pipx run"], movedBy: "-C --directory", valued: "--spec" },
  { commands: ["conda run", "mamba run", "micromamba run"], valued: "-n --name -p --prefix" },
  { commands: ["coverage run"], valued: "--source --rcfile --omit --include --data-file" },
  {
    commands: ["npx", "bunx", "pnpx", "bun x", "npm exec", "npm x"],
    valued: "-p --package",
    targetedBy: "-w --workspace",
    movedBy: "--prefix --cwd",
  },
  {
    commands: ["pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"],
    valued: "--package",
    targetedBy: "--filter -F",
    movedBy: "-C --dir --cwd",
  },
  { commands: ["c8", "nyc"], valued: "-r --reporter --include --exclude -x -n --lines --branches --functions" },
  { commands: ["bundle exec", "composer exec", "pyenv exec", "rbenv exec", "asdf exec", "go tool", "spring"] },
  { commands: ["carton exec", "opam exec", "fvm exec", "symfony run"] },
  { commands: ["xcrun"], valued: "--sdk -sdk --toolchain" },
  { commands: ["ddev exec", "devcontainer exec"], valued: "-s --service -d --dir --workspace-folder" },
  {
    commands: [
      "corepack",
      "nohup",
      "exec",
      "cross-env",
      "caffeinate",
      "unbuffer",
      "chronic",
      "winpty",
      "rtk",
      "rtk proxy",
      "rtk test",
      "rtk err",
      "&",
    ],
  },
  { commands: ["timeout", "gtimeout"], valued: "-k -s --kill-after --signal", skips: 1 },
  { commands: ["time", "nice", "ionice", "stdbuf", "arch"], valued: "-f -o -n -c" },
  { commands: ["env"], valued: "-u --unset", movedBy: "-C --chdir" },
  { commands: ["sudo", "doas"], valued: "-u -g --user" },
  { commands: ["xargs"], valued: "-n -I -P -L -d" },
  { commands: ["xvfb-run"], valued: "-s -n -e -f --server-args" },
  { commands: ["dotenv run", "dotenvx run", "dotenv", "env-cmd"], valued: "-e -f -c -v --env-file" },
  { commands: ["rustup run", "direnv exec", "nvm exec", "flock", "taskset"], skips: 1 },
  {
    commands: ["mise exec", "mise x", "op run", "doppler run", "infisical run", "fnm exec", "kubectl exec"],
    after: "--",
  },
  { commands: ["nix develop", "nix shell"], after: "-c --command" },
  { commands: DOCKERS.flatMap((docker) => [`${docker} exec`, `${docker} run`]), valued: DOCKER_VALUED, skips: 1 },
];

/** A command that runs the project's own scripts or tasks by name. */
export interface TaskRunner extends Grammar {
  readonly programs: string;
  /** The words that introduce a task. */
  readonly run?: string;
  /** The tasks that need no such word. Without this list, all may stand alone that are not `builtins`. */
  readonly shortcuts?: string;
  readonly builtins?: string;
  /** Every operand is a task. */
  readonly many?: boolean;
  /** A name that is no task is taken for a program. */
  readonly runsPrograms?: boolean;
  /** The task that runs when none is named. */
  readonly fallback?: string;
  readonly languages?: readonly string[];
}

const PACKAGE_BUILTINS = `i add remove rm uninstall update up upgrade outdated why list ls link unlink pack publish init
  create info view config cache store audit dedupe prune rebuild patch pm set env version bin root import show lock
  login whoami self-update approve-builds require dump-autoload sync export`;
const PACKAGES = { run: "run run-script", builtins: PACKAGE_BUILTINS, runsPrograms: true };
const JS = { ...PACKAGES, languages: ["js"] };

export const TASK_RUNNERS: readonly TaskRunner[] = [
  {
    ...JS,
    programs: "npm",
    shortcuts: "test t",
    runsPrograms: false,
    targetedBy: "-w --workspace",
    movedBy: "--prefix -C",
  },
  {
    ...JS,
    programs: "pnpm",
    targetedBy: "--filter -F",
    movedBy: "-C --dir",
    valued: "--reporter --workspace-concurrency",
  },
  { ...JS, programs: "yarn", movedBy: "--cwd" },
  { ...JS, programs: "bun", targetedBy: "--filter -F", movedBy: "--cwd", valued: "--env-file --preload" },
  {
    ...JS,
    programs: "turbo lerna",
    many: true,
    runsPrograms: false,
    targetedBy: "--filter -F --scope",
    dryWith: "--dry --dry-run",
    valued: "--concurrency --output-logs --log-order --ui",
  },
  { ...JS, programs: "run-s run-p npm-run-all", many: true, runsPrograms: false },
  { ...JS, programs: "nx", runsPrograms: false, builtins: `${PACKAGE_BUILTINS} g graph reset report` },
  { programs: "deno", run: "task", shortcuts: "", movedBy: "--cwd", languages: ["js"] },
  {
    programs: "make gmake",
    many: true,
    fallback: "build",
    movedBy: "-C --directory",
    valued: "-f --file -I",
    dryWith: "-n --dry-run --just-print",
  },
  {
    programs: "just",
    movedBy: "-d --working-directory",
    valued: "-f --justfile",
    dryWith: "-n --dry-run",
    fallback: "default",
  },
  {
    programs: "task go-task mage",
    many: true,
    movedBy: "-d --dir",
    valued: "-t --taskfile",
    dryWith: "--dry",
    fallback: "default",
  },
  {
    programs: "mise",
    run: "run r",
    builtins: `${PACKAGE_BUILTINS} use trust tasks which where current doctor settings activate`,
    movedBy: "-C --cd",
  },
  { programs: "ant", many: true, fallback: "build", valued: "-f -buildfile -lib", languages: ["jvm"] },
  { programs: "rake", many: true, fallback: "test", valued: "-f", languages: ["ruby"] },
  {
    programs: "rails",
    builtins:
      "g generate d destroy new routes c console s dbconsole about stats notes credentials:edit log:clear tmp:clear",
    languages: ["ruby"],
  },
  {
    ...PACKAGES,
    programs: "sail ddev lando fvm",
    builtins: `${PACKAGE_BUILTINS} ps describe status launch poweroff destroy use mysql psql import-db export-db build`,
  },
  { ...PACKAGES, programs: "composer", movedBy: "-d --working-dir", languages: ["php"] },
  { ...PACKAGES, programs: "pdm hatch pixi poe invoke inv", valued: "-e --environment", languages: ["python"] },
  {
    programs: "mix",
    builtins: `new deps deps.get deps.compile deps.update deps.clean deps.unlock deps.tree hex.info hex.outdated phx.server
      phx.routes phx.digest ecto.create ecto.drop ecto.rollback ecto.reset ecto.setup ecto.gen.migration`,
    languages: ["elixir"],
  },
  { programs: "devbox moon", run: "run", shortcuts: "ci check", runsPrograms: true },
];
