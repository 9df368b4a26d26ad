import { byText } from "../../text/memo.ts";
import { baseName } from "../../text/paths.ts";

/** How a language writes comments and strings. */
export interface Syntax {
  readonly line: readonly string[];
  readonly block?: readonly [open: string, close: string];
  /** Strings that end with their line. */
  readonly quotes: readonly string[];
  /** Strings that may run over many lines. */
  readonly fences: readonly string[];
  /** Indentation carries meaning. */
  readonly indented?: boolean;
}

const SLASHES: Syntax = { line: ["//"], block: ["/*", "*/"], quotes: ['"', "'"], fences: ['"""'] };
const BACKTICKS: Syntax = { ...SLASHES, fences: ["`"] };
const HASH: Syntax = { line: ["#"], quotes: ['"', "'"], fences: [] };
const TRIPLES: Syntax = { ...HASH, fences: ['"""', "'''"] };
const DASHES: Syntax = { line: ["--"], block: ["/*", "*/"], quotes: ['"', "'"], fences: [] };
const MARKUP: Syntax = { line: [], block: ["<!--", "-->"], quotes: [], fences: [] };

const LANGUAGES: Readonly<Record<string, readonly [endings: string, syntax: Syntax]>> = {
  js: ["js jsx mjs cjs ts tsx mts cts vue svelte astro", BACKTICKS],
  python: ["py pyi pyx", { ...TRIPLES, indented: true }],
  go: ["go", BACKTICKS],
  rust: ["rs", { ...SLASHES, quotes: [], fences: ['"'] }],
  jvm: ["java kt kts scala groovy gradle", SLASHES],
  csharp: ["cs", SLASHES],
  c: ["c h cc cpp cxx hpp hh hxx m mm cu", SLASHES],
  ruby: ["rb rake gemspec Rakefile Gemfile", { ...HASH, block: ["=begin", "=end"] }],
  php: ["php", { ...SLASHES, line: ["//", "# "], fences: [] }],
  swift: ["swift", SLASHES],
  dart: ["dart", SLASHES],
  zig: ["zig", SLASHES],
  solidity: ["sol", SLASHES],
  elixir: ["ex exs", TRIPLES],
  erlang: ["erl hrl", { line: ["%"], quotes: ['"'], fences: [] }],
  haskell: ["hs", { line: ["-- "], block: ["{- ", "-}"], quotes: ['"'], fences: [], indented: true }],
  ocaml: ["ml mli", { line: [], block: ["(*", "*)"], quotes: ['"'], fences: [] }],
  julia: ["jl", { line: ["#"], quotes: ['"'], fences: ['"""'] }],
  perl: ["pl pm", { ...HASH, line: ["# "] }],
  shell: ["sh bash zsh bats", HASH],
  powershell: ["ps1 psm1", { ...HASH, block: ["<#", "#>"] }],
  r: ["r", HASH],
  lua: ["lua", { ...DASHES, block: ["--[[", "]]"] }],
  sql: ["sql", DASHES],
  css: ["css scss less", { ...SLASHES, line: [], fences: [] }],
  html: ["html htm", MARKUP],
  xml: ["xml csproj props", MARKUP],
  markdown: ["md mdx markdown", MARKUP],
  json: ["json jsonc json5", { ...SLASHES, fences: [] }],
  yaml: ["yml yaml", { ...HASH, indented: true }],
  toml: ["toml ini cfg", HASH],
  make: ["mk Makefile makefile GNUmakefile justfile Justfile", { ...HASH, indented: true }],
  docker: ["Dockerfile", HASH],
};

let byEnding: Map<string, string> | undefined;

function findLanguage(path: string): string {
  byEnding ??= new Map(
    Object.entries(LANGUAGES).flatMap(([id, [endings]]) => endings.split(" ").map((ending) => [ending, id] as const)),
  );
  const name = baseName(path);
  const dot = name.lastIndexOf(".");
  return byEnding.get(dot === -1 ? (name.length > 4 ? name : "") : name.slice(dot + 1).toLowerCase()) ?? "";
}

const languageOrNone = byText(findLanguage);

export const languageOf = (path: string): string | undefined => languageOrNone(path) || undefined;

export const syntaxOf = (path: string): Syntax | undefined => LANGUAGES[languageOf(path) ?? ""]?.[1];
