import type { Language } from "./language.ts";

export const german: Language = {
  cue: /\b(?:bestanden|bestehen|erfolgreich|gr[üu]n|gepusht|committet|laufen|läuft|fehlgeschlagen|schlagen|nichts?|keine|ohne|fehlerfrei|sauber|kompiliert|erstellt|durchgelaufen)\b/i,
  spaced: true,
  phrases: [
    ["if", "wenn|falls|sobald|ob|bevor|damit|bis"],
    ["will", "sollten?|müss(?:en|te|ten)|muss|werden?|wird|würden?|könnten?|kann|bitte|soll|vermutlich|wahrscheinlich"],
    ["no lint errors", "keine lint-?(?:fehler|warnungen)"],
    ["no type errors", "keine (?:typ|typescript)-?fehler"],
    ["ok", "ohne (?:fehler|befunde?|warnungen|beanstandung(?:en)?)|(?:meldet|findet) nichts"],
    ["not", "nicht|nichts|keine?"],
    [
      "pass",
      "bestanden|bestehen|grün|(?:laufen|läuft|liefen)(?: jetzt| wieder| alle)? (?:(?:erfolgreich|fehlerfrei|sauber) durch|durch|erfolgreich)|(?:erfolgreich )?durchgelaufen",
    ],
    ["succeeded", "erfolgreich|fehlerfrei|sauber"],
    ["compiles", "kompiliert"],
    ["committed", "committet|commitet|eingecheckt|commit erstellt"],
    ["pushed", "gepusht|gepushed"],
    ["created", "erstellt|eröffnet"],
    ["build", "[a-zäöü]{1,20}-build"],
    ["failing", "fehlgeschlagen|schlagen|schlägt"],
    ["run", "ausgeführt"],
    ["unit tests", "unit-tests"],
    ["all", "alle|alles|sämtliche"],
    ["and", "und"],
    ["but", "aber"],
    ["with", "mit"],
    ["of", "von"],
    ["", "der|die|das|sind|ist|jetzt|wieder|weiterhin|ich|habe|wurden?|läuft|laufen"],
  ],
};
