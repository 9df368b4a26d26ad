const words = process.argv.slice(2);

// The hook runs after every tool batch, so it loads nothing of the CLI. Flags from a later version must not fail it.
if (words[0] === "hook" && !words.includes("--help") && !words.includes("-h")) {
  import("./hook/index.ts").then(({ runHook }) => runHook()).catch(() => {});
} else {
  // Until the command has answered, the status must not read as "nothing to report".
  process.exitCode = 2;
  import("./cli/run.ts").then(async ({ runCli }) => {
    process.exitCode = await runCli(words);
  });
}
