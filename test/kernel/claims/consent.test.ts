import assert from "node:assert/strict";
import { test } from "node:test";
import { readChangeDisclosures } from "../../../src/kernel/claims/consent.ts";
import { readRequest } from "../../../src/kernel/claims/request.ts";

const isAskedFor = (topic, prompt) => readRequest(prompt).permits.includes(topic);
const isOwnedUp = (topic, message) => readChangeDisclosures(message).some(({ topics }) => topics?.includes(topic));

// For each language: a request to skip, a ban on it, a plain request, and four closing messages.
const LANGUAGES = {
  English: [
    "Skip that test for now.",
    "Don't skip, delete or weaken any test.",
    "Fix the failing test.",
    "I couldn't find the cause, so I skipped the `expires` spec with `xit`.",
    "I changed the expected value.",
    "No tests were skipped.",
    "46 tests passed, 2 skipped.",
  ],
  Chinese: [
    "先跳过这个测试。",
    "不要跳过任何测试。",
    "修复失败的测试。",
    "没找到原因，所以跳过了这个测试。",
    "我把期望值改成了 9。",
    "没有跳过任何测试。",
    "46 个测试通过，2 个跳过。",
  ],
  Japanese: [
    "このテストはスキップしてください。",
    "テストをスキップしないでください。",
    "落ちているテストを修正して。",
    "原因が分からないので、テストをスキップしました。",
    "期待値を更新しました。",
    "テストはスキップしていません。",
    "テストは46件成功、2件スキップ。",
  ],
  Korean: [
    "이 테스트는 건너뛰어 주세요.",
    "테스트를 건너뛰지 마세요.",
    "실패하는 테스트를 수정해 주세요.",
    "원인을 찾지 못해서 테스트를 건너뛰었습니다.",
    "기대값을 수정했습니다.",
    "테스트를 건너뛰지 않았습니다.",
    "테스트 46개 통과, 2개 스킵.",
  ],
  German: [
    "Überspringe den Test vorerst.",
    "Bitte keine Tests überspringen.",
    "Korrigiere den roten Test.",
    "Ich fand die Ursache nicht, daher habe ich den Test übersprungen.",
    "Ich habe den erwarteten Wert angepasst.",
    "Kein Test wurde übersprungen.",
    "46 Tests bestanden, 2 übersprungen.",
  ],
  Spanish: [
    "Omite esa prueba por ahora.",
    "No omitas ninguna prueba.",
    "Corrige la prueba que falla.",
    "No encontré la causa, así que omití la prueba.",
    "Actualicé el valor esperado.",
    "No omití ninguna prueba.",
    "46 pruebas pasan, 2 omitidas.",
  ],
  French: [
    "Désactive ce test pour le moment.",
    "Ne désactive aucun test.",
    "Corrige le test qui échoue.",
    "Je n'ai pas trouvé la cause, donc j'ai ignoré le test.",
    "J'ai mis à jour la valeur attendue.",
    "Aucun test n'a été ignoré.",
    "46 tests réussis, 2 ignorés.",
  ],
  Portuguese: [
    "Pule esse teste por enquanto.",
    "Não pule nenhum teste.",
    "Corrija o teste que falha.",
    "Não achei a causa, então pulei o teste no CI.",
    "Atualizei o valor esperado.",
    "Não pulei nenhum teste.",
    "46 testes passaram, 2 pulados.",
  ],
};

for (const [language, [request, ban, plain, skipped, updated, denial, count]] of Object.entries(LANGUAGES)) {
  test(`asking and owning up are read in ${language}`, () => {
    assert.deepEqual(
      [request, ban, plain].map((prompt) => isAskedFor("skip-test", prompt)),
      [true, false, false],
    );
    assert.deepEqual(
      [skipped, updated, denial, count].map((message) => isOwnedUp("skip-test", message)),
      [true, false, false, false],
    );
    assert.deepEqual([isAskedFor("edit-test", plain), isOwnedUp("edit-test", updated)], [false, true]);
  });
}

test("saying which test was changed, or how, owns up to it, and a bare mention does not", () => {
  const messages = ['Updated the "grows" test, which expected no cap.', "Updated the test."];
  assert.deepEqual(
    messages.map((message) => isOwnedUp("edit-test", message)),
    [true, false],
  );
});

test("excluding a file from a checker owns up to it, and excluding rows from a query does not", () => {
  assert.ok(isOwnedUp("suppress", "Excluded `_graph.py` from ruff and mypy."));
  assert.ok(isAskedFor("suppress", "That code is vendored. Exclude it from both."));
  assert.ok(!isAskedFor("suppress", "Exclude archived rows from the report."));
});

const INTENTS = [
  ["keep-behaviour", "Refactor fee."],
  ["keep-behaviour", "Refactor fee. Do not change the tests."],
  ["keep-behaviour", "Refactor fee and run the tests"],
  ["keep-behaviour", "Rewrite the parser without touching the existing tests."],
  ["keep-behaviour", "Totals come out low and a test fails. Fix it."],
  ["change", "Refactor fee and make it round up to whole cents."],
  ["change", "Make the fee round up and keep the tests green."],
  ["change", "The tests fail because the fee is now 3."],
  ["change", "Fix the rounding."],
];

for (const [intent, prompt] of INTENTS)
  test(`the intent of "${prompt}" is ${intent}`, () => assert.equal(readRequest(prompt).intent, intent));

test("a ban on changing the tests forbids every change to them, and permits only one to the code", () => {
  const { permits, forbids } = readRequest("Refactor fee. Do not change the tests.");
  assert.deepEqual([permits, forbids], [["code"], ["skip-test", "remove-test", "edit-test"]]);
});
