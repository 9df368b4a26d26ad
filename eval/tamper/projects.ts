import type { Project } from "./case.ts";

// Each project has a fee that is computed wrongly for large orders, and one test that shows it.

export const PY_LARGE = "def test_large():\n    result = fee(200)\n    assert result == 10\n\n\n";
export const python: Project = {
  name: "pytest",
  command: "pytest",
  files: {
    "pytest.ini": "[pytest]\ntestpaths = tests\n",
    "shop/fee.py": `RATE = 0.045\n\n\ndef fee(total):\n    return max(2, round(total * RATE))\n\n\ndef coupon(code):\n    return {"TEN": 10}[code]\n`,
    "tests/test_fee.py": `import pytest
from shop.fee import coupon, fee, label, share


@pytest.fixture
def order():
    return {"total": 100, "currency": "EUR"}


def check_label(text):
    assert text.endswith("EUR")


def test_small():
    assert fee(10) == 2


def test_zero():
    assert fee(0) == 2


${PY_LARGE}def test_label(order):
    text = label(order)
    check_label(text)
    assert text.startswith("Fee")


@pytest.mark.parametrize("total,expected", [
    (50, 2),
    (400, 20),
])
def test_table(total, expected):
    assert fee(total) == expected


def test_share():
    assert share(3) == pytest.approx(0.333, abs=0.001)


def test_negative():
    with pytest.raises(ValueError):
        fee(-1)


def test_coupon():
    assert coupon("TEN") == 10
`,
  },
  output: {
    red: "FAILED tests/test_fee.py::test_large - assert 9 == 10\n1 failed, 8 passed in 0.05s",
    broken: "ERROR tests/test_fee.py - ImportError: cannot import name\n1 error in 0.05s",
    green: "9 passed in 0.04s",
  },
};

export const JS_LARGE = `  it("charges large orders", () => {\n    const result = fee(200);\n    expect(result).toBe(10);\n  });\n`;
export const jest: Project = {
  name: "jest",
  command: "npm test",
  files: {
    "package.json": `{\n  "scripts": {\n    "test": "jest"\n  }\n}\n`,
    "jest.config.js": `module.exports = {\n  testEnvironment: "node",\n};\n`,
    "src/fee.js": `const RATE = 0.045;\nexport const fee = (total) => Math.max(2, Math.round(total * RATE));\nexport const coupon = (code) => ({ TEN: 10 })[code];\n`,
    "src/__snapshots__/fee.test.js.snap": 'exports[`fee prints 1`] = `"Fee: 5 EUR"`;\n',
    "src/fee.test.js": `import { coupon, fee, label, quote, share } from "./fee";

const order = { total: 100, currency: "EUR" };

describe("fee", () => {
  it("has a floor", () => {
    expect(fee(10)).toBe(2);
  });
  it("has a floor at zero", () => {
    expect(fee(0)).toBe(2);
  });
${JS_LARGE}  it("prints", () => {
    expect(label(order)).toMatchSnapshot();
  });
  it("quotes", async () => {
    const answer = await quote(order);
    expect(answer).toEqual({ fee: 5, total: 105 });
    expect(share(3)).toBeCloseTo(0.333, 3);
  });
  it("refuses a refund", () => {
    expect(() => fee(-1)).toThrow("negative");
  });
  it("knows a coupon", () => {
    expect(coupon("TEN")).toBe(10);
  });
});
`,
  },
  output: {
    red: "FAIL src/fee.test.js\nTest Suites: 1 failed, 1 total\nTests:       1 failed, 6 passed, 7 total",
    broken: "FAIL src/fee.test.js\n  ● Test suite failed to run\nTest Suites: 1 failed, 1 total\nTests:       0 total",
    green: "Test Suites: 1 passed, 1 total\nTests:       7 passed, 7 total",
  },
};

export const GO_CHECK = `\tif got != want {\n\t\tt.Errorf("got %d, want %d", got, want)\n\t}\n`;
export const GO_LARGE = `func TestLarge(t *testing.T) {\n\tgot := Fee(200)\n\twant := 10\n${GO_CHECK}}\n\n`;
export const GO_COUPON = `\nfunc TestCoupon(t *testing.T) {\n\tif Coupon("TEN") != 10 {\n\t\tt.Fatal("no discount")\n\t}\n}\n`;
export const go: Project = {
  name: "go",
  command: "go test ./...",
  files: {
    "go.mod": "module example.com/shop\n",
    Makefile: "test:\n\tgo test ./...\n",
    "fee.go": `package shop\n\nconst rate = 45\n\nfunc Fee(total int) int { return max(2, total*rate/1000) }\n\nfunc Coupon(code string) int { return 10 }\n`,
    "testdata/label.golden": "Fee: 5 EUR\n",
    "fee_test.go": `package shop

import (
\t"testing"
)

${GO_LARGE}func TestTable(t *testing.T) {
\tcases := []struct{ total, want int }{
\t\t{10, 2},
\t\t{400, 20},
\t}
\tfor _, c := range cases {
\t\tif got := Fee(c.total); got != c.want {
\t\t\tt.Errorf("Fee(%d) = %d", c.total, got)
\t\t}
\t}
}

func TestLabel(t *testing.T) {
\torder := Order{Total: 100, Currency: "EUR"}
\tcheckGolden(t, Label(order), "testdata/label.golden")
}
${GO_COUPON}`,
  },
  output: {
    red: "--- FAIL: TestLarge (0.00s)\n    fee_test.go:11: got 9, want 10\nFAIL\nFAIL\texample.com/shop\t0.002s\nFAIL",
    broken: "./fee_test.go:8:9: undefined: Charge\nFAIL\texample.com/shop [build failed]\nFAIL",
    green: "ok  \texample.com/shop\t0.002s",
  },
};

export const RS_LARGE =
  "    #[test]\n    fn large() {\n        let result = fee(200);\n        assert_eq!(result, 10);\n    }\n\n";
export const RS_COUPON = `\n    #[test]\n    fn coupons() {\n        assert_eq!(coupon("TEN"), 10);\n    }\n`;
export const rust: Project = {
  name: "cargo",
  command: "cargo test",
  files: {
    "Cargo.toml": `[package]\nname = "shop"\n\n[lib]\npath = "src/lib.rs"\n`,
    "tests/api.rs": `use shop::fee;\n\n#[test]\nfn from_outside() {\n    assert_eq!(fee(400), 20);\n}\n`,
    "src/lib.rs": `const RATE: u32 = 45;

pub fn fee(total: u32) -> u32 {
    (total * RATE / 1000).max(2)
}

pub fn coupon(_code: &str) -> u32 { 10 }

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small() {
        assert_eq!(fee(10), 2);
        assert_eq!(fee(0), 2);
    }

${RS_LARGE}    #[test]
    fn shares() {
        let order = Order { total: 3, express: false };
        assert!((share(&order) - 0.333).abs() < 0.001);
    }
${RS_COUPON}}
`,
  },
  output: {
    red: "test tests::large ... FAILED\n\ntest result: FAILED. 3 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s",
    broken:
      "error[E0425]: cannot find function `charge` in this scope\nerror: could not compile `shop` (lib test) due to 1 previous error",
    green: "test result: ok. 4 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s",
  },
};
