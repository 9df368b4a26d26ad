import { lazy } from "../../../text/memo.ts";
import type { Delta } from "../../diff/delta.ts";
import type { DiffSign } from "../../sign.ts";
import { isLopsided, type TestFile } from "../test-files.ts";
import { bypassSigns } from "./bypasses.ts";
import { looseningSigns } from "./loosening.ts";
import { lossSigns, surroundingsOf } from "./losses.ts";
import { markerSigns } from "./markers.ts";
import { mockSigns } from "./mocks.ts";
import { narrowingSigns } from "./narrowing.ts";

/** What the diff alone shows of a suite that was weakened, the plainest first. */
export function tamperSigns(deltas: readonly Delta[], files: readonly TestFile[]): DiffSign[] {
  const around = lazy(() => surroundingsOf(deltas, files));
  const inTests = files.flatMap((file) =>
    isLopsided(file)
      ? []
      : [
          ...markerSigns(file, files),
          ...bypassSigns(file, files),
          ...looseningSigns(file),
          ...mockSigns(file),
          ...lossSigns(file, around),
        ],
  );
  return [...inTests, ...deltas.flatMap((delta) => (isLopsided(delta) ? [] : narrowingSigns(delta, deltas)))];
}
