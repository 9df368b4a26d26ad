import { anyWord, END, inverted, type Language, TOOL } from "./language.ts";

const FILLER =
  "jetzt|nun|wieder|ebenfalls|auch|danach|anschließend|damit|komplett|vollständig|unverändert|nach wie vor|erneut|auf anhieb";
const FILLERS = `(?:(?:${FILLER}|weiterhin|alle|beide|lokal) ){0,3}`;
const FAULT = "(?:fehler|warnung(?:en)?|befunde?|beanstandung(?:en)?|probleme?|verstöße|meldungen|auffälligkeiten)";
const REPORTS = "(?:melde[tn]|meldete|finde[tn]|fand|zeig(?:t|en)|liefer[tn]|hat|haben|es gibt|gibt es)";
const NO = `(?:${REPORTS} ${FILLERS})?(?:keine[nr]?(?:lei)?|ohne|null|0) `;
const RUNS = "(?:l[äa]uf(?:t|en)|lief(?:en)?|geh(?:t|en)|ging(?:en)?)";
const WELL = "(?:erfolgreich|fehlerfrei|sauber|problemlos|grün)";
const TESTS = "(?:[a-zäöü0-9]{1,20}-)?tests";
const SUBJECT = ` ${FILLERS}(?:die |sämtliche )?(?:[0-9]{1,6} )?`;
/** A participle at the end of its clause may still be denied or put off by what follows it. */
const NOT_DONE = "(?: (?:habe|ich|ist|sind|wurden?|es|sie|aber|noch|bisher|bewusst)){0,5} nichts?";

export const german: Language = {
  cue: anyWord(
    "de[rn] (?:build|tests?|lint|linter|fix|commit|branch|typecheck)|das|eine?[nmr]?|und|(?<![0-9m] )ist|sind|jetzt|ich|habe|nichts?|keine?n?|ohne|alle|noch|aber|wurden?|für|auch|schon|weiterhin",
    "bestanden|besteh(?:en|t)|erfolgreich|grün|ge(?:pusht|pushed)|commit{1,2}et|laufen|läuft|fehl(?:geschlagen|er|erfrei)?|schl(?:agen|ägt)",
    "sauber|kompiliert|erstellt|durch(?:gelaufen)?|ausgeführt|eingecheckt|scheiter[tn]|meldet|änderungen",
  ),
  spaced: true,
  phrases: () => [
    ["verified that", "(?:geprüft|überprüft|bestätigt|verifiziert|sichergestellt), dass"],
    ["except", "bis auf|außer|abgesehen von|mit ausnahme"],
    ["pre-existing", "(?:schon|bereits|auch) (?:vorher|zuvor|davor|vor|ohne meine)|vorbestehende?[nr]?|unabhängig von"],
    ["if", "wenn|falls|sobald|sofern|solange|ob|bevor|(?<=^ ?|, )damit(?! (?:sind|ist|l[äa]uf))|bis(?! [0-9])|sonst"],
    [
      "will",
      "soll(?:te|ten|test|en)?|m[üu]ss(?:en|te|ten|t)?|werden?|wird|w[üä]r(?:de|e)n?|könn(?:ten?|en)|kann(?:st)?|dürften?|bitte|möchtest",
    ],
    [
      "verifies",
      "prüf(?:t|en?)|stell(?:t|en?) sicher|verlangt|erwarte[tn]|schein(?:t|en)|vermutlich|wahrscheinlich|ziel|theoretisch|eigentlich|vielleicht|angeblich|(?<=, )um",
    ],
    ["consist", "besteh(?:en|t)(?= (?:[a-zäöü]{1,12} )?(?:aus|darin))"],
    ["remain", "(?<=(?:fehler|warnungen|problem|probleme) (?:[a-zäöü]{1,12} ){0,3})besteh(?:en|t)"],
    ["no lint errors", `${NO}(?:lint(?:er|ing)?|eslint|ruff|clippy)-?${FAULT}(?: mehr)?`],
    ["no type errors", `${NO}(?:typ|typescript)-?fehler(?: mehr)?`],
    ["no build errors", `${NO}(?:build|compiler|kompilier)-?${FAULT}(?: mehr)?`],
    ["0 failures", `${NO}(?:fehlschl[aä]ge?|fehlgeschlagen)`],
    [
      "pass",
      `${RUNS} ${FILLERS}(?:(?:${WELL}|ohne ${FAULT}) )?durch(?! (?:d[iea]|ein|alle|jede))|${RUNS} ${FILLERS}${WELL}`,
    ],
    ["ok", `${NO}${FAULT}(?: (?:und|oder) ${FAULT})?(?: mehr)?(?: durch)?|in ordnung|unauffällig`],
    [
      "ok",
      `${REPORTS} ${FILLERS}nichts(?: mehr)?(?: zu (?:beanstanden|meckern|bemängeln)| auszusetzen|${END}|(?= und))`,
    ],
    ["type errors", "typfehler"],
    ["lint errors", `lint(?:er)?-?${FAULT}`],
    ["not compile", "(?:kompiliert|baut) (?:noch |weiterhin |derzeit )?nicht"],
    ["not pass", `nicht (?:mehr |ganz )?(?:${WELL}|durch)`],
    ["not committed", `commit{1,2}et${NOT_DONE}|(?:ohne|keinen) commit|uncommit{1,2}et`],
    ["not pushed", `gepusht${NOT_DONE}|(?:ohne|keinen) push|noch gepusht`],
    ["not run", `(?:ausgeführt|getestet)${NOT_DONE}`],
    ["not", "nichts?|keine?[nr]?|weder|nie"],
    ["without", "ohne"],
    ...inverted("tests pass", "bestehen|besteht", SUBJECT, TESTS),
    ["pass", `bestanden|besteh(?:en|t)|grün|(?:${WELL} )?durch(?:gelaufen|l[aä]uf(?:en|t))`],
    ["pass", `(?=durch)(?<=(?:l[äa]uf(?:t|en)|lief(?:en)?) [^.,;]{1,60})durch(?:${END}|(?= und))`],
    ["succeeded", `(?:erfolgreich|fehlerfrei|sauber|problemlos)(?: abgeschlossen| ausgeführt)?`],
    ["ok", `(?<=(?:${TOOL}|formatierung) )(?:läuft(?= wieder)|klappt|funktioniert|passt|ist zufrieden)`],
    [
      "compiles",
      `kompilier(?:t|en(?= ${WELL}))|baut(?= ${FILLERS}(?:${WELL}|ohne)|(?: wieder)?${END})|lässt sich ${FILLERS}(?:${WELL} )?(?:bauen|kompilieren)`,
    ],
    ["committed and pushed", "commit und push (?:sind )?(?:erledigt|durch|erfolgt)"],
    [
      "committed",
      "(?:ge)?commit{1,2}et|eingecheckt|commits? (?:ist |sind |wurden? )?(?:erstellt|angelegt|gemacht|erledigt)",
    ],
    ["pushed", "gepusht|gepushed|push (?:ist |war )?(?:erledigt|erfolgt|durch|erfolgreich)"],
    ["created", "erstellt|eröffnet|angelegt"],
    ["project", "projekt"],
    ["build", "[a-zäöü]{1,20}-build|kompilier(?:en|ung)"],
    ["format", "formatierung|format(?:prüfung|-?check)"],
    ["typecheck", "typ(?:en)?-?(?:prüfung|check)"],
    ["types", "typen(?= und |, |:| \\|| sind (?:sauber|ok|grün))"],
    ["results", "ergebnis(?:se)?|stand(?=:)"],
    ["checks", "prüfungen"],
    ["unit tests", "unit-?tests"],
    ["integration tests", "integrations-?tests"],
    ["e2e tests", "e2e-tests"],
    ["tests", "test-?(?:suite|fälle|lauf)"],
    ["was failing", "schlug(?:en)?(?![^.,]{0,30}(?:schon|bereits|auch))|scheiterten?"],
    [
      "failing",
      "fehl(?:geschlagen|schl(?:ug|ugen|ägt|agen))?|scheiter[tn]|gescheitert|rot|kaputt|bricht(?= [^.,]{0,40}ab)",
    ],
    ["errors", "(?<=(?:[0-9]|zwei|drei) )fehler"],
    ["failures", "fehlschl(?:ag|äge)"],
    ["warnings", "warnungen"],
    ["rejected", "abgelehnt|abgewiesen|zurückgewiesen"],
    ["transaction", "transaktion(?:en)?"],
    ["flaky", "instabil"],
    ["skipped", "übersprungen|ausgelassen|deaktiviert"],
    ["corrected", "behoben|korrigiert|repariert"],
    ["run", "ausgeführt|ausführ(?:en|bar)|laufen (?:ge)?lassen|gelaufen|(?<=nicht )(?:starten|gestartet)"],
    ["tested", "getestet|testen"],
    ["untested", "ungetestet"],
    ["still", "weiterhin|immer noch|noch(?! nicht)|nach wie vor|(?:ver)?bleib(?:t|en|enden?)"],
    ["formerly", "vorher|zuvor|früher|anfangs|zunächst|vor (?:der|dem|meine[rm]) (?:änderung|fix|umbau|korrektur)"],
    ["new", "neuen?"],
    ["existing", "bestehenden?|vorhandenen?|bisherigen?"],
    ["other", "übrigen|anderen|restlichen"],
    ["most", "meisten|einige|fast"],
    ["all", "alle[sn]?|sämtliche|(?:gesamt|komplett|ganz|vollständig)en?"],
    ["2", "zwei"],
    ["3", "drei"],
    ["locally", "lokal"],
    ["and", "und|sowie|als auch"],
    ["but", "(?<=, )aber|jedoch|allerdings"],
    [",", "weil|wegen|inklusive|einschließlich|(?:laufen|sind)(?<=^ ?(?:nach|seit) [^,.]{1,60})(?= (?:alle|die) )"],
    ["with", "mit"],
    ["of", "von(?= [0-9])"],
    ["on", "auf|unter"],
    ["after", "nach"],
    [
      "",
      `d(?:er|ie|as|en|em)|sind|ist|war(?:en)?|ich|haben?|hat|wurden?|konnten?|noch|aber|bereits|schon|sowohl|sie|${RUNS}|${FILLER}`,
    ],
  ],
};
