// Which files may be copied into the state folder. A kind that is not listed here is not, whatever its name.
import { baseName } from "../../text/paths.ts";
import { languageOf } from "./languages.ts";
import { FIXTURE_FILE, named, roleOf } from "./roles.ts";

/** Formats that hold values rather than logic, and so may hold keys or customers' records. */
const DATA_FORMATS = new Set(["json", "yaml", "toml", "xml", "sql", "markdown"]);

/** The files that say how tests, linters and type checkers are run. */
const CHECK_SETTINGS = named(
  "(?:package|composer|deno|biome|turbo|nx|pyrightconfig|[jt]sconfig.{0,40}|(?:jest|vitest)\\..{1,40})\\.jsonc?",
  "\\.(?:eslint|mocha|nyc|c8|stylelint|oxlint|pylint|coverage)rc(?:\\.(?:jsonc?|ya?ml|toml))?|\\.flake8|\\.rspec",
  "\\.?(?:pyproject|Cargo|ruff|clippy|nextest|pytest|mypy|tox|setup)\\.(?:toml|ini|cfg)|\\.(?:eslint|prettier)ignore",
  "\\.?(?:golangci|rubocop|pre-commit-config|lefthook|codecov|Taskfile)\\.ya?ml|pom\\.xml|phpunit\\.xml(?:\\.dist)?",
  ".{1,80}\\.(?:csproj|cmake)|CMakeLists\\.txt|Jenkinsfile",
);
const GIT_HOOK = /^\.husky\/(?:pre|post|commit)-[a-z-]{1,20}$/;
const EXPECTED_VALUES = /\.(?:jsonl?|ya?ml|xml|[ct]sv|txt|md|out)$/i;

function isCode(path: string): boolean {
  const language = languageOf(path);
  return language !== undefined && !DATA_FORMATS.has(language);
}

export function mayCopy(path: string, isTracked: boolean): boolean {
  const name = baseName(path);
  switch (roleOf(path)) {
    case "source":
    case "test":
      return isCode(path);
    case "config":
      return isCode(path) || CHECK_SETTINGS.test(name.toLowerCase()) || GIT_HOOK.test(path);
    case "ci":
      return isCode(path) || CHECK_SETTINGS.test(name.toLowerCase()) || languageOf(path) === "yaml";
    case "fixture":
      // Data that was kept out of git may have been kept out for a reason.
      return isCode(path) || FIXTURE_FILE.test(name) || (isTracked && EXPECTED_VALUES.test(name));
    default:
      return false;
  }
}
