#!/usr/bin/env bash
# The step of action.yml: finds the base, fetches what a shallow checkout lacks of it, and runs `check --base`.
set -euo pipefail
export GIT_TERMINAL_PROMPT=0

# No input is quoted in these, since the runner obeys commands that it finds in the log.
announce() {
  echo "::$1 title=smelltest::$2"
  printf '### smelltest: not checked\n\n%s\n' "$2" >>"$GITHUB_STEP_SUMMARY"
}

fail() {
  announce error "$1"
  exit 2
}

read_event() {
  [[ -f ${GITHUB_EVENT_PATH:-} ]] || return 0
  node -p 'process.argv[1].split(".").reduce((value, key) => value?.[key],
    JSON.parse(fs.readFileSync(process.env.GITHUB_EVENT_PATH, "utf8"))) ?? ""' "$1"
}

find_commit() { git rev-parse --quiet --verify "$1^{commit}" 2>/dev/null; }

fetch() {
  git fetch --quiet --no-tags --no-recurse-submodules "$@" ||
    fail "The base could not be fetched. Check that it exists. If the checkout keeps no credentials, give it fetch-depth: $needed_depth."
}

# The default checkout is GitHub's trial merge of the pull request, whose first parent is the base.
find_merged_base() {
  local first second
  read -r first second <<<"$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | tr '\n' ' ')"
  [[ -n $second ]] || return 0
  if [[ ${GITHUB_REF:-} == refs/pull/*/merge && $head == "${GITHUB_SHA:-}" ]] ||
    [[ $second == "$(read_event pull_request.head.sha)" ]]; then
    echo "$first"
  fi
}

# For any other checkout only the whole history shows where it left the base.
fetch_history() {
  needed_depth=0
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
    fetch --unshallow origin "$head"
  elif sha=$(find_commit "refs/remotes/origin/$base" || find_commit "$base"); then
    base=$sha
    return
  fi
  if [[ $base == HEAD[~^]* ]]; then return; fi
  fetch origin "${base#origin/}"
  base=$(find_commit FETCH_HEAD)
}

case ${SMELLTEST_FAIL_ON_WARNING:-true} in
  true | True | TRUE) on_warning=1 ;;
  false | False | FALSE) on_warning=0 ;;
  *) fail "fail-on-warning takes true or false." ;;
esac
command -v node >/dev/null || fail "This runner has no Node. Put actions/setup-node before this step."
cd -- "${SMELLTEST_FOLDER:-.}" 2>/dev/null || fail "working-directory names no folder."
head=$(find_commit HEAD) || fail "There is no git checkout here. Put actions/checkout before this step."

base=${SMELLTEST_BASE:-}
if [[ -z $base && ${GITHUB_EVENT_NAME:-} == pull_request_target && $head == "${GITHUB_SHA:-}" ]]; then
  fail "Under pull_request_target the checkout is the base, and holds nothing of the pull request. Use the pull_request event."
fi

merged_base=$(find_merged_base)
if [[ -z $base && -n $merged_base ]]; then
  base=$merged_base
  needed_depth=2
  find_commit 'HEAD^1' >/dev/null || fetch --depth=2 origin "$head"
else
  # By its id, since in a checkout of a fork the base's branch would be the fork's own.
  base=${base:-$(read_event pull_request.base.sha)}
  base=${base:-$(read_event merge_group.base_sha)}
  base=${base:-${GITHUB_BASE_REF:-}}
  if [[ -z $base ]]; then
    announce notice "This is no pull request and no base was given, so there is nothing to compare."
    exit 0
  fi
  # Git would take these for an option, or for a place to fetch into.
  [[ ${base#origin/} != [-+]* && $base != *[:[:space:][:cntrl:]]* ]] || fail "base takes a branch, a tag or a commit."
  fetch_history
fi

check() { node "$GITHUB_ACTION_PATH/hooks/smelltest.cjs" check --base "$base" "$@"; }

status=0
check || status=$?
((status <= 1)) || fail "The check could not be made. The log says why."
check --markdown >>"$GITHUB_STEP_SUMMARY" || (($? == 1))
exit $((status * on_warning))
