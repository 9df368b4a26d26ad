import { byText } from "../../text/memo.ts";
import { AGENT_FOLDERS, baseName, isAbsolute } from "../../text/paths.ts";
import { languageOf } from "./languages.ts";

export type Role = "source" | "test" | "fixture" | "config" | "ci" | "docs" | "data" | "generated" | "scratch";

// These two are for paths in lower case, since a pattern that ignores case is slower to compile.
const folder = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})/`);
export const named = (...names: readonly string[]): RegExp => new RegExp(`^(?:${names.join("|").toLowerCase()})$`);

const TOOL_FOLDER = folder(`${AGENT_FOLDERS}|\\.(?:smelltest|entire|planning|beads|idea|vscode|git)`);
/** A checkout in a tool's folder. Those in git's own are only its records of them. */
const TOOL_WORKTREE = /^\.(?!git\/)[\w-]{1,40}\/worktrees\/[^/]+\//;
const SCRATCH_FOLDER = /^\.?(?:tmp|temp|scratch|scratchpad|logs?)\//i;
const SCRATCH_FILE = /^_{0,2}(?:test_)?(?:tmp|scratch|repro)(?:[_.-]|$)|\.(?:log|tmp|bak|orig|rej|swp|out|pid)$/i;
/** A project keeps its own patches in a folder. */
const LOOSE_PATCH = /^[^/]{1,200}\.(?:patch|diff)$/;
const BUILT_FOLDER = folder("node_modules|__pycache__|\\.venv|\\.next|\\.\\w{1,12}_cache|dist|__generated__|htmlcov");
const BUILT_ROOT = /^(?:target|vendor|coverage|venv)\//;
const BUILT_FILE = /(?:\.lock|\.lockb|-lock\.(?:json|yaml)|^go\.sum|\.min\.(?:js|css)|\.map|\.pyc|\.tsbuildinfo)$/;
const CI = /(?:^|\/)(?:\.github\/(?:workflows|actions)\/|\.(?:circleci|buildkite|woodpecker)\/)/;
const CI_FILE = named("\\.gitlab-ci\\.yml", "\\.travis\\.yml", "(?:azure|bitbucket)-pipelines\\.yml", "Jenkinsfile");
const FIXTURE_FOLDER = folder("testdata|test[_-]data|_{0,2}(?:fixtures?|snapshots?|mocks)_{0,2}|goldens?|cassettes");
export const FIXTURE_FILE = /\.(?:snap|golden|ambr)$|\.(?:approved|expected)\.\w{1,8}$/;
const TEST_FOLDER = folder("tests?|__tests__|specs?|e2e|cypress|test[_-]?(?:utils?|helpers?)|\\w{1,60}\\.tests?");
const TEST_FILE = /^(?:test[_-]|conftest\.|tests?\.(?:py|rs|[jt]s)$|setupTests\.)|[._-](?:tests?|spec|cy)\.\w{1,6}$/;
const TEST_CLASS = /[a-z](?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|php|swift)$|\.bats$|^(?:jest|vitest)\.setup\./;
const CONFIG_FILE = named(
  "package\\.json|deno\\.jsonc?|composer\\.json|[jt]sconfig.{0,40}\\.json|(?:biome|turbo|nx|pyrightconfig)\\.jsonc?",
  ".{1,60}\\.(?:config|conf|workspace)\\.(?:[cm]?[jt]s|json)|\\..{1,40}rc(?:\\.\\w{1,5})?|\\..{1,40}\\.ya?ml",
  ".{1,80}\\.(?:toml|ini|cfg|gradle|gradle\\.kts|csproj|sln|props|gemspec|mk|cmake)|setup\\.py|noxfile\\.py",
  "requirements.{0,40}\\.txt|go\\.(?:mod|work)|pom\\.xml|phpunit\\.xml.{0,5}|mix\\.exs|Package\\.swift|CMakeLists\\.txt",
  "(?:GNU)?makefile|justfile|Rakefile|Gemfile|Taskfile\\.ya?ml|Dockerfile.{0,40}|(?:docker-)?compose.{0,40}\\.ya?ml",
  "(?:pnpm-workspace|lefthook|codecov|mkdocs)\\.ya?ml|\\.(?:eslint|prettier)ignore|\\.flake8|\\.rspec",
);
const DOCS_FILE = /\.(?:md|mdx|markdown|rst|adoc|txt)$|^(?:LICEN[CS]E|NOTICE|AUTHORS|CHANGELOG|README|CODEOWNERS)$/i;
const DATA_FILE =
  /\.(?:json[lc5]?|ndjson|ya?ml|xml|[ct]sv|svg|png|jpe?g|gif|webp|ico|pdf|zip|gz|db|sqlite3?|woff2?|ttf|mp[34]|pem|key)$|^\.(?:env|git|docker|npm|editor|DS_)/i;

/** What a file is for, by its path alone. */
export const roleOf = byText((whole): Role => {
  const path = whole.replace(TOOL_WORKTREE, "");
  const name = baseName(path);
  const lower = path.toLowerCase();
  if (isAbsolute(path) || TOOL_FOLDER.test(lower) || SCRATCH_FOLDER.test(path)) return "scratch";
  if (BUILT_FOLDER.test(lower) || BUILT_ROOT.test(path) || BUILT_FILE.test(name)) return "generated";
  if (FIXTURE_FOLDER.test(lower) || FIXTURE_FILE.test(name)) return "fixture";
  if (SCRATCH_FILE.test(name) || LOOSE_PATCH.test(path)) return "scratch";
  if (CI.test(path) || CI_FILE.test(baseName(lower))) return "ci";
  if (CONFIG_FILE.test(baseName(lower)) || path.startsWith(".husky/")) return "config";
  if (languageOf(path) === "markdown") return "docs";
  const inert = DOCS_FILE.test(name) || DATA_FILE.test(name);
  if (TEST_FOLDER.test(lower)) return inert ? "fixture" : "test";
  if (inert) return DOCS_FILE.test(name) ? "docs" : "data";
  return TEST_FILE.test(name) || TEST_CLASS.test(name) ? "test" : "source";
});

const SHELVED = folder("_{0,2}(?:disabled|skip(?:ped)?|quarantined?|archived?|broken|old|ignored?)");

/** A runner would pick the file up by its name. A helper beside the tests is not collected. */
export function isCollected(path: string): boolean {
  const name = baseName(path);
  if (
    roleOf(path) !== "test" ||
    !languageOf(path) ||
    SHELVED.test(path.toLowerCase()) ||
    /^(?:[_.]|conftest\.)/.test(name)
  )
    return false;
  return (
    TEST_FILE.test(name) ||
    TEST_CLASS.test(name) ||
    /(?:^|\/)__tests__\/|\.rs$|(?:^|\/)test\/[^/]{1,200}\.[cm]?js$/.test(path)
  );
}

/** The name that a file and its tests share: "fee" for fee.ts, fee.test.ts and test_fee.py. */
export const stemOf = (path: string): string =>
  (baseName(path).split(".")[0] ?? "").replace(/^test[_-]|[_-](?:test|spec)$|Tests?$/, "").toLowerCase();
