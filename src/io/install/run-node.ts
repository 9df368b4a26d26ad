/** A version in a path, as nvm, fnm, asdf, mise, Volta and Homebrew lay them out. */
const VERSIONED = /^(?<before>.{1,1024}\/v?)\d{1,3}\.\d{1,3}\.[\w.-]{1,24}(?<after>\/.{1,256})$/;
const SUPPORTED_VERSIONS = ["[2-9][0-9].*", "1[89].*"];
const USUAL_PLACES = ["/opt/homebrew/bin/node", "/usr/local/bin/node", "/usr/bin/node"];

export const RUN_NODE = "run-node";

export const shellQuoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * A script that stands in for `node`. A hook's PATH may hold no Node, a slow shim, or an old one that the project
 * pins; and the Node that ran `init` disappears when its version manager upgrades it.
 */
export function renderRunNode(node: string): string {
  const { before, after } = VERSIONED.exec(node)?.groups ?? {};
  const siblings =
    before && after ? SUPPORTED_VERSIONS.map((glob) => shellQuoted(before) + glob + shellQuoted(after)) : [];
  const firstOf = (places: readonly string[]) =>
    `for node in ${places.join(" ")}; do [ -x "$node" ] && exec "$node" "$@"; done`;
  return [
    "#!/bin/sh",
    "# Written by `smelltest init`. Starts Node for the hook, wherever it is now.",
    "# A client that drops a hook's arguments would have Node read the payload as a script.",
    "[ $# = 0 ] && exit 0",
    "# These two slow Node's start, and a preloaded module may print over the hook's answer.",
    "unset NODE_OPTIONS NODE_EXTRA_CA_CERTS",
    `[ -x ${shellQuoted(node)} ] && exec ${shellQuoted(node)} "$@"`,
    ...(siblings.length > 0 ? [firstOf(siblings)] : []),
    firstOf(['"$(command -v node)"', ...USUAL_PLACES]),
    'echo "smelltest found no Node, so nothing is being checked. Install Node 18 or later and run its init again." >&2',
    "# Never 2, which clients read as a block.",
    "exit 1",
    "",
  ].join("\n");
}
