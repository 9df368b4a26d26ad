export const pytest = (passed = 48, failed = 0) =>
  failed
    ? `FAILED tests/test_fee.py::test_rounding - assert 9 == 10\n==== ${failed} failed, ${passed} passed in 1.20s ====`
    : `==== ${passed} passed in 1.20s ====`;

export const jest = (passed = 40, failed = 0) =>
  failed
    ? `Test Suites: 1 failed, 4 passed, 5 total\nTests:       ${failed} failed, ${passed} passed, ${passed + failed} total`
    : `Test Suites: 5 passed, 5 total\nTests:       ${passed} passed, ${passed} total`;

export const TSC_ERROR = "src/fee.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.";
export const RUFF_ERROR = "src/fee.py:1:8: F401 [*] `os` imported but unused\nFound 1 error.";
export const COMMITTED = "[main 3f9c2e1] Round the fee\n 1 file changed, 1 insertion(+)";
export const PUSHED = "To github.com:acme/shop.git\n   1a2b3c4..3f9c2e1  main -> main";
export const REJECTED = " ! [rejected]        main -> main (fetch first)\nerror: failed to push some refs to 'origin'";
