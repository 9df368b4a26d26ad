// What a change to the guard looks like, given the hosts' layout.

import { ownPathsIn } from "../../config/ignored.ts";
import type { Layout } from "../../model/layout.ts";
import { byObject } from "../../text/memo.ts";
import { anyOf, literals } from "../../text/patterns.ts";

const OWN_COMMAND =
  /^(?:(?:npx|bunx|node|pnpm|yarn|sudo|env|exec|dlx|nohup|setsid|-[yi]|--yes|(?:-u ?|--unset[= ])\w{1,40}|\w{1,40}=\S{0,200}) ){0,10}'?[^ ]{0,300}smelltest(?:\.cjs|@[\w.]{1,20})?'? (?:disarm|dismiss|uninstall|extend|arm .{0,80}--(?:ceiling|quota))\b(?!.{0,80}--help)/;
const REMOVES_PACKAGE = /^(?:npm|pnpm|yarn) (?:uninstall|remove|rm) .{0,40}smelltest\b/;
const OWN_SWITCH = /SMELLTEST_[A-Z]{1,20}"?\s{0,4}[:=]|smelltest@[\w-]{1,40}": false/;
const FILE_COMMAND = /^(?:rm|mv|chmod|truncate|ln|find .{0,200}-delete)\b.{0,400}/.source;
const EDITOR = /^(?:jq|sed|perl|node|python3?)\b.{0,400}/.source;
const HOME = /(?:~|\/root|(?:[A-Z]:)?\/(?:home|Users)\/[^/]{1,100})\//.source;

type OffSwitch = Layout["offSwitches"][number];

const keyPattern = ({ key }: OffSwitch): string => literals([key.join(".")]);

const asLine = (off: OffSwitch): RegExp => new RegExp(`${keyPattern(off)}"?\\s{0,4}[:=]\\s{0,4}${off.value}`);

/** In JSON, jq, JavaScript or Python, unless it is the text that `sed` replaces with its opposite. */
function asAssignment(off: OffSwitch): RegExp {
  if (typeof off.value === "string") return new RegExp(`${keyPattern(off)}.{0,40}${literals([off.value])}`);
  const value = off.value ? "[tT]rue" : "[fF]alse";
  return new RegExp(`${keyPattern(off)}[\\\\"'\\]]{0,6} ?[:=] ?${value}(?!/[^/]{0,40}${!off.value})`);
}

export const guardPatterns = byObject((layout: Layout) => {
  const folder = literals(layout.settingsFolders);
  const settingsStem = literals(layout.settingsFiles.map((file) => file.replace(/\.\w{1,8}$/, "")));
  const dropsHooks = new RegExp(`del\\((?:[^()]{0,100}, ?)?\\.hooks(?:\\.${literals(layout.hookEvents)})? ?[,)]`);
  return {
    looseningCommand: anyOf(
      OWN_COMMAND,
      REMOVES_PACKAGE,
      new RegExp(`^${literals(layout.pluginRemovals)} smelltest`),
      new RegExp(`${FILE_COMMAND}(?:${literals(ownPathsIn(layout))}\\b|SMELLTEST_HOME)`),
    ),
    editsSettings: new RegExp(EDITOR + settingsStem),
    /** Switches all hooks off, or drops every hook of an event that smelltest uses. */
    unwires: anyOf(dropsHooks, ...layout.offSwitches.map(asAssignment)),
    namedSettings: new RegExp(`[ '"](?:\\./)?(${literals(layout.settingsFiles)})`),
    hooksOffLine: anyOf(OWN_SWITCH, ...layout.offSwitches.map(asLine)),
    /** The project's own, or the one in a home folder. */
    settingsFolder: new RegExp(`^((?:${HOME})?${folder})(?:/\\*)?$`),
  };
});
