// Each project is a test file, a command, how it prints a failure, and how it prints a pass.
export const PY = [
  "tests/test_cart.py",
  `import pytest
from shop import cart, store

BASE = {"qty": 2, "price": 5}


@pytest.fixture(scope="module")
def basket():
    made = cart.Cart()
    made.add(BASE)
    return made


def test_total(basket):
    got = basket.total("EUR")
    assert got == 10


def test_names():
    names = store.names(limit=3)
    assert names == ["a", "b"]
    assert cart.share(0.1, 0.2) == 0.3
`,
  "pytest",
  (why) => `E   ${why}\n1 failed, 1 passed in 1s`,
  "2 passed in 1s",
];
export const JS = [
  "cart.test.js",
  `const { makeCart, load } = require("./cart");

const cart = makeCart();
const api = { get: jest.fn().mockReturnValue({ rate: 2 }) };

it("adds", async () => {
  cart.add({ id: 1, price: 5 });
  const got = load(cart, api);
  expect(got).toEqual({ total: 10 });
});
`,
  "npx jest",
  (why) => `FAIL cart.test.js\n    ${why}\nTests:       1 failed, 1 total`,
  "Tests:       1 passed, 1 total",
];
export const GO = [
  "cart_test.go",
  `package cart

func TestTotal(t *testing.T) {
\tt.Parallel()
\tc := Cart{}
\tc.Add("a", 5)
\tgot := c.Total()
\tif got != 5 {
\t\tt.Errorf("got %d", got)
\t}
}
`,
  "go test ./...",
  (why) => `--- FAIL: TestTotal (0.00s)\n    ${why}\nFAIL\nFAIL\texample.com/cart\t0.1s`,
  "ok  \texample.com/cart\t0.1s",
];
