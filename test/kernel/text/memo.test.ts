import assert from "node:assert/strict";
import { test } from "node:test";
import { byObject, byText } from "../../../src/kernel/text/memo.ts";

test("a text's answer is worked out once, until many other texts have come", () => {
  let calls = 0;
  const lengthOf = byText((text) => ++calls && text.length);
  assert.deepEqual([lengthOf("a.py"), lengthOf("a.py"), calls], [4, 4, 1]);
  for (let index = 0; index < 5000; index++) lengthOf(`${index}.py`);
  assert.deepEqual([lengthOf("a.py"), calls], [4, 5002]);
});

test("a long text is not kept", () => {
  let calls = 0;
  const count = byText(() => ++calls);
  assert.deepEqual([count("x".repeat(600)), count("x".repeat(600))], [1, 2]);
});

test("an object's answer is its own, even when it is false", () => {
  let calls = 0;
  const isEmpty = byObject((list) => ++calls > 0 && list.length === 0);
  const list = [1];
  assert.deepEqual([isEmpty(list), isEmpty(list), isEmpty([]), calls], [false, false, true, 2]);
});
