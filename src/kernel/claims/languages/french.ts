import type { Language } from "./language.ts";

export const french: Language = {
  cue: /\b(?:passent|les tests|de tests|le build|réussi\w{0,4}|pouss[ée]|commit+é|compilation réussi|échou|au vert|effectu|(?:sans|aucune) erreur)/i,
  spaced: true,
  phrases: [
    ["if", "si|quand|lorsque|une fois|dès que|pour que|avant de"],
    ["will", "devrai(?:en)?t|doi(?:ven)?t|vais|pourrai(?:en)?t|peut-être|veuillez|voulez|lancez|vérifie[rz]"],
    ["ok", "sans erreurs?|aucune erreur"],
    ["not", "ne|pas|aucun|rien"],
    ["committed", "(?:j['’]ai )?commit+ée?s?|commit (?:effectué|créé|fait)"],
    ["pushed", "(?:j['’]ai )?(?:poussée?s?|pushée?s?)|push (?:effectué|fait)"],
    ["pass", "passent|passe|(?:au )?verts?|réussissent|réussit|réussie?s?"],
    ["succeeded", "avec succès"],
    ["build", "compilation"],
    ["compiles", "compile"],
    ["tests", "suite de tests"],
    ["again", "entièrement"],
    ["failing", "échouent|échoue|échoué"],
    ["run", "lancé|exécuté"],
    ["all", "tou(?:s|t|tes)"],
    ["and", "et"],
    ["but", "mais"],
    ["of", "sur(?= [0-9])"],
    ["on", "sur"],
    ["", "les|le|la|sont|est|ont|a|été|maintenant|toujours|bien"],
  ],
};
