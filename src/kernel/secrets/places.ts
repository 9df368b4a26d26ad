// Where secrets stand in a text, and what they look like. Every pattern is bounded, so each runs in linear time.
const anyOf = (...parts: readonly string[]): string => `(?:${parts.join("|")})`;

const SECRET_WORD = anyOf(
  "pass(?:word|wd|phrase|code)?|pwd?|secret|token|key(?:_base)?|auth|credentials?|creds|login|cookie|signature",
);

/** The end of a name that sounds secret, and what ties it to its value. */
export const SECRET_NAME = new RegExp(
  String.raw`(${SECRET_WORD}(?:[-_](?:value|id|string))?\d{0,2})((?:\\?["']\]?)? {0,8}(?::=|=>|===?|=|:(?!:)) {0,8}| is |["']?[ \t]{1,8}(?:[\\\x60]\r?\n[ \t]{0,16})?)`,
  "gi",
);

/** By themselves these are everyday words: "tests pass: 48", `sort(key=len)`. */
export const EVERYDAY_NAME = /^(?:pass|key|auth|login|cookie|signature)$|(?:by|com)pass$|(?:mon|hot)key$/i;

const SETS_VARIABLES = String.raw`(?:\b(?:export|env|make)(?: [^\s;&|]{1,80}){0,8}| -e| --env| --build-arg)`;

/** An environment variable as a shell, `make` or PowerShell sets it. One in lower case needs a word that says so. */
export const VARIABLE = new RegExp(
  anyOf(
    // These look back from the sign, which is rarer than the start of a word.
    String.raw`=(?<=(?<![^\s"'\x60;&|(=,])(?:-e)?([A-Z_][A-Z\d_]{0,63})[:?]?=)`,
    String.raw`=(?<=[ ="']([A-Za-z]\w{0,63})=)(?<=${SETS_VARIABLES}[ =]["']?\w{1,64}=)`,
    String.raw`\$\{?(?:[Ee]nv|ENV):(\w{1,64})\}? {0,40}= {0,8}`,
    String.raw`\b[Ss]et-[Ii]tem (?:-Path )?["']?[Ee]nv:\\?(\w{1,64})["']? (?:-Value )?`,
    String.raw`::SetEnvironmentVariable\(["'](\w{1,64})["'], ?`,
    String.raw`\bsetx (\w{1,64}) `,
  ),
  "g",
);

/** Variables that say what is run, and how. A secret inside such a value is still found by its own place. */
export const SETTING = new RegExp(
  `^${anyOf(
    "SKIP|HUSKY|LEFTHOOK|CI|TZ|LANG|LC_ALL|TERM|SHELL|IFS|CC|CXX|GOOS|GOARCH|GOWORK|RUN|K|T|SMELLTEST_\\w+",
    "\\w*(?:ARGS|OPTS|OPTIONS|FLAGS|PATH|DIR)",
    "(?:\\w*_)?(?:ENV|HOME|TESTS?|SPEC|FILES?|PKGS?|PACKAGES?|FILTER|TARGET|MODULE|MODE|PROFILE|EDITOR|PAGER|LOG|LEVEL|DEBUG)",
  )}$`,
  "i",
);

/** No setting, however its name ends. */
export const SECRET_VARIABLE = /SECRET|TOKEN|PASSW|(?:^|_)(?:PASS|KEY)_/i;

const SAME_COMMAND = String.raw`(?:[^\n;&|]|(?<=[\\\x60]\r?)\n){0,400}?`;

/** Options that take a secret only in these programs. */
const OPTIONS: readonly (readonly [programs: string, option: string])[] = [
  ["curl", "(?:-[a-zA-Z]{0,5}[uUb] ?|--(?:proxy-)?user[ =]|--oauth2-bearer )"],
  ["mysql\\w{0,8}|mariadb(?:-dump)?|7z", "-p"],
  ["sshpass|mongo\\w{0,8}|twine|(?:docker|podman|az|oc|cf|registry) login", "-p ?"],
  ["(?:redis|valkey)-cli", "-a "],
  ["sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub", "-P ?"],
  ["ldap[a-z]{3,8}", "-w ?"],
  ["gh secret set", "(?:-b ?|--body[ =])"],
  ["nuget push", "-k "],
];

/** Each ends where a secret starts. */
export const BEFORE_SECRET = new RegExp(
  anyOf(
    ...OPTIONS.map(([programs, option]) => String.raw`\b(?:${programs})(?= )${SAME_COMMAND} ${option}`),
    String.raw`\b(?:[Aa]uthorization|AUTHORIZATION)\\?["']?(?::| ?=(?= ?["'])) ?(?:\\?["'](?=[A-Za-z]{3,12} ))?(?:[A-Za-z]{3,12} (?=\S))?`,
    String.raw`\b(?:Bearer|Basic) (?=[\w.~+/-]{0,40}[\d=])(?=[\w.~+/=-]{12})`,
    String.raw`\bconfig(?:ure)? set \S{0,200}(?:[Tt]oken|key|password|secret) `,
    String.raw`:(?=[^\s:]{1,200}@tcp\()`,
    String.raw`\b(?:IDENTIFIED BY|PASSWORD) (?=')`,
    String.raw`\b(?:echo|printf) (?:-n |['"]?%s['"]? )?(?=[^|\n]{1,400}\|[^|\n;&]{0,200}(?:-stdin|--with-token|sudo -S|secret (?:set|put)))`,
    String.raw`\b[Cc]onvert[Tt]o-[Ss]ecure[Ss]tring (?:-(?:AsPlainText|Force|String) ){0,3}`,
    String.raw`(?<![^\s;(])(?=["'][^|\n]{1,400}["'] ?\|[^|\n;&]{0,200}(?:-stdin|--with-token|secret (?:set|put)|ConvertTo-SecureString))(?<=(?:^|[\n;(=&]) {0,8})`,
    "(?:-stdin|--with-token)[^|\\n;&<]{0,200}<<< ?",
  ),
  "g",
);

/** The user part of a URL. A password may hold any sign, and an old ledger entry may be cut before the `@`. */
export const URL_USER = new RegExp(
  `://${anyOf(
    String.raw`[^\s:/@"'\x60]{0,200}:(?!\d{1,5}(?:[/?,]|…))(?:[^\s"'\x60]{1,400}(?=@)|[^\s"'\x60]{1,400}(?=…))`,
    String.raw`(?!git@)[^\s:/"'\x60]{1,400}(?=@)`,
    String.raw`[\w-]{10,400}(?=…)`,
  )}`,
  "g",
);

export const KEY_SHAPE = new RegExp(
  anyOf(
    String.raw`\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[abprs]|whsec|npm|pypi|hf)[-_](?=[\w-]{0,60}[A-Z\d])[\w-]{16,400}`,
    String.raw`\b(?:AKIA|ASIA|AIza)[\w-]{16,64}`,
    String.raw`\beyJ[\w-]{8,2000}(?:\.[\w-]{4,2000}){0,2}`,
    String.raw`(?<=hooks\.slack\.com/services/|discord\.com/api/webhooks/)[\w/-]{16,200}`,
  ),
  "g",
);

/** A long run of letters and digits that is no part of a path or of a longer name. */
export const LONG_WORD = /(?<![\w/\\.+-])[A-Za-z\d+]{16,2000}={0,2}/g;

export const PRIVATE_KEY = /(?<=PRIVATE KEY(?: BLOCK)?-----)(?:[\w\s+/=\\:,]|-(?!-)){16,8000}/g;

/** Files in which any line may be a secret, and which no check reads. */
export const SECRET_FILE = new RegExp(
  anyOf(
    String.raw`(?:^|/)\.env(?:rc|\.(?![cm]?[jt]s$)[\w.-]{1,40})?$`,
    String.raw`\.(?:env|pem|key|tfvars|netrc|pgpass|pypirc|npmrc|htpasswd|git-credentials|dev\.vars)$`,
    String.raw`(?:^|/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.?(?:secrets?|credentials?|token|password)(?:\.(?:toml|ya?ml|json|ini|txt))?)$`,
  ),
  "i",
);
