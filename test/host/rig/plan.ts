export const inSeconds = (seconds) => Math.ceil(Date.now() / 1000) + seconds;

/** The environment in which Claude Code takes itself to be on a plan. */
export const ON_A_PLAN = { CLAUDE_CODE_OAUTH_TOKEN: "made-up-token-for-the-mock" };

/** The headers that tell Claude Code how much of its five-hour window is used. */
export function claudeQuota(percent, reset = inSeconds(3600)) {
  const window = { "5h-utilization": percent / 100, "5h-reset": reset, "5h-status": "allowed" };
  const fields = Object.entries({ status: "allowed", reset, "representative-claim": "five_hour", ...window });
  return { headers: Object.fromEntries(fields.map(([key, value]) => [`anthropic-ratelimit-unified-${key}`, value])) };
}

/** The same for Codex. */
export const codexQuota = (percent, reset = inSeconds(3600)) => ({
  headers: {
    "x-codex-primary-used-percent": percent,
    "x-codex-primary-window-minutes": 300,
    "x-codex-primary-reset-at": reset,
  },
});
