/** Matches with one kind of star by going back only to the latest star, so the time is at most the two lengths' product. */
function matchesWithStar(
  items: ArrayLike<string>,
  pattern: ArrayLike<string>,
  star: string,
  fits: (item: string, part: string) => boolean,
): boolean {
  let [at, next, starAt, resumeAt] = [0, 0, -1, 0];
  while (at < items.length) {
    const part = pattern[next];
    if (part === star) [starAt, resumeAt] = [next++, at];
    else if (part !== undefined && fits(items[at] ?? "", part)) [at, next] = [at + 1, next + 1];
    else if (starAt === -1) return false;
    else [next, at] = [starAt + 1, ++resumeAt];
  }
  while (pattern[next] === star) next++;
  return next === pattern.length;
}

const matchesName = (name: string, pattern: string): boolean =>
  matchesWithStar(name, pattern, "*", (char, part) => part === "?" || part === char);

const MAX_ALTERNATIVES = 64;

function alternatives(glob: string): string[] {
  let globs = [""];
  for (const [index, part] of glob.split(/\{([^{}]{0,200})\}/).entries()) {
    const choices = index % 2 === 1 ? part.split(",") : [part];
    globs = globs.flatMap((head) => choices.map((choice) => head + choice)).slice(0, MAX_ALTERNATIVES);
  }
  return globs;
}

/** As in .gitignore: `*`, `?` and `**`; a name without a slash matches at any depth; a folder covers what it holds. Also `{a,b}`. */
export function matchesGlob(path: string, glob: string): boolean {
  return alternatives(glob.replaceAll("\\", "/")).some((each) => {
    const parts = each.split("/").filter((part) => part !== "" && part !== ".");
    const pattern = each.slice(0, -1).includes("/") ? [...parts, "**"] : ["**", ...parts, "**"];
    return parts.length > 0 && matchesWithStar(path.split("/").filter(Boolean), pattern, "**", matchesName);
  });
}
