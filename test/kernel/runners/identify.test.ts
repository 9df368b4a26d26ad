import assert from "node:assert/strict";
import { test } from "node:test";
import { identify, unwrap } from "../../../src/kernel/runners/identify.ts";
import { invocationsOf } from "./support.ts";

const lines = (text) =>
  text
    .split(/\n| ; /)
    .map((line) => line.trim())
    .filter(Boolean);
const first = (command, taught) => invocationsOf(command, taught)[0];

/** Each row is what is expected, then the commands that must give it. */
function table(name, describe, rows) {
  test(name, () => {
    const wrong = Object.entries(rows).flatMap(([expected, commands]) =>
      lines(commands).flatMap((command) => {
        const invocation = first(command);
        const actual = invocation ? describe(invocation) : "nothing";
        return actual === expected ? [] : [`${command}: ${actual}, not ${expected}`];
      }),
    );
    assert.deepEqual(wrong, []);
  });
}

table("commands that check nothing are left out", ({ runner }) => runner, {
  nothing: `ls -la ; cat a.py ; grep -rn pytest . ; sed -n 1,5p a ; echo pytest ; curl localhost ; which pytest ; command -v jest
    git status ; git diff ; git add -A ; git log -3 ; git push --delete origin fee ; git merge --abort ; gh pr view 3 ; gh run view 1 --log
    npm install ; npm ci ; npm i -D jest ; pnpm add -D vitest ; yarn ; yarn add jest ; bun install ; pip install pytest ; uv sync
    uv pip install ruff ; python -m pip install mypy ; python -m venv .venv ; cargo add serde ; go mod tidy ; bundle install ; mix deps.get
    npm run dev ; npm start ; pnpm dev ; vite ; npx next dev ; make clean ; make install ; docker compose logs ; mkdocs serve
    pytest --version ; npx tsc -v ; cargo test --help ; go version ; node -v ; tsc --init ; tox -l ; just --list ; rake -T ; npm run
    python -c 'import a' ; python3 - ; node -e 1 ; bun -e 1 ; ruby -e 1 ; perl -pi -e s/a/b/ x ; uv run python -c 1 ; php -r 1
    prettier --write . ; npx prettier -w src ; gofmt -w . ; gofmt -l -w . ; cargo fmt ; black . ; ruff format . ; npm run format
    mise run fmt ; make fmt ; mix format ; npx biome format --write . ; pnpm generate:types ; playwright install ; pre-commit install
    Get-ChildItem ; env ; cmake -B build ; docker exec db psql ; coverage report
    ./gradlew spotlessApply ; ./gradlew clean :app:ktlintFormat ; ./gradlew lintFix ; mvn spotless:apply ; mvn clean ; bazel clean ; dune fmt
    vendor/bin/php-cs-fixer fix --diff ; vendor/bin/phpcbf ; zig fmt . ; nixfmt a.nix ; alejandra . ; stylua .
    buildifier -r . ; swiftformat . ; swiftlint --fix ; air format . ; dart format . ; terraform fmt ; terraform init ; terraform plan
    duckdb a.db ; xcrun simctl list ; flutter pub get ; hugo server ; meson setup build ; R -e 'devtools::document()' ; mix ecto.setup
    bin/rails db:seed ; bin/rails g model Test ; bin/rails routes ; php artisan route:list ; vendor/bin/sail up -d ; ddev start
    bin/brakeman -q ; bin/bundler-audit ; bin/importmap audit ; pnpm storybook`,
});

table("wrappers are taken off", ({ runner }) => runner, {
  pytest: `pytest ; py.test ; python -m pytest ; python3.12 -u -W error -m pytest ; py -3 -m pytest ; .venv/bin/pytest ; venv/bin/python -m pytest
    uv run pytest ; uv run --with pytest-cov --extra dev pytest ; uv --directory api run pytest ; uvx pytest@8 ; uv run python -m pytest
    poetry run pytest ; pipenv run pytest ; pdm run pytest ; hatch run pytest ; hatch test ; pixi run pytest ; conda run -n shop pytest
    coverage run -m pytest ; python -m coverage run --source shop -m pytest ; timeout 60 pytest ; timeout -k 5 2m pytest ; nice -n 5 pytest
    env -u HOME A=1 pytest ; sudo -u dev pytest ; xvfb-run -a pytest ; /usr/bin/time -v pytest ; command pytest ; dotenv run -- pytest
    mise exec python@3.12 -- pytest ; nix develop .#ci -c pytest ; docker exec -it -e A=1 api pytest ; docker compose exec -T api pytest
    docker compose -f ci.yml run --rm api python -m pytest ; docker run --rm -v .:/app shop pytest ; '.venv\\Scripts\\pytest.exe'`,
  vitest: `vitest ; npx vitest run ; npx -y vitest@3 run ; bunx vitest ; bun x vitest ; pnpm vitest run ; pnpm exec vitest ; pnpm dlx vitest
    pnpm --filter web exec vitest ; pnpm -r exec vitest ; yarn vitest ; yarn workspace web vitest ; npm exec -- vitest ; npx.cmd vitest
    ./node_modules/.bin/vitest ; node node_modules/vitest/vitest.mjs ; cross-env CI=1 vitest ; dotenv -e .env.test -- vitest ; bun run vitest`,
  rspec: "bundle exec rspec ; bin/rspec",
  minitest: `bin/rails test ; bundle exec rails test ; docker compose exec -e RAILS_ENV=test web bin/rails test:system`,
  django: "python manage.py test ; ./manage.py test ; uv run api/manage.py test",
  phpunit: "vendor/bin/phpunit ; php vendor/bin/phpunit ; ddev exec -d /srv phpunit ; lando phpunit",
  pest: "php artisan test ; vendor/bin/pest ; ./vendor/bin/sail artisan test ; sail php artisan test ; ddev artisan test",
  bats: "./test/bats/bin/bats test ; bash test/libs/bats/bin/bats test",
  prove: "carton exec -- prove -lr t",
  "dart test": "fvm flutter test ; fvm exec dart test",
  "swift test": "xcrun --sdk macosx swift test",
  "node --test": "node --test ; node --import tsx --test ; npx tsx --test",
  "bun test": "bun test",
  "bun run test": "bun run test",
  "cargo test": "cargo +nightly test ; cargo t",
  "git commit": "git -C api commit -m x ; git -c user.name=x commit --amend ; git commit -m 'Explain --help'",
  "python -m build": "python -m build ; uv build",
  maven: "./mvnw -q test",
  gradle: "./gradlew :api:test ; gradlew.bat build",
  testthat: "Rscript -e 'devtools::test()'",
  "R CMD check": "R CMD check . ; Rscript -e 'devtools::check()' ; R -q -e 'rcmdcheck::rcmdcheck()'",
  "npm test": "npm test ; npm t ; npm run test ; npm run -s test ; npm --prefix web test",
});

table("a success vouches for what it proves", ({ via, kinds, blanket }) => `${via} ${blanket ? "all" : kinds}`.trim(), {
  "tool tests":
    "go test ./... ; dotnet test ; deno test ; mix test ; swift test ; ctest ; bats test ; npx playwright test",
  "tool types": "tsc --noEmit ; mypy . ; pyright ; npx vue-tsc --noEmit",
  "tool types,build": "tsc ; tsc -b ; cargo check",
  "tool build,types":
    "go build ./... ; cargo build ; dotnet build ; mvn package -DskipTests ; ./gradlew assemble ; ./gradlew assemble -x lint",
  "tool build,types,lint":
    "./gradlew build -x test ; ./gradlew build --exclude-task=test ; ./gradlew ktlintCheck assemble",
  "tool build,tests,types,lint": "./gradlew build -x lint ; ./gradlew build -x :docs:test",
  "tool tests,build,types,lint": "mvn clean verify ; ./gradlew check ; ./gradlew spotlessApply test spotlessCheck",
  "tool tests,lint": "Rscript -e 'devtools::test(); lintr::lint_package()'",
  "tool tests,build,types": `./gradlew test ; ./gradlew testDebugUnitTest ; ./gradlew test -x lint ; ./gradlew integrationTest -x test
    ./gradlew connectedCheck ; zig build test ; stack test ; dune build @runtest`,
  "tool lint,types": "cargo clippy -- -D warnings",
  "tool lint": `ruff check --fix ; biome check --write ; go vet ./... ; prettier --check . ; cargo fmt -- --check ; gofmt -l .
    black --check . ; ./gradlew spotlessCheck ; lint-imports ; mix format --check-formatted ; ./gradlew checkstyleMain checkstyleTest
    ./gradlew :app:detekt ; ./gradlew ktlintCheck ; ./gradlew lintDebug ; pint --test ; vendor/bin/pint --dirty ; terraform fmt -check ; zig fmt --check . ; deno fmt --check`,
  "tool build":
    "vite build ; next build ; docker build . ; docker compose build ; cmake --build build ; mkdocs build ; xcodebuild build-for-testing -scheme test",
  "tool ci":
    "gh pr checks ; gh run list ; gh run watch 1 ; gh pr view --json statusCheckRollup ; gh api repos/a/b/commits/c/check-runs",
  "tool pr": "gh pr create --fill ; gh pr merge 3 ; glab mr create",
  "script tests": `npm test ; pnpm -r test ; yarn test:unit ; make -j 4 test ; just test ; rake ; bundle exec rake spec ; mise run test:ci
    task e2e ; turbo run test ; npx nx test api ; nx run api:test ; composer test ; deno task test ; poe test ; ./run_tests.sh ; tox ; nox
    bash scripts/test.sh ; python scripts/run_tests.py ; node test/fee.test.js ; ./dev.sh test ; yarn workspaces foreach -A run test
    bin/rails test:models ; vendor/bin/sail test ; lando composer test`,
  "script types":
    "npm run typecheck ; pnpm type-check ; bun run tsc:check ; yarn check-types ; npm run test:types ; tox -e mypy",
  "script lint": `npm run lint:fix ; pnpm fmt:check ; npm run format -- --check ; make check-format
    nox -s lint ; pre-commit run -a ; npm run lint:tests`,
  "script build": "npm run build ; make ; bun run compile ; pnpm turbo build ; npm run build:types",
  "script lint,tests": "make lint test ; turbo run lint test ; nx run-many -t lint test ; npm run lint-and-test",
  "script all":
    "npm run check ; make ci ; just verify ; ./ci/verify ; bun run validate ; npm run check:all ; mix precommit",
  script:
    "npm run validate:links ; node scripts/report.js ; python tool.py ; make docs ; ./test-rig.sh start ; ./tools/prove",
  unknown:
    "./gradlew clean verifyAll ; zig run a.zig ; helm unittest . ; go run . ; cargo xtask ci ; bash -n test.sh ; ruby -c a.rb",
});

table("a run is narrow only when its words say so", ({ targets, filters }) => [...targets, ...filters].join("|"), {
  "": `pytest . ; pytest tests/ ; pytest ./tests -q -x ; pytest -n auto --tb short ; pytest --cov src/shop ; pytest -p no:cacheprovider
    pytest --maxfail 1 -W error ; pytest -c setup.cfg ; pytest --junitxml out/a.xml ; pytest --ignore=.venv/lib ; go test -race -count 1 ./...
    go test -timeout 30s -tags integration ./... ; go test -run . ./... ; cargo test --workspace --all-features ; cargo test -- --test-threads 1
    cargo test --features net ; dotnet test Shop.sln -c Release ; jest --config a/jest.config.js ; vitest run --reporter verbose ; rspec spec
    tsc -p tsconfig.build.json ; eslint . --ext .ts ; eslint 'src/**/*.ts' ; shellcheck *.sh ; ruff check src tests ; tox -e py312
    npm test --workspaces ; npm test -- --run ; npm run test:unit ; make test V=1 ; python -m unittest discover -s tests ; ctest --test-dir build
    git push origin main ; node --test test/*.test.js ; pnpm -r test ; npm test --grep=fee ; bin/rails test test:system ; bazel test //...
    prove -lr t ; Rscript -e 'devtools::test(reporter = "summary")' ; Rscript -e 'testthat::test_dir("tests/testthat")' ; ng test --watch=false`,
  "-only-testing:Shop/Fee": "xcodebuild test -scheme Shop -only-testing:Shop/Fee",
  'test(filter = "fee"': `Rscript -e 'devtools::test(filter = "fee")'`,
  "tests/test-fee.R": `Rscript -e 'devtools::load_all(); testthat::test_file("tests/test-fee.R")'`,
  "--gtest_filter Fee.*": "./build/fee_tests --gtest_filter='Fee.*'",
  "//fee:all": "bazel test //fee:all",
  "a/b.py":
    "pytest a/b.py ; pytest -q a/b.py ; pytest --unheard-of a/b.py ; mypy a/b.py ; npm test -- a/b.py ; ./run_tests.sh a/b.py ; tox -e py312 -- a/b.py",
  "-k fee": "pytest -k fee ; pytest tests -k fee ; python -m unittest -k fee",
  "-t fee": "jest -t fee ; npm test -- -t fee ; pnpm test -t fee",
  fee: `cargo test fee ; cargo test -p fee ; cargo test --release fee ; vitest run fee ; pnpm --filter fee test ; npm test -w fee ; nx test fee
    yarn workspace fee test ; turbo run test --filter=fee ; pnpm --filter fee exec jest ; mvn -pl fee test ; tox -e fee ; uv run --package fee pytest`,
  "./api/...|-run Fee": "go test ./api/... -run Fee ; go test -run=Fee ./api/...",
  "--lib": "cargo test --lib",
  "-Dtest FeeTest": "mvn test -Dtest=FeeTest",
  "TEST=a_test.rb": "rake test TEST=a_test.rb",
  "test/a_test.rb": "ruby -Itest test/a_test.rb",
});

const TRAITS = ["dry", "failFast", "silent", "alwaysExitsZero", "failsByPrinting", "incidental"];

table("flags change what a result means", (invocation) => TRAITS.filter((trait) => invocation[trait]).join(), {
  "": "pytest ; cargo test --no-fail-fast ; gh run watch 1 --exit-status ; gh pr checks ; git commit -n -m x",
  dry: "pytest --collect-only ; jest --listTests ; make -n test ; git push --dry-run ; playwright test --list ; go test -list .",
  failFast: "pytest -x ; pytest --maxfail=2 ; cargo test ; jest --bail ; rspec --fail-fast",
  silent: "tsc ; eslint . ; go vet ./... ; cargo build -q ; git push -q",
  alwaysExitsZero: "ruff check --exit-zero ; gh run list ; gh run view 1 ; gh pr checks --json state",
  "silent,alwaysExitsZero,failsByPrinting": "gofmt -l .",
  incidental: "git merge fee ; git rebase --continue ; git cherry-pick abc1234",
});

table("a flag can move the run", ({ dir }) => dir ?? "", {
  api: "make -C api test ; npm --prefix api test ; npm test --prefix api ; pnpm -C api test ; git -C api push ; go -C api test ; uv run --directory api pytest",
  "": "pytest api",
});

table("a script's suffix names its suite", ({ suite }) => suite ?? "", {
  unit: "npm run test:unit ; make test-unit ; ./scripts/run_unit_tests.sh",
  "": "npm test ; npm run test:ci ; npm run test:coverage ; npm run lint:fix",
});

test("a taught runner is known however it is started, and outranks the catalogue", () => {
  const taught = [
    { command: "./ci/verify", kinds: ["tests"] },
    { command: "make", kinds: ["lint"] },
  ];
  for (const command of lines("./ci/verify -v ; ci/verify ; bash ci/verify ; timeout 9 /srv/shop/ci/verify")) {
    assert.deepEqual([first(command, taught).runner, first(command, taught).via], ["./ci/verify", "tool"], command);
  }
  assert.deepEqual(first("make", taught).kinds, ["lint"]);
  assert.equal(first("cat ci/verify", taught), undefined);
});

test("unwrap uncovers an inner shell", () => {
  assert.deepEqual(unwrap(["timeout", "9", "docker", "exec", "api", "bash", "-c", "a"]), ["bash", "-c", "a"]);
});

test("odd words are no trouble", () => {
  for (const argv of [[], [""]]) assert.equal(identify(argv), undefined);
  for (const word of ["constructor", "__proto__", "timeout"]) assert.equal(identify([word]).via, "unknown");
});
