import { OWN, oneFailure, type Runner } from "../runner.ts";

const LANGUAGES: Readonly<Record<string, string>> = {
  "air format": "r",
  alejandra: "nix",
  buildifier: "starlark",
  "clang-format": "c",
  "dart format": "dart",
  "deno fmt": "js",
  dprint: "js",
  "forge fmt": "solidity",
  fourmolu: "haskell",
  "google-java-format": "jvm",
  ktfmt: "jvm",
  mdformat: "markdown",
  nixfmt: "nix",
  "nixpkgs-fmt": "nix",
  ocamlformat: "ocaml",
  ormolu: "haskell",
  oxfmt: "js",
  "php-cs-fixer": "php",
  rustfmt: "rust",
  shfmt: "shell",
  stylua: "lua",
  "swift format": "swift",
  "swift-format": "swift",
  swiftformat: "swift",
  taplo: "toml",
  "terraform fmt": "terraform",
  "tofu fmt": "terraform",
  yamlfmt: "yaml",
  "zig fmt": "zig",
};

/** Formatters that say little more than their exit status. */
export const formatters: readonly Runner[] = [
  {
    id: "format check",
    kinds: ["lint"],
    languages: [],
    languageOf: Object.fromEntries(Object.entries(LANGUAGES).map(([command, id]) => [command.split(" ")[0], id])),
    commands: Object.keys(LANGUAGES),
    onlyWith: /^(?:-{0,2}check|--?mode=check|-{0,2}lint|--dry-run|--set-exit-if-changed|-[cd])$/,
    operands: "ignored",
    silent: true,
    signs: () => [
      oneFailure(/^(?:Diff in|Would reformat:) (?<name>\S+)/, OWN),
      oneFailure(/^Found [1-9]\d* of \d+ files that can be fixed/, OWN),
    ],
  },
];
