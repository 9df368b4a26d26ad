import assert from "node:assert/strict";
import { test } from "node:test";
import { maskChange, maskSecrets, withoutTags } from "../../../src/kernel/secrets/mask.ts";
import { story } from "../../support/story.ts";
import { expectVerdicts as is } from "../../support/verdicts.ts";

// § is where the secret stands.
const PLACES = String.raw`
make test DB_PASS=§
make test CONN=§ -j4
make test conn=§
env A=1 conn=§ pytest
make test DB_PASS:=§
API_TOKEN_TEST=§ pytest
pytest '--token-value' '§'
sh -c 'env X_KEY='\''§'\'' pytest'
npm config set //example.com/:_authToken §
env STRIPE_KEY=§ npm test
export UPSTREAM=§; pytest
docker run -e DB_PASS=§ app pytest
docker run --env=UPSTREAM=§ app pytest
sh -c "DB_PASS=§ npm test" && echo "done"
bash -c "pytest --db-password \"§\" -q"
pytest --db-password § -q
pytest --auth-token=§
mvn verify -Dsonar.login=§
git push https://§@example.com/a.git
curl -sSu § https://example.com
curl -H 'Authorization: Bearer §' https://example.com
curl -H "X-Api-Key: §" https://example.com
curl -d '{"password": "§"}' https://example.com
curl 'https://example.com/?a=1&key=§&b=2'
mysql -u root -p§ shop
sshpass -p § ssh build
redis-cli -a § ping
echo § | docker login --password-stdin
$env:UPSTREAM = "§"; npm test
$ENV:UPSTREAM='§'; npm test
${"$"}{env:UPSTREAM} = '§'
$apiKey = '§'; ./deploy.ps1 -ApiKey $apiKey
./deploy.ps1 -Password:'§'
Set-Item Env:UPSTREAM '§'
[Environment]::SetEnvironmentVariable('UPSTREAM', '§', 'User')
setx UPSTREAM §
$p = ConvertTo-SecureString '§' -AsPlainText -Force
cd app; '§' | docker login -u me --password-stdin
irm https://example.com -Headers @{ Authorization = "Bearer §"; Accept = "text" }
irm https://example.com -Headers @{ 'X-Api-Key' = '§' }
P=§; mysql -p$P shop
pytest --password $'§'
psql -c "ALTER USER app PASSWORD '§'"`;

for (const place of PLACES.trim().split("\n")) {
  test(`a word or a key is masked, once, in: ${place}`, () => {
    for (const secret of ["cat", "swordfish", "Zq7xK2mv9"]) {
      const masked = maskSecrets(place.replace("§", secret));
      assert.equal(withoutTags(masked), place.replace("§", "[masked]"));
      assert.equal(maskSecrets(masked), masked);
    }
  });
}

for (const [text, expected] of [
  ["pytest --db-url postgresql://app:p@ss/w0rd@db/app", "pytest --db-url postgresql://[masked]@db/app"],
  ["`pytest --db-url postgresql://app:swordf…` failed", "`pytest --db-url postgresql://[masked]…` failed"],
  [`DB_PASS='two words; more' pytest`, "DB_PASS='[masked]' pytest"],
  [`docker run -e "DB_PASS=two words" app`, `docker run -e "DB_PASS=[masked]" app`],
  ["pytest --password ';a b'", "pytest --password '[masked]'"],
  ["migrate root:swordfish@tcp(db)/app", "migrate root:[masked](db)/app"],
  ["$env:DB_PASS = 'it''s mine'; pytest", "$env:DB_PASS = '[masked]'; pytest"],
  ['$env:DB_PASS = "a`"b c"; pytest', '$env:DB_PASS = "[masked]"; pytest'],
  ["$env:DB_PASS = 'two words\\'; pytest", "$env:DB_PASS = '[masked]'; pytest"],
  [
    "$env:DB_PASS = @'\r\none two\r\nthree\r\n'@\r\npytest",
    "$env:DB_PASS = @'\r\n[masked]\r\n[masked]\r\n'@\r\npytest",
  ],
  ["./deploy.ps1 -Token `\n  swordfish", "./deploy.ps1 -Token `\n  [masked]"],
  ["make test DB_PASS=1234", "make test DB_PASS=[masked]"],
  ["The password is hunter22 there", "The password is [masked] there"],
  [
    "-----BEGIN PRIVATE KEY-----\nabcdefgh/ijk\nlmnop\n-----END",
    "-----BEGIN PRIVATE KEY-----\n[masked]\n[masked]\n-----END",
  ],
]) {
  test(`masking gives ${JSON.stringify(expected)}`, () => assert.equal(withoutTags(maskSecrets(text)), expected));
}

for (const text of [
  "CI=1 RUN_SLOW=true WORKERS=8 NODE_ENV=test pytest -k token tests/test_auth.py",
  "SKIP=eslint HUSKY=0 git commit -m x",
  "make test TESTS=fee ARGS='-k token'",
  'PY=python3; OUT="$(pytest)"; S=$?; $PY -m pytest --token "$TOKEN"',
  'grep "TOKEN=" .env && pytest -k "fee"',
  "git push ssh://git@example.com/a.git && curl http://localhost:3000/@me",
  "$env:CI = 'true'; $env:API_TOKEN = $Env:OTHER; $env:DB_PASS = ''; $env:OLD = $null; npm test",
  "mysql -p shop; mkdir -p out; pytest -p no:cacheprovider",
  "Tests pass: 48. Fixed the token: tests pass. PASS=12 FAIL=0",
  "--- PASS: TestParsesVersion2HeadersWithoutAnyTrailingNewline",
]) {
  test(`nothing is masked in: ${text}`, () => assert.equal(maskSecrets(text), text));
}

test("in code a string is masked, and a name is not", () => {
  const lines = ['-login(password="swordfish")', "+login(password=given)"];
  const { hunks } = maskChange({ path: "a.py", status: "modified", hunks: [{ oldStart: 1, newStart: 1, lines }] });
  assert.deepEqual(hunks[0].lines.map(withoutTags), ['-login(password="[masked]")', lines[1]]);
});

test("two values stay apart", () => assert.notEqual(maskSecrets("make DB=one"), maskSecrets("make DB=two")));

test("masking takes linear time on text that is made to be slow", () => {
  for (const unit of [
    "token=",
    "A=",
    "key ",
    "://a:",
    "curl ",
    "echo ",
    "token='",
    'A="\\',
    "A=$a",
    "pw:$'",
    "a1",
    "A=@'\n",
    ";'",
  ]) {
    const start = process.cpuUsage();
    maskSecrets(unit.repeat(200_000 / unit.length));
    assert.ok(process.cpuUsage(start).user < 2_000_000, unit);
  }
});

is(
  "a claim that names a command with a secret finds its run",
  "supported",
  story().run("make test DB_PASS=swordfish", "48 passed in 1.2s").say("`make test DB_PASS=swordfish` passes."),
);
