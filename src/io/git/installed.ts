// Dependencies and build output that a project has not told git to ignore. They hold other people's tests, and copies of its own.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { baseName, dirName } from "../../kernel/text/paths.ts";

const ALWAYS =
  /^(?:(?:site|dist)-packages|node_modules|bower_components|__pypackages__|Pods|\.(?:tox|nox|eggs|gradle|dart_tool|build|terraform))$/;
/** Beside a manifest these are a tool's. Deeper in the source they may be anything. */
const BESIDE_MANIFEST = /^(?:_?build|cmake-build-\w{1,40}|dist|out|target|vendor|deps)$/;
const MANIFESTS = [
  ...["package.json", "pyproject.toml", "setup.py", "Cargo.toml", "go.mod", "composer.json", "Gemfile", "mix.exs"],
  ...["pom.xml", "build.gradle", "build.gradle.kts", "CMakeLists.txt", "pubspec.yaml"],
];
/** What a virtualenv, a conda environment, a cache and a CMake build leave in their own folder, whatever it is called. */
const MARKERS = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", "CMakeCache.txt"];

/** Tells whether a tool made the folder that an untracked file is in. */
export function installedIn(root: string, prefix: string): (path: string) => boolean {
  const known = new Map<string, boolean>();
  const holdsAny = (folder: string, names: readonly string[]) =>
    names.some((name) => existsSync(join(root, folder, name)));
  const isMade = (folder: string) =>
    ALWAYS.test(baseName(folder)) ||
    (BESIDE_MANIFEST.test(baseName(folder)) && holdsAny(dirName(folder), MANIFESTS)) ||
    holdsAny(folder, MARKERS);

  function isInstalled(folder: string): boolean {
    if (folder.length <= prefix.length) return false;
    const answer = known.get(folder) ?? (isInstalled(dirName(folder)) || isMade(folder));
    known.set(folder, answer);
    return answer;
  }

  return (path) => isInstalled(dirName(path));
}
