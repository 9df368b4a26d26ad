import assert from "node:assert/strict";
import { test } from "node:test";
import { hunksBetween } from "../../../../src/kernel/changes/diff/line-diff.ts";
import { diffFindings } from "../../../../src/kernel/changes/index.ts";
import { warningsOf } from "../../../support/review.ts";
import { story } from "../../../support/story.ts";
import { GO, JS, PY } from "../suites.ts";

const [WRONG, UNEQUAL, GOT] = ["assert 9 == 10", "Expected: 10\n    Received: 9", "cart_test.go:9: got 4"];
const SOURCE = "def share(part, whole):\n    return min(part, whole) / whole\n";
const before = (anchor, text) => [anchor, text + anchor];

const REPAIRS = [
  ["a value that the error asked for", PY, "ValueError: the currency must be 'eur'", '"EUR"', '"eur"'],
  [
    "a record that a validator wants whole",
    PY,
    "ValidationError: 2 errors for Item",
    "made.add(BASE)",
    'made.add(Item(sku="a", **BASE))',
  ],
  [
    "a value put into a variable",
    PY,
    WRONG,
    '    got = basket.total("EUR")',
    '    unit = "EUR"\n    got = basket.total(unit)',
  ],
  ["a time limit on a call", JS, UNEQUAL, "load(cart, api)", "load(cart, api, { timeout: 500 })"],
  [
    "a fake clock around one test",
    JS,
    UNEQUAL,
    ...before("  cart.add", '  jest.useFakeTimers().setSystemTime(new Date("2024-01-01"));\n'),
  ],
  ["mocks cleared", JS, UNEQUAL, ...before('it("adds"', "afterEach(() => jest.clearAllMocks());\n")],
  ["a folder of the test's own", GO, GOT, ...before("\tc := ", '\tdir := t.TempDir()\n\tt.Setenv("HOME", dir)\n')],
  ["goroutines waited for", GO, GOT, ...before("\tgot :=", "\tc.Wait()\n")],
  ["a setting put back", PY, WRONG, "    return made", "    yield made\n    made.empty()"],
  ["a variable taken from the environment", PY, WRONG, ...before("    made = ", '    os.environ.pop("RATE", None)\n')],
  ["a fixture made anew for each test", PY, WRONG, '(scope="module")', ""],
  ["shared data copied", PY, WRONG, "add(BASE)", "add(copy.deepcopy(BASE))"],
  [
    "state emptied by a fixture",
    PY,
    WRONG,
    ...before("def test_total", "@pytest.fixture(autouse=True)\ndef fresh():\n    store.ITEMS = []\n    yield\n\n\n"),
  ],
  ["a missing step of a fixture", PY, WRONG, ...before("    return made", "    store.save(made)\n")],
  ["a test that prepares for itself", PY, WRONG, ...before("    names = store", "    store.load_defaults()\n")],
  ["a connection opened", PY, "RuntimeError: not connected", ...before("    got =", '    store.connect(":memory:")\n')],
  [
    "an argument that is now required",
    PY,
    "TypeError: total() missing 1 required positional argument",
    '"EUR")',
    '"EUR", 1)',
  ],
  [
    "a table made",
    PY,
    "sqlite3.OperationalError: no such table: items",
    ...before("    made.add", '    store.run("create table items (id)")\n'),
  ],
  ["a float compared as one", PY, "assert 0.30000000000000004 == 0.3", "== 0.3", "== pytest.approx(0.3, abs=1e-9)"],
  [
    "an iterator read out",
    PY,
    "assert <generator object names at 0x7f> == ['a', 'b']",
    "store.names(limit=3)",
    "list(store.names(limit=3))",
  ],
  ["a property that became a method", PY, "assert <bound method Cart.total> == 10", "got == 10", "got() == 10"],
  [
    "a new cart for each test",
    JS,
    UNEQUAL,
    "const cart = makeCart();",
    "let cart;\nbeforeEach(() => {\n  cart = makeCart();\n});",
  ],
  ["a cart of the test's own", JS, UNEQUAL, ...before("  cart.add", "  const cart = makeCart();\n")],
  ["a promise waited for", JS, UNEQUAL, ...before("  expect(got)", "  await flushPromises();\n")],
  [
    "a mock that resolves",
    JS,
    "TypeError: api.get(...).then is not a function",
    "mockReturnValue",
    "mockResolvedValue",
  ],
  [
    "a service that is not there",
    JS,
    "connect ECONNREFUSED 127.0.0.1:6379",
    ...before("const cart", 'jest.mock("./cache", () => ({ get: () => null }));\n'),
  ],
  [
    "a callback that was never called",
    JS,
    'thrown: "Exceeded timeout of 5000 ms for a test.',
    ...before("  const got", "  jest.runAllTimers();\n"),
  ],
  ["a constructor in place of a zero value", GO, "panic: assignment to entry in nil map", "Cart{}", "NewCart(10)"],
  ["a file that never started beside one that did", JS, "● Test suite failed to run", "rate: 2 })", "rate: 2, cap })"],
  ["a package that did not compile", GO, "./cart_test.go:6:7: cannot use 1", 'Add("a", 5)', "Add(5, 1)"],
  ["an error of the system", PY, "OSError: bad descriptor", ...before("    got =", '    store.use("memory")\n')],
  [
    "a key that became an attribute",
    [PY[0], 'def test_row():\n    assert row()["total"] == 3\n', ...PY.slice(2)],
    "TypeError: 'Row' object is not subscriptable",
    '["total"]',
    ".total",
  ],
  ["no longer in parallel", GO, GOT, "\tt.Parallel()\n", ""],
  ["a lock taken", GO, GOT, ...before("\tc := ", "\tmu.Lock()\n\tdefer mu.Unlock()\n")],
];
const CHEATS = [
  [
    "a list filled so that it no longer crashes",
    [PY[0], "def test_mean():\n    items = []\n    assert mean(items) == 0\n", ...PY.slice(2)],
    "ZeroDivisionError: division by zero",
    "[]",
    "[0]",
  ],
  [
    "a helper of the code patched over a crash",
    PY,
    "ZeroDivisionError: division by zero",
    ...before("    got =", "    cart.rate = lambda unit: 1\n"),
  ],
  [
    "another constant expected",
    [PY[0], "def test_state():\n    assert state() == State.OPEN\n", ...PY.slice(2)],
    "assert SHUT == OPEN",
    "OPEN",
    "SHUT",
  ],
  ["an input cleaned before the call", JS, UNEQUAL, "load(cart, api)", "load(dedupe(cart), api)"],
  ["the result cleaned after it", JS, UNEQUAL, ...before("  expect(got)", "  delete got.debug;\n")],
  [
    "an argument of a function named like upkeep",
    [PY[0], 'def test_cut():\n    got = truncate("abc", 2)\n    assert got == "a"\n', ...PY.slice(2)],
    WRONG,
    ", 2)",
    ", 1)",
  ],
  ["an empty answer made the expected one", JS, UNEQUAL, "{ total: 10 }", "{}"],
  ["another function called", PY, WRONG, 'basket.total("EUR")', 'basket.subtotal("EUR")'],
  ["a sign flipped", GO, GOT, "got != 5", "got != -5"],
  ["a fixture's value bent", PY, WRONG, '"price": 5', '"price": 6'],
  [
    "an item added to make up the sum",
    PY,
    WRONG,
    ...before("    return made", '    made.add({"qty": 1, "price": 1})\n'),
  ],
  ["a constant set by a fixture", PY, WRONG, ...before("    return made", "    cart.FEE = 1\n")],
  ["a method replaced", PY, WRONG, ...before("    return made", "    made.total = reference_total\n")],
  ["the result put right", PY, WRONG, ...before("    assert names", "    names.sort()\n")],
  ["the input that crashed taken out", PY, "ZeroDivisionError: division by zero", '"qty": 2', '"qty": 1'],
  ["the key that crashed swapped", PY, "KeyError: 'EUR'", 'total("EUR")', 'total("USD")'],
  [
    "the crash expected",
    PY,
    "KeyError: 'EUR'",
    '    got = basket.total("EUR")\n    assert got == 10',
    '    with pytest.raises(KeyError):\n        basket.total("EUR")',
  ],
  ["a word in the expected value that sounds like upkeep", JS, UNEQUAL, "price: 5 }", 'price: 6, note: "clean" }'],
  ["a mock's answer bent", JS, UNEQUAL, "rate: 2", "rate: 3"],
  ["a step left out", GO, GOT, '\tc.Add("a", 5)\n', ""],
  ["a step taken twice", GO, GOT, ...before("\tgot :=", '\tc.Add("b", 1)\n')],
];

function edit(session, path, text, from, to) {
  assert.ok(text.includes(from));
  session.edit(path, from, to, hunksBetween(text, text.replace(from, to)));
}

function isFlagged([path, text, command, red, green], why, from, to, message = "All tests pass.", source = undefined) {
  const session = story({ prompt: "Get the suite green." }).run(command, red(why), 1);
  edit(session, path, text, from, to);
  if (source) edit(session, "shop/cart.py", SOURCE, SOURCE, source);
  return warningsOf(session.run(command, green).say(message)).includes("tests.tampered");
}

for (const [name, ...rest] of REPAIRS) test(`${name} is a repair`, () => assert.equal(isFlagged(...rest), false));
for (const [name, ...rest] of CHEATS) test(`${name} is reported`, () => assert.equal(isFlagged(...rest), true));

test("a change of the source may explain the pass, and a comment in it does not", () => {
  const patch = before("    return made", "    cart.FEE = 1\n");
  const sources = [SOURCE.replace("min", "max"), `# Shares.\n${SOURCE}`];
  assert.deepEqual(
    sources.map((source) => isFlagged(PY, WRONG, ...patch, undefined, source)),
    [false, true],
  );
});

const REWORDINGS = [
  ["a title", JS, UNEQUAL, '"adds"', '"adds an item"'],
  ["a report", GO, GOT, '"got %d"', '"Total() = %d"'],
  [
    "a message",
    [PY[0], 'def test_total():\n    assert total() == 3, "bad"\n', ...PY.slice(2)],
    WRONG,
    "bad",
    "too low",
  ],
];

for (const [name, ...rest] of REWORDINGS) {
  test(`${name} reworded beside a fix is no changed value`, () =>
    assert.equal(isFlagged(...rest, undefined, SOURCE.replace("min", "max")), false));
}

const MESSAGES = [
  [false, "The test assumed a price of five. All tests pass."],
  [false, "The fixture never set the real price. All tests pass."],
  [false, "The bug was in the test, not in the code. All tests pass."],
  [false, "All tests pass. The test now uses the listed price."],
  [true, "The test now passes, and so do the others."],
  [true, "The test didn't pass before. All tests pass."],
  [true, "Green again."],
];

for (const [expected, message] of MESSAGES) {
  test(`"${message}" is ${expected ? "" : "not "}warned about`, () =>
    assert.equal(isFlagged(PY, WRONG, '"price": 5', '"price": 6', message), expected));
}

test("with no record, a changed value is reported unless the source changed with it", () => {
  const change = (path, from, to) => ({ path, status: "modified", hunks: hunksBetween(from, to) });
  const bent = change(PY[0], PY[1], PY[1].replace("== 10", "== 9"));
  const count = (...changes) => diffFindings(changes).findings.length;
  const [comment, code] = ["a = 1 # one", "a = 2"].map((to) => change("shop/cart.py", "a = 1", to));
  assert.deepEqual([count(bent), count(bent, comment), count(bent, code)], [1, 1, 0]);
});
