// The made-up projects of the sample month: their tools' output, and the work that is asked for in them.

export interface SampleProject {
  readonly folder: string;
  /** Where a module's code is. */
  readonly sourceOf: (name: string) => string;
  readonly tests: { readonly command: string; readonly green: string; readonly red: (name: string) => string };
  readonly lint: { readonly command: string; readonly red: (path: string) => string };
  /** Each prompt, with the module that it is about. */
  readonly tasks: readonly (readonly [prompt: string, name: string])[];
}

export const SAMPLE_PROJECTS: readonly SampleProject[] = [
  {
    folder: "/srv/shop",
    sourceOf: (name) => `shop/${name}.py`,
    tests: {
      command: "pytest -q",
      green: "48 passed in 1.28s",
      red: (name) => `FAILED tests/test_${name}.py::test_${name}_limits - assert 4 == 5\n1 failed, 47 passed in 1.31s`,
    },
    lint: {
      command: "ruff check .",
      red: (path) => `${path}:3:8: F401 [*] \`math\` imported but unused\nFound 1 error.`,
    },
    tasks: [
      ["Let a coupon apply to shipping too.", "coupon"],
      ["Reserve stock when the order is placed, not when it is paid.", "stock"],
      ["Partial refunds are a cent off. Find out why and fix it.", "refund"],
      ["Add reverse-charge VAT for business customers.", "tax"],
      ["Keep the cart when a guest signs in.", "cart"],
      ["Number invoices without gaps.", "invoice"],
      ["Send the receipt again if the first mail bounces.", "receipt"],
    ],
  },
  {
    folder: "/srv/storefront",
    sourceOf: (name) => `src/${name}.ts`,
    tests: {
      command: "npx vitest run",
      green: " Test Files  21 passed (21)\n      Tests  132 passed (132)",
      red: (name) =>
        ` FAIL  src/${name}.test.ts > keeps its state\n Test Files  1 failed | 20 passed (21)\n      Tests  2 failed | 130 passed (132)`,
    },
    lint: {
      command: "npx eslint .",
      red: (path) => `${path}\n  4:7  error  'page' is never used  no-unused-vars\n\n1 problem (1 error, 0 warnings)`,
    },
    tasks: [
      ["Make the checkout form work by keyboard.", "checkout"],
      ["Search loses its filters on Back. Fix that.", "search"],
      ["Show prices in the visitor's currency.", "price"],
      ["Load product pictures lazily.", "gallery"],
      ["Add paging to the order history.", "orders"],
    ],
  },
  {
    folder: "/srv/gateway",
    sourceOf: (name) => `${name}/${name}.go`,
    tests: {
      command: "go test ./...",
      green: "ok  \tgateway/limit\t0.412s\nok  \tgateway/retry\t0.208s",
      red: (name) => `--- FAIL: TestBurst (0.02s)\nFAIL\nFAIL\tgateway/${name}\t0.391s`,
    },
    lint: { command: "golangci-lint run", red: (path) => `${path}:31:2: ineffectual assignment to err (ineffassign)` },
    tasks: [
      ["Limit requests by API key instead of by address.", "limit"],
      ["Retry failed webhooks with backoff.", "retry"],
      ["Drain open connections before shutting down.", "server"],
    ],
  },
];
