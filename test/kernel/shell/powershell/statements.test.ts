// The statuses here are those that PowerShell 7 gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readCall } from "../../../../src/kernel/evidence/commands/read-call.ts";
import { parseShell } from "../../../../src/kernel/shell/parse.ts";
import { stepsOf } from "../../../../src/kernel/shell/steps.ts";
import { fuzz } from "../../../support/fuzz.ts";

const { raw } = String;
const [COMMAND, LAST_PROGRAM] = ["powershell", "powershell-last-program"];
const steps = (text, dialect = COMMAND) => stepsOf(parseShell(text, dialect), "C:/shop");
const programs = (text, dialect) =>
  steps(text, dialect).filter(({ source, argv }) => !source.builtin && argv[0] !== "set");
const effects = (command, fields) =>
  readCall({ command, dialect: COMMAND, cwd: "C:/shop", ending: "zero", output: "", seen: "all", ...fields }, []);

for (const [text, expected, dialect] of [
  [raw`& "C:\Program Files\node\npm.cmd" test | Select-Object -Last 5`, ["C:/Program Files/node/npm·test"]],
  [
    raw`.\gradlew.bat test; Git.exe status; pytest tests\test_a.py`,
    ["./gradlew·test", "git·status", "pytest·tests/test_a.py"],
  ],
  ['a \'it\'\'s; b\' "x""y`"z" c`;d e#f # g', ['a·it\'s; b·x"y"z·c;d·e#f']],
  ["a `\r\n  b <# c;\nd #> e |\n  f\n  | g", ["a·b·e", "f", "g"]],
  ["git commit -m @'\r\nIt's \"done\"; pytest\r\n'@ && git push", ['git·commit·-m·It\'s "done"; pytest', "git·push"]],
  [raw`$env:CI = 'true'; $Py = '.\.venv\Scripts\python'; & $py -m pytest`, ["./.venv/Scripts/python·-m·pytest"]],
  ['$out = a 2>&1; $null = b; (c).Trim(); "$(d)"', ["a", "b", "c", "d"]],
  ["$map = @{\n  pytest = 1; ruff = 2\n}; $list = 'a',\n  'b'; [int]$n = 1 + 2", []],
  ["if (Test-Path x) { a } elseif (b) { c }\nelse { d }", ["a", "b", "c", "d"]],
  ["foreach ($d in 'x', 'y') { a }; 1..3 | %{ b }; for ($i = 0; $i -lt 2; $i++) { c }", ["a", "b", "c"]],
  ["try { a } catch [System.Exception] { b } finally { c }", ["a", "b", "c"]],
  ['cmd /c "a && b"; bash -lc "c \\"; Measure-Command { d }', ["a", "b", "c·", "d"]],
  [`pwsh -NoProfile -Command "Set-Location web; npm.cmd test | Out-Null"`, ["npm·test"], "posix"],
  ["powershell.exe -c npm test", ["npm·test"], "posix"],
]) {
  test(`the programs of ${JSON.stringify(text)}`, () => {
    assert.deepEqual(
      programs(text, dialect).map(({ argv }) => argv.join("·")),
      expected,
    );
  });
}

test("the location follows Set-Location and the stack of Push-Location, out of a block too", () => {
  const text = raw`Set-Location -Path 'D:\my app'; a; Push-Location web; pushd ..\api; b; Pop-Location; popd; c; & { sl lib }; d`;
  assert.deepEqual(
    programs(text).map(({ cwd }) => cwd),
    ["D:/my app", "D:/my app/api", "D:/my app", "D:/my app/lib"],
  );
});

for (const [command, ending, output, byCommand, byLastProgram = byCommand] of [
  ["pytest 2>&1 | Select-Object -Last 5", "nonzero", "", "failed"],
  ["pytest | Select-String passed | Out-String", "zero", "", "passed"],
  ["pytest | Tee-Object out.log | Out-Null", "nonzero", "", "failed"],
  ["pytest *> $null", "zero", "", "passed"],
  ["pytest | Select-Object -First 1", "zero", "collecting", "masked"],
  ["pytest | findstr passed", "zero", "", "unknown"],
  ["pytest; Write-Host done", "zero", "done", "unknown", "passed"],
  ["pytest; Remove-Item x.log", "nonzero", "", "unknown", "failed"],
  ["pytest; git status", "zero", "", "unknown"],
  ["pytest; Write-Host done; exit $LASTEXITCODE", "nonzero", "done", "failed"],
  ["Push-Location api; try { pytest } finally { Pop-Location }", "zero", "", "unknown", "passed"],
  ["$out = pytest; $out | Select-Object -Last 3", "nonzero", "", "unknown", "failed"],
  ["& { pytest }", "zero", "", "unknown"],
  ["pytest; if ($?) { git push; Remove-Item x.log }", "nonzero", "", "unknown"],
  ["pytest && git status", "zero", "", "passed"],
  ["pytest; if ($?) { git status }", "zero", "", "passed"],
  ["pytest; if ($LASTEXITCODE -ne 0) { Write-Host bad; exit $LASTEXITCODE }; git status", "zero", "", "passed"],
  ["pytest; if (-not $?) { throw 'bad' }; git status", "zero", "", "passed"],
  ["pytest; if ($LASTEXITCODE -eq 0) { 'good' } else { 'bad' }; git status", "zero", "bad", "failed"],
  ['pytest | Out-Null; Write-Host ---; "exit: $LastExitCode"; git status', "zero", "---\r\nexit: 1", "failed"],
  ['pytest > $null; "ok: $?"; git status', "zero", "ok: True", "passed"],
]) {
  test(`${command}, ending ${ending}, has ${byCommand} by -Command and ${byLastProgram} by its last program`, () => {
    const outcomeIn = (dialect) =>
      effects(command, { dialect, ending, output }).find(({ run }) => run?.kind === "tests")?.run.outcome;
    assert.deepEqual([COMMAND, LAST_PROGRAM].map(outcomeIn), [byCommand, byLastProgram]);
  });
}

for (const [command, expected] of [
  [raw`Set-Content -Encoding utf8 -Path src\a.py -Value 'x = 1'`, ["modified src/a.py +x = 1"]],
  ["@'\nx = 1\ny = 2\n'@ | Out-File -NoNewline a.py", ["modified a.py +x = 1 +y = 2"]],
  ["Add-Content a.py 'x = 1'; 'y = 2' >> b.py", ["modified a.py +x = 1", "modified b.py +y = 2"]],
  ["(Get-Content a.py) -replace 'x', 'y' | Set-Content a.py", ["modified a.py"]],
  ["$text | Set-Content a.py; Set-Content b.py $text", ["modified a.py", "modified b.py"]],
  ["$f = 'a.py'; [IO.File]::WriteAllText($f, $text)", ["modified a.py"]],
  ["@'\nopen('a.py', 'w').write('')\n'@ | python -", ["modified a.py"]],
  ["Remove-Item -Recurse -Force a.py, b -ErrorAction SilentlyContinue", ["deleted a.py", "deleted b"]],
  [raw`Rename-Item tests\a.py b.py; Move-Item -Destination d.py c.py`, ["renamed tests/b.py", "renamed d.py"]],
  ["Copy-Item a.py b.py; New-Item -ItemType Directory out", ["modified b.py"]],
  [raw`Remove-Item Env:\CI; Get-Content a.py | Select-String x; git status 2>$null | Out-Null`, []],
]) {
  test(`what ${JSON.stringify(command)} writes`, () => {
    const changes = effects(command).flatMap(({ change }) => change ?? []);
    const describe = ({ status, path, hunks }) =>
      [status, path.replace("C:/shop/", ""), ...hunks.flatMap(({ lines }) => lines)].join(" ");
    assert.deepEqual(changes.map(describe), expected);
  });
}

test("any run of PowerShell's own signs is read to its end", () => {
  const sign = fc.constantFrom(
    ...[
      "if ",
      "else ",
      "try ",
      "do ",
      "$a",
      " = ",
      "$?",
      "@",
      "@'\n",
      "\n'@",
      "<#",
      "pytest ",
      "exit ",
      "2>&1",
      "% ",
      "echo ",
    ],
    ..."(){}[]'\"`$|&;,.>#\n ",
  );
  const property = fc.property(fc.array(sign, { maxLength: 40 }), (signs) => {
    assert.ok(Array.isArray(effects(signs.join(""), { dialect: LAST_PROGRAM })));
  });
  fc.assert(property, fuzz());
});

test("PowerShell that is made to be slow is read, or given up on, in linear time", () => {
  for (const unit of [
    "$a=",
    "$a=$(",
    "(",
    "a,",
    "a, ",
    "''",
    "a;if($?){b}",
    "if($?){b}",
    "if(1){}else",
    "$a[",
    "`",
    ";",
  ]) {
    const start = process.cpuUsage();
    for (const length of [120, 5000, 200_000]) effects(unit.repeat(length / unit.length), { dialect: LAST_PROGRAM });
    assert.ok(process.cpuUsage(start).user < 2_000_000, unit);
  }
});
