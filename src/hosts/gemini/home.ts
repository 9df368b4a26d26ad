import { homedir } from "node:os";
import { resolve } from "node:path";

/** Gemini CLI's own folder. Its variable stands for the home folder, and not for this one. */
export const geminiHome = (): string => resolve(process.env.GEMINI_CLI_HOME || homedir(), ".gemini");
