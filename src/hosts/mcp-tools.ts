const MCP_VERBS =
  /run|exec|navigate|test|build|lint|check|diagnos|shell|bash|terminal|command|commit|push|pull_?request|merge|workflow|pipeline|edit|write|replace|insert|create|patch|rename/i;

/** Whether an MCP tool may run or change something. It can do anything, and its name is all that there is to go by. */
export const mayAct = (toolName: string): boolean => MCP_VERBS.test(toolName);
