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
  get-childitem get-content get-item get-command get-process get-location set-location push-location pop-location
  set-content add-content out-file out-null out-string new-item remove-item copy-item move-item test-path write-host
  write-output select-string select-object where-object foreach-object sort-object measure-object format-table
  start-sleep stop-process invoke-webrequest invoke-restmethod dir findstr`;

/** Subcommands that run the project's own code, which may be a check. */
export const RUNS_CODE = /^(?:(?:cargo|go|dotnet) run|cargo (?:xtask|make|bench|miri)|docker(?:-| )compose up)$/;

export const INTERPRETERS =
  /^(?:python[\d.]{0,5}|py|pypy3?|node|tsx|ts-node|vite-node|bun|deno|ruby|php|perl|Rscript|elixir|(?:ba|z|da)?sh|pwsh|powershell)$/;

export const SYNTAX_CHECKS: Readonly<Record<string, string>> = {
  sh: "-n",
  ruby: "-c -wc -cw",
  node: "-c --check",
  php: "-l",
};

export const INTERPRETER_VALUED = "-W -X -I -r -d -o --import --require --loader --env-file --project -ExecutionPolicy";
