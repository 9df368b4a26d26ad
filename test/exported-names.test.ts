import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/sandbox.ts";

const filesUnder = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );

/** The files of one family play the same part side by side, so there one name has one meaning. */
const FAMILIES = [/^src\/hosts\/[^/]+\//, /^src\/cli\/commands\//, /^src\/entry\/|^src\/cli\/run\.ts/, /shell\/p\w+\//];

test("an exported name has one meaning", () => {
  const owners = new Map();
  for (const path of filesUnder("src")) {
    const text = readFileSync(join(ROOT, path), "utf8");
    const owner = FAMILIES.find((family) => family.test(path)) ?? path;
    for (const [, name] of text.matchAll(/^export (?:async )?(?:const|function\*?|class|interface|type) (\w+)/gm))
      owners.set(name, new Set(owners.get(name)).add(owner));
  }
  assert.ok(owners.has("decideStop"));
  assert.deepEqual(
    [...owners].filter(([, places]) => places.size > 1).map(([name]) => name),
    [],
  );
});
