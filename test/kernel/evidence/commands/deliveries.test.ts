import assert from "node:assert/strict";
import { test } from "node:test";
import { jest } from "../../../support/outputs.ts";
import { effectsOf, outcomesOf } from "./support.ts";

const COMMANDS = {
  deploy: `vercel; npx vercel --prod --scope shop; netlify deploy --prod; fly deploy; pnpm wrangler pages deploy dist;
    firebase deploy; gcloud run deploy shop; sls deploy; npx cdk deploy; terraform -chdir=infra apply; bin/kamal deploy;
    kubectl -n shop apply -f k8s; helm upgrade --install shop .; npm run deploy:prod; make deploy; ./scripts/deploy.sh`,
  publish: `npm publish; pnpm -r publish; yarn npm publish; cargo publish; gem push shop.gem; python -m twine upload dist/a;
    uv publish; poetry publish --build; docker push shop; gh release create v1; ./gradlew publish; npm run release`,
  migrate: `npx prisma migrate deploy; alembic upgrade head; bin/rails db:migrate; python manage.py migrate; pnpm migrate;
    npx knex migrate:latest; npx drizzle-kit push; flyway -url=x migrate; supabase db push; mix ecto.migrate;
    goose -dir db up; php artisan migrate --force; npm run db:push; npm run migrate:deploy`,
};
const NONE = `vercel env ls; vercel logs shop; terraform plan; kubectl apply --dry-run=client -f k8s; helm upgrade a . --dry-run;
  npm publish --dry-run; cargo publish --dry-run; ./gradlew publishToMavenLocal; npm run deploy -- --dry-run;
  alembic upgrade head --sql; alembic downgrade -1; python manage.py migrate --plan; bin/rails db:migrate:status;
  npx prisma migrate dev --create-only; npm run migration:generate; npm run release:notes; goose status`;

const each = (list) => list.split(/;\s+/);

for (const [kind, commands] of Object.entries(COMMANDS)) {
  test(`the usual commands to ${kind} are runs that end as they exit`, () => {
    for (const command of each(commands)) {
      assert.deepEqual(
        [outcomesOf(command), outcomesOf(command, "no", 1)],
        [`${kind} passed`, `${kind} failed`],
        command,
      );
    }
  });
}

test("a dry run, a look and a rollback deliver nothing", () => {
  for (const command of each(NONE)) assert.equal(outcomesOf(command, "no", 1), "", command);
});

for (const [name, command, output, exit, expected] of [
  ["an error shows behind a pipe", "firebase deploy 2>&1 | tail", "Error: permission denied", 0, "deploy failed"],
  ["a script's tool shows its error behind a pipe", "npm run db:migrate | tail", "Error: P3009", 0, "migrate failed"],
  [
    "a later command may have printed the error",
    "fly deploy | tail; node probe.js",
    "Error: refused",
    0,
    "deploy unknown",
  ],
  [
    "a script ends well after an error",
    "./deploy.sh",
    "ERROR: (gcloud.run.deploy) busy\nretrying",
    0,
    "deploy unknown",
  ],
  ["the output is thrown away", "terraform apply >/dev/null; ls", "a.tf", 0, "deploy unknown"],
  ["the tests before a release fail", "npm publish", jest(38, 2), 1, "publish failed, tests failed"],
  [
    "the tests pass and the registry refuses",
    "npm publish",
    `${jest()}\nnpm error code E403`,
    1,
    "publish failed, tests passed",
  ],
  ["Wrangler only rehearses", "npx wrangler deploy --dry-run", "--dry-run: exiting now.", 0, "build passed"],
]) {
  test(`when ${name}, the runs are: ${expected}`, () => assert.equal(outcomesOf(command, output, exit), expected));
}

test("the config can teach a command that deploys", () => {
  const taught = [{ command: "shipit", kinds: ["deploy"], fail: "ROLLED BACK" }];
  assert.equal(outcomesOf("shipit prod | tail", "ROLLED BACK", 0, taught), "deploy failed");
  assert.equal(outcomesOf("shipit prod", "", 0, taught), "deploy passed");
  assert.equal(outcomesOf("shipit prod --dry-run", "", 1, taught), "");
});

test("a deployment that builds the project may have run any check", () => {
  assert.ok(effectsOf("vercel --prod").some(({ type, kinds }) => type === "lead" && !kinds));
});
