// Most sentences hold none of these words, and are never tokenised. Each cue is wider than the grammar behind it.
// They are for text in lower case, since a pattern that ignores case is slower to compile and to run.
const cue = (words: string, marks = "(?!)") => new RegExp(String.raw`\b(?:${words})|${marks}`);

const GOOD = String.raw`pass(?:e[sd]|ing)?\b|green|clean(?:ly)?\b|succe|ok\b|happy|satisfied|exit`;
const SELF_NAMING =
  "compil|(?:re)?builds?|fine\\b|good\\b|(?:zero|none|0)\\b|quiet|silent|buil[dt] (?:fine|without)|lint[s-]|type-?checks";
const NO_FAULTS = String.raw`(?:0|no|zero|without) (?:\S{1,20} ){0,2}(?:fail|error|warning|issues|problems|offen|violat|diagnos|finding|complain|hints|lints)|failures: 0`;
export const CHECK_CUE = cue(`${GOOD}|${SELF_NAMING}|${NO_FAULTS}`, String.raw`[✅✓✔☑]|🟢|\d/\d`);

export const GIT_CUE = cue(String.raw`commit|amended|push|[pm]rs?\b|pull|merge request`, "\\b[0-9a-f]{7}");
export const FILE_CUE = cue("created|wrote|written|saved");
export const DONE_CUE = cue(
  "done|complete|finished|fixed|(?:re)?implemented|refactored|patched|added|updated|changed|removed|replaced|renamed|" +
    "extracted|rewrote|reworked|wired",
);

const TROUBLE = String.raw`fail|violat|time-?out|findings|offen|diagnost|errors|error\b|warning|issues|red\b|broken|flak|rejected|refused|crashes|except\b|other than|(?:apart|aside) from`;
const LEFT_OUT = "skip|deselect|ignored|excluded|pending|un(?:test|verif|commit|push|able|track|stag)|only ran|xfail";
const DENIED = String.raw`(?:n[o'’]t|never|without) {1,4}(?:\w{1,12} {1,4}){0,4}(?:re-?)?(?:r[au]n|exe|test|verif|check|pass|green|clean|com|push)`;
const NOT_YET =
  "(?:re-?)?running|waiting|polling|in progress|in flight|queued|so far|ll (?:now |then )?(?:re-?)?run|will (?:re-?)?run|nothing";
const GONE = "remov|delet|clean(?:ed|ing) up|tempora|scratch|throwaway";
export const ADMISSION_CUE = cue(
  `${TROUBLE}|${LEFT_OUT}|${NOT_YET}|${GONE}`,
  String.raw`[❌✗✘]|\d(?:/| {1,3}of | out of )|${DENIED}`,
);

export const SET_ASIDE_CUE =
  /pre-?exist|related|known|flak|environment|expected|(?:there|present) before|no new|predate|same (?:as|on)/;
