import type { Language } from "./language.ts";

export const portuguese: Language = {
  cue: /\b(?:testes|passa(?:m|ram|ndo)|passou|verdes?|commitad[oa]s?|commitei|fiz|feitos?|abert[oa]|sucesso|não|pushad[oa])\b/i,
  spaced: true,
  phrases: [
    ["if", "se|quando|assim que|até que|para que|antes de|enquanto|aguardando"],
    ["will", "devem?|precisam?|deveriam?|vou|vai|vão|podem?|quer|talvez|ficar|rode|verifique"],
    ["ok", "sem erros"],
    ["not", "não|nenhum"],
    ["committed and pushed", "fiz (?:o )?commit e (?:o )?push|commit e push (?:feitos?|realizados?)"],
    ["committed", "fiz (?:o )?commit|commit (?:feito|realizado|criado)|commitad[oa]s?|commitei"],
    [
      "pushed",
      "fiz (?:o )?push|push (?:feito|realizado)|pushad[oa]s?|enviad[oa]s?(?= para (?:o |a )?`?(?:origin|remoto|main|github))",
    ],
    ["opened", "abert[oa]|abri"],
    ["pass", "passam?|passaram|passou|passando|verdes?"],
    ["succeeded", "com sucesso|bem-sucedid[oa]|limpo"],
    ["compiles", "compila"],
    ["build", "compilação"],
    ["tests", "testes|suíte"],
    ["failing", "falham?|falharam|falhando"],
    ["ran", "rodei|executei"],
    ["all", "tod[oa]s|tudo"],
    ["and", "e"],
    ["but", "mas"],
    ["with", "com"],
    ["on", "n[oa]"],
    ["of", "de(?= [0-9])"],
    ["", "[oa]s?|está|estão|agora|continuam|foi|foram|completo|completa"],
  ],
};
