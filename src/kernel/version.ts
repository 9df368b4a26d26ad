import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** The bundler replaces this with a hash of the code, so that no build trusts another build's caches. */
export const BUILD = "__BUILD__";
