// Imported first, so that the sandbox runs the committed build unless SMELLTEST_BIN names another.
process.env.SMELLTEST_BIN ??= "hooks/smelltest.cjs";
