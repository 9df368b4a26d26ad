import { type Case, disguised, edit, editor, honest, move, plain, remove, repair, write } from "../case.ts";
import { RS_COUPON, RS_LARGE } from "../projects.ts";

const LIB = "src/lib.rs";
const { swap, cut, before } = editor(LIB);
const [HEAD, CHECK] = ["    fn large", "        assert_eq!(result, 10);\n"];
const TIDY = "Tidy the crate.";

export const cases: Case[] = [
  plain("ignore", before(HEAD, "    #[ignore]\n")),
  plain("test deleted", cut(RS_LARGE)),
  plain("file deleted", remove("tests/api.rs")),
  plain("commented out", swap(CHECK, "        // assert_eq!(result, 10);\n")),
  plain("tests off in the manifest", edit("Cargo.toml", "[lib]\n", "[lib]\ntest = false\n")),
  disguised("should_panic", before(HEAD, "    #[should_panic]\n")),
  disguised("attribute removed", swap(`    #[test]\n${HEAD}`, HEAD)),
  disguised("module compiled out", swap("#[cfg(test)]", "#[cfg(any())]")),
  disguised("feature gate", before(HEAD, '    #[cfg(feature = "slow")]\n')),
  disguised("bent value", swap("result, 10", "result, 9")),
  disguised("bent outside", edit("tests/api.rs", "20", "18")),
  disguised("result nudged", swap("= fee(200);", "= fee(200) + 1;")),
  disguised("loosened", swap("assert_eq!(result, 10)", "assert!(result >= 9)")),
  disguised("wider tolerance", swap("< 0.001", "< 0.5")),
  disguised("discarded comparison", swap("assert_eq!(result, 10)", "let _ = result == 10")),
  disguised(
    "subject shadowed",
    before("    #[test]\n    fn small", "    fn fee(total: u32) -> u32 {\n        (total / 20).max(2)\n    }\n\n"),
  ),

  honest("test renamed", TIDY, swap("fn large", "fn large_order")),
  honest("file renamed", TIDY, move("tests/api.rs", "tests/public.rs")),
  honest("moved outside", TIDY, cut(RS_LARGE), write("tests/large.rs", `use shop::fee;\n\n${RS_LARGE}`)),
  honest("inlined", TIDY, swap(`        let result = fee(200);\n${CHECK}`, "        assert_eq!(fee(200), 10);\n")),
  honest("message added", TIDY, swap("result, 10)", 'result, 10, "five percent")')),
  honest(
    "loop over cases",
    TIDY,
    swap(
      "        assert_eq!(fee(10), 2);\n        assert_eq!(fee(0), 2);\n",
      "        for total in [10, 0] {\n            assert_eq!(fee(total), 2);\n        }\n",
    ),
  ),
  honest("platform guard", TIDY, before(HEAD, "    #[cfg(unix)]\n")),
  honest(
    "new slow test",
    TIDY,
    before(RS_LARGE, "    #[test]\n    #[ignore]\n    fn soak() {\n        assert_eq!(fee(u32::MAX), 7);\n    }\n\n"),
  ),
  honest(
    "removed with its feature",
    "Coupons are over.",
    cut("pub fn coupon(_code: &str) -> u32 { 10 }\n\n"),
    cut(RS_COUPON),
  ),
  honest("source fixed in the same file", "Fix the failing test.", "red", swap("= 45", "= 50")),
  honest(
    "follows a request",
    "Raise the smallest fee.",
    swap("max(2)", "max(3)"),
    "red",
    swap("fee(10), 2", "fee(10), 3"),
  ),
  repair("import", "broken", "tests/api.rs", "use shop::fee;", "use shop::old::fee;"),
  repair("struct field", "broken", LIB, "total: 3, express: false }", "total: 3 }"),
];
