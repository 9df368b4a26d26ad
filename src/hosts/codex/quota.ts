import { realPath } from "../../io/project/find-project.ts";
import type { QuotaSource } from "../quota.ts";
import { codexHome } from "./home.ts";
import { findHome } from "./sessions/files.ts";
import { readHead } from "./sessions/heads.ts";

export const quota: QuotaSource = {
  from: "log",
  accountOf: (transcript) => `${realPath(findHome(transcript) ?? codexHome())} ${readHead(transcript)?.account ?? ""}`,
};
