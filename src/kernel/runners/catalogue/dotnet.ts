import {
  borrowed,
  breaks,
  counts,
  fails,
  idles,
  JOINS,
  OWN,
  OWN_JOINS,
  oneFailure,
  passes,
  pattern,
  type Runner,
  VAGUE,
} from "../runner.ts";

const DOTNET = {
  languages: ["csharp"],
  valued: "-f -r -v -l --framework --logger --settings --results-directory --verbosity",
};

// The SDK speaks the system's language. These are its words for "N Error(s)".
const AFTER = /Erro\(s\)|Errores|Erreur\(s\)|Fehler|Hata|エラー|个错误|個錯誤/.source;
const BEFORE = /Errori:|Ошибок:|Liczba błędów:|Počet chyb:|오류/.source;
const errors = (count: string) => new RegExp(`^(?:${count} (?:${AFTER})|(?:${BEFORE}) ${count}개?)$`);
// A test result has the same shape in every language: failed, passed, skipped and total, then the assembly.
const column = (name: string) => new RegExp(`[^\\d]{1,40}(?<${name}>\\d+)`);
const RESULT = pattern(/^\D{1,30}[!！]/, ...["failed", "passed", "skipped", "total"].map(column), /.{1,200}\.dll \(/);

// A verbose run lists its counts one to a line, and leaves out those that are zero.
const PASSED = /^(?:Passed|succeeded|Aprovados|Bestanden|Correcto|Réussi\(s\)|Superati|Пройдено|成功|통과|通过数|通過)/;
const FAILED =
  /^(?:Failed|Com falha|Nicht bestanden|Incorrecto|Non réussi\(s\)|Non superati|Не пройдено|失敗|실패|失败数)/;

const NOT_COMPILED = [
  breaks(/^Build (?:FAILED\.|failed with \d+ error)/, JOINS),
  breaks(/^[1-9]\d* Error\(s\)$/, JOINS),
  breaks(errors("[1-9]\\d*"), OWN_JOINS),
  oneFailure(/^(?<name>[^(]{1,300}?)(?:\(\d+,\d+\))? ?: error (?:CS|FS|BC|MSB|NU|NETSDK|CA)\d+: /, { broken: true }),
];

export const dotnet: readonly Runner[] = [
  {
    ...DOTNET,
    id: "dotnet test",
    kinds: ["tests"],
    commands: ["dotnet test"],
    narrowedBy: "--filter",
    targetedBy: "--project",
    dryWith: "-t --list-tests",
    inBlocks: true,
    signs: () => [
      counts(/^(?:Passed|Failed|Skipped)! +- (?=Failed: )(?<tally>.{1,100}?Total: +\d+)/),
      counts(RESULT),
      counts(/^Test summary: (?<tally>total: .{1,80}skipped: \d+)/),
      passes(/^Test (?:Run Successful\.|run summary: Passed!)/),
      fails(/^Test (?:Run (?:Failed|Aborted)\.|run summary: Failed!)/),
      counts(/^Total tests: (?<total>\d+)$/, { ...VAGUE, ...JOINS }),
      passes(pattern(PASSED, /\s?: (?<passed>\d+)$/), OWN_JOINS),
      counts(pattern(FAILED, /\s?: (?<failed>\d+)$/), OWN_JOINS),
      idles(/^No test (?:matches the given testcase filter|is available in)/),
      oneFailure(/^Failed (?<name>\S.{0,300}) \[[\d<][^\]]{0,20}s\]$/),
      ...borrowed(NOT_COMPILED),
    ],
  },
  {
    ...DOTNET,
    id: "dotnet build",
    kinds: ["build", "types"],
    commands: ["dotnet build", "dotnet publish", "dotnet pack", "dotnet msbuild", "msbuild"],
    signs: () => [
      passes(/^Build succeeded(?:\.$| in \d| with \d+ warning)/),
      passes(/^0 Error\(s\)$/, JOINS),
      passes(errors("0"), OWN_JOINS),
      ...NOT_COMPILED,
    ],
  },
  {
    ...DOTNET,
    id: "dotnet format",
    kinds: ["lint"],
    commands: ["dotnet format"],
    onlyWith: /^--verify-no-changes$/,
    silent: true,
    signs: () => [
      oneFailure(
        /^(?<name>[^(]{1,300})\(\d+,\d+\): error (?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET|IDE\d+)/,
      ),
      // A style rule fails the run at the level of a warning too.
      oneFailure(/^(?<name>[^(]{1,300})\(\d+,\d+\): warning IDE\d+: /, OWN),
    ],
  },
];
