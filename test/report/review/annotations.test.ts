import assert from "node:assert/strict";
import { test } from "node:test";
import { annotationLines } from "../../../src/report/review/annotations.ts";

const finding = { code: "tests.tampered", severity: "warn", message: "A skip.", cause: "", remedy: "Restore it." };

test("a warning points at its file and line, from the repository's root", () => {
  assert.deepEqual(annotationLines([{ ...finding, path: "a.py", line: 3 }], "api/"), [
    "::warning file=api/a.py,line=3,title=smelltest tests.tampered::A skip.%0ARestore it.",
  ]);
});

test("text from the diff cannot start a workflow command of its own", () => {
  assert.deepEqual(
    annotationLines([{ ...finding, severity: "note", path: "a,b::c\n.py", evidence: "5%\r\n::error::x" }]),
    ["::notice file=a%2Cb%3A%3Ac%0A.py,title=smelltest tests.tampered::A skip.%0A5%25%0A::error::x%0ARestore it."],
  );
});
