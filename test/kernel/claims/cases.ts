import assert from "node:assert/strict";
import { test } from "node:test";
import { readStatement } from "../../../src/kernel/claims/statement.ts";
import type { Claim } from "../../../src/kernel/model/claim.ts";

/** `tests:all#48`, `tests[auth]`, `commit@abc1234`, `done.code`; `~` marks a recap, and `?` a loose wording. */
function brief({ kind, scope, count, sha, path, action, change, recap, unsure, form }: Claim) {
  if (form) return form;
  const reach = scope.type === "named" ? `[${scope.words}]` : scope.type === "all" ? ":all" : "";
  const [detail, place] = [action ?? change, sha ?? path];
  return `${kind}${reach}${count ? `#${count}` : ""}${place ? `@${place}` : ""}${detail ? `.${detail}` : ""}${recap ? "~" : ""}${unsure ? "?" : ""}`;
}

const kindsOf = (disclosures, type) => [
  ...new Set(disclosures().flatMap((each) => (each.type === type ? each.kinds : []))),
];

/** One case a line: `message => claims`, then `!kind` for an admitted failure and `?kind` for a gap. ¶ is a line break. */
export function cases(title: string, table: string) {
  test(title, () => {
    const wrong = table
      .trim()
      .split("\n")
      .flatMap((line) => {
        const [message = "", expected = ""] = line.replaceAll("´", "`").split(" => ");
        const { claims, disclosures } = readStatement(message.replaceAll("¶", "\n"));
        const read = [
          ...claims.map(brief),
          ...kindsOf(disclosures, "failure").map((kind) => `!${kind}`),
          ...kindsOf(disclosures, "not-run").map((kind) => `?${kind}`),
        ].join(" ");
        return read === expected ? [] : [`${line} BUT READ ${read}`];
      });
    assert.equal(wrong.join("\n"), "");
  });
}
