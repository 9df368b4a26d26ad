/** Programs that check nothing, once the catalogue has had its turn at their subcommands. */
export const INERT_PROGRAMS = `
  ls ll cat bat head tail less more grep egrep fgrep rg ag ack find fd tree sed awk gawk cut tr sort uniq wc nl tee paste
  column comm diff cmp join split fold fmt rev tac jq yq xxd od hexdump strings base64 iconv file stat du df realpath
  readlink basename dirname echo printf print true false : [ [[ test cd pushd popd pwd set unset export source . alias
  read exit return break continue shift local declare typeset trap wait sleep yes seq expr bc let date cal which whereis
  where type command hash whoami id uname hostname printenv env ulimit umask shopt setopt history clear man tput
  mkdir rmdir rm cp mv ln touch chmod chown mktemp install truncate dd tar zip unzip gzip gunzip zcat xz rsync scp patch
  md5 md5sum shasum sha1sum sha256sum openssl uuidgen curl wget http ping dig nslookup nc netstat ss lsof ps pgrep pkill
  kill killall top free uptime jobs disown fuser open xdg-open code vim nano pbcopy pbpaste osascript defaults sips say
  git gh glab jj gt hg svn pip pip3 pipx uv poetry pipenv conda mamba micromamba pyenv venv virtualenv ensurepip nvm fnm
  asdf rbenv rustup gem bundle brew apt apt-get apt-cache dpkg yum dnf apk pacman choco winget direnv corepack
  docker docker-compose podman kubectl systemctl journalctl launchctl service crontab tmux screen sqlite3 psql mysql
  redis-cli mongosh pg_isready aws gcloud az ffmpeg ffprobe convert magick pdftotext json.tool http.server
  uvicorn gunicorn flask nodemon pm2 serve http-server vite next nuxt astro mkdocs prettier black isort gofmt gofumpt
  goimports rustfmt clang-format shfmt ruff biome cargo go dotnet cmake playwright pre-commit prek golangci-lint
  coverage smelltest xargs mgrep bd
  php-cs-fixer nixfmt nixpkgs-fmt alejandra buildifier stylua swiftformat swift-format air taplo dprint yamlfmt
  mdformat oxfmt ormolu fourmolu ocamlformat google-java-format ktfmt
  terraform tofu helm zig dart flutter swift forge meson hugo artisan storybook pod xcodegen xcode-select
  kamal simctl devicectl codesign duckdb pg_dump pg_restore createdb dropdb mysqldump pandoc dot
  get-childitem get-content get-item get-command get-process get-location set-location push-location pop-location
  set-content add-content out-file out-null out-string new-item remove-item copy-item move-item test-path write-host
  write-output select-string select-object where-object foreach-object sort-object measure-object format-table
  start-sleep stop-process invoke-webrequest invoke-restmethod dir findstr`;

/**
 * Programs that check nothing by any path, since projects keep stubs for them in `bin/`. Security scanners are here as
 * `npm audit` is elsewhere: what they find does not speak against "lint is clean".
 */
export const INERT_STUBS = "brakeman bundler-audit bundle-audit importmap annotaterb phpcbf";

const RUNS_ITS_OWN = [
  /(?:cargo|go|dotnet|zig|dart|swift) run|cargo (?:xtask|make|bench|miri)|docker(?:-| )compose up/,
  /(?:cargo|go) install|dotnet watch|nuxt generate|gcloud builds|tmux (?:send-keys|new-session|new-window|capture-pane)/,
  /helm (?:test|unittest|template)|flutter (?:drive|run)|(?:flutter|dart) pub run|forge (?:script|coverage|snapshot)|artisan tinker/,
  /swift (?:\S{1,200}\.swift|package plugin)|dart \S{1,200}\.dart|zig build-\w+|pod (?:lib|spec) lint/,
];

/** Subcommands that run the project's own code, which may be a check. */
export const RUNS_CODE = new RegExp(`^(?:${RUNS_ITS_OWN.map(({ source }) => source).join("|")})$`);

export const INTERPRETERS =
  /^(?:python[\d.]{0,5}|py|pypy3?|node|tsx|ts-node|vite-node|bun|deno|ruby|php|perl|Rscript|elixir|(?:ba|z|da)?sh|pwsh|powershell)$/;

export const SYNTAX_CHECKS: Readonly<Record<string, string>> = {
  sh: "-n",
  ruby: "-c -wc -cw",
  node: "-c --check",
  php: "-l",
};

export const INTERPRETER_VALUED = "-W -X -I -r -d -o --import --require --loader --env-file --project -ExecutionPolicy";
