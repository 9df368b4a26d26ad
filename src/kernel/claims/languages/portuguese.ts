import { anyWord, END, inverted, type Language, REMOTE, START, TOOL } from "./language.ts";

const FAULT = "(?:(?:erro|aviso|warning|problema|alerta|apontamento|ofensa)s?|(?:infra|viola)ç(?:ão|ões))";
const REPORTS = "(?:acus|apont|report|encontr|mostr|retorn|detect|rest|ger)(?:am?|ou|aram)|há|houve|tem|dá|deu";
const NO = `(?:não (?:${REPORTS}) (?:mais )?(?:nenhuma? )?|sem (?:nenhuma? )?|nenhuma? |zero |0 )`;
const NO_FAULT = `${NO}${FAULT}(?: (?:nem|ou) ${FAULT})?`;
const PASS = "pass(?:am?|aram|ou|ando)|(?<=(?:volt(?:ou|aram)|est(?:á|ão)|continuam?) a )passar";
const OBJECT = " (?:uma?|[oa]s?|seus?|suas?|por|pel[oa]|para|como(?! antes))(?![a-zà-ÿ])";
const SUBJECT = " (?:(?:em )?todos )?n?os (?:[0-9]{1,6} |dois |três )?";
const WORK = "(?:commit|branch|ramo|alterações|mudanças|tag|tudo|correção)";
const SENT = "(?:sub(?:i|iu|id[oa]s?)|(?:envi|mand)(?:ei|ad[oa]s?)|publi(?:quei|cad[oa]s?))";
const MADE = "(?:feit|criad|realizad|efetuad|concluíd)os?";
const I_MADE = `(?:fiz|acabei de (?:fazer|dar|criar)|fizemos|dei|criei|realizei|efetuei|${START}feito)`;
const COUNT = "(?:(?:os?|as?|um|dois|três|quatro|[0-9]{1,3}) ){0,2}(?:único |novos? )?";

export const portuguese: Language = {
  cue: anyWord(
    "não|são|estão|também|já|agora|ainda|uma|nenhuma?|tudo|foi|foram|nem|com (?:os?|[0-9]{1,6})|sem (?:push|commit|avisos)|é|há|fazer",
    "[oa]s? (?:[0-9]{1,6} )?testes?|o (?:build|lint|linter|typecheck|ci|commit|push|projeto)|encontrou|acusa|(?:no|o) remoto|testes|suíte|erros?|alterações|mudanças|compilação|sucesso|bem-sucedid[oa]s?",
    "passa(?:m|ram|ndo|vam?)?|passou|(?<!en )verdes?|falh[a-z]{1,5}|vermelh[oa]s?|quebrad[oa]s?|limp[oa]s?|aprovad[oa]s",
    "(?:com{1,2}it|push|envi|rod|cri)(?:ei|ad[oa]s?)|fiz|feit[oa]s?|subi|abert[oa]|compila|realizad[oa]s?",
  ),
  spaced: true,
  phrases: () => [
    ["verified that", "(?:confirmei|verifiquei|conferi|validei) que"],
    [
      "if",
      "(?<!-)se|caso(?= [oa]s? | você| queira)|quando|(?:assim|até|para|desde|depois|logo|a menos) que|enquanto|aguardando",
    ],
    [
      "will",
      "dev(?:em?|eriam?|erão|erá)|precisam?|vou|vai|vão|pode(?:m|riam?)?|posso|quer|(?<!que |por )falta|fi(?:car(?:em)?|quem?)|ser(?:á|ão|iam?)",
    ],
    [
      "verifies",
      "rode|execute|verifi(?:que|cam?)|confira|garant(?:em?|a|ir)|exige|espero|acho|parecem?|talvez|provavelmente|objetivo|em (?:tese|teoria|princípio)|teoricamente|a princípio",
    ],
    ["", "testes(?= de [0-9]{1,6} pass)"],
    ["which", `(?<!, )que(?= (?:${PASS}))`],
    ["except", "exceto|salvo(?= [oa]s? )|(?:com|à) exceção|tirando|menos(?= (?:[oa]s?|uma?) )"],
    [
      "pre-existing",
      "pr[ée]-?existentes?|já (?:existiam?|acontecia|ocorria|estavam? lá|vinham?)|não relacionad[oa]s?|sem relação",
    ],
    ["already failing", "já (?:falhavam?|quebravam?|estavam? (?:falhando|vermelh[oa]s?|quebrad[oa]s?))"],
    ["was failing", "falhavam?|quebravam?"],
    ["no type errors", `${NO_FAULT} d[eo] (?:tipos?|tipagem|typescript)`],
    ["no lint errors", `${NO_FAULT} (?:d[eo]|no) (?:lint(?:er|ing)?|eslint|ruff|clippy|rubocop)`],
    ["no build errors", `${NO_FAULT} de (?:compilação|build)`],
    ["0 failures", `${NO}falhas?`],
    ["ok", `${NO_FAULT}|não (?:(?:${REPORTS}) (?:mais )?nada|reclam(?:am?|ou|aram)(?: de nada| mais)?)`],
    ["type errors", "erros? de (?:tipos?|tipagem)"],
    ["not compile", "não compil(?:am?|ou)"],
    ["not pass", "sem (?:passar|compilar)"],
    [", not pushed", "(?:sem|nem) (?:fazer |dar )?(?:o )?(?:push|subir|enviar)"],
    ["not committed", "(?:sem|nem) (?:fazer )?(?:o )?commit(?:ar)?"],
    ["not", "não|nem|nenhuma?|nada|nunca|impossível"],
    ["without", "sem"],
    ["committed and pushed", `${I_MADE} ${COUNT}commits? e (?:o )?push|commit e (?:o )?push (?:foram )?${MADE}`],
    [
      "committed",
      `${I_MADE} ${COUNT}commits?|commits? (?:já )?(?:foi |foram |está )?${MADE}|com{1,2}it(?:ei|ad[oa]s?)`,
    ],
    ["committed and pushed", `(?:subi|enviei) (?=(?:os? )?(?:dois |três |[0-9]{1,3} )commits)${COUNT}commits`],
    ["pushed", `${I_MADE} (?:o )?push|push (?:já )?(?:foi |está )?${MADE}|push(?:ei|ad[oa]s?)`],
    ["pushed", `${SENT}(?= (?:para|pr[oa]|ao|n[oa]) (?:[oa] )?(?:${REMOTE}|(?:repo(?:sitório)? )?remoto|branch))`],
    ["pushed", `(?:subi|enviei)(?= ${COUNT}${WORK})|(?=sub|envi)(?<=${WORK}[^.;]{0,60})${SENT}(?:${END}|(?= e ))`],
    ["pushed", "(?<=commitad[oa]s? e (?:já )?)no remoto"],
    ["opened", "abert[oa]|abri"],
    ...inverted("tests pass", "pass(?:am|aram)", " (?:só )?[0-9]{1,6} (?:d(?:e|os) [0-9]{1,6} )?", "testes"),
    ...inverted("tests pass", "pass(?:am?|aram|ou)", SUBJECT, "testes"),
    ["pass", `(?:no )?verdes?|(?:${PASS})(?!${OBJECT})|aprovad[oa]s`],
    [
      "succeeded",
      "com (?:sucesso|êxito)|bem-sucedid[oa]s?|(?<=(?:compil|termin|rod|pass)[a-z]{1,4} )(?:corretamente|normalmente|bem)",
    ],
    [
      "clean",
      `limp[oa]s?|(?<=(?:${TOOL}|tipagem|formatação|compilação) (?:está |: )?|\\| )(?:cert[oa]|corret[oa]|funciona|em ordem|sucesso)`,
    ],
    ["typecheck", "(?:verificação|checagem) de tipos|tipagem|tipos(?= e |, |:| \\||(?: estão)? (?:ok|limp|passam))"],
    ["lint", "análise estática"],
    ["format", "formatação|formatador"],
    ["build", "(?:compilação|build)(?: de produção)?"],
    ["compiles", "compil(?:am?|ou|ando)"],
    ["project", "projeto|código"],
    ["results", "resultados?|resumo|(?:verificação|validação)(?=:)"],
    ["checks", "verificações|checagens"],
    ["tests", "(?:(?:su[íi]te|bateria) (?:completa )?de )?testes|suíte"],
    ["test", "teste"],
    ["unit", "unitários?|de unidade"],
    ["integration", "integração"],
    ["", "de novo|novamente|como antes|volt(?:ou|aram) a(?: ficar)?|de primeira|tanto"],
    ["new", "nov[oa]s?"],
    ["existing", "existentes?"],
    ["other", "demais|outros"],
    ["most", "maioria|alguns|quase"],
    [
      "failing",
      "falh(?:am|aram|ou|ando|ar)|(?<!(?:uma|a|de|1) )falha|(?:no )?vermelh[oa]s?|quebr(?:ad[oa]s?|am?|ou|ando)|reprovad[oa]s?",
    ],
    ["failures", "falhas?"],
    ["errors", "erros"],
    ["warnings", "avisos"],
    ["rejected", "(?:rejeit|recus)ad[oa]s?"],
    ["transaction", "transaç(?:ão|ões)"],
    ["flaky", "instáve(?:l|is)|intermitentes?"],
    ["skipped", "(?:pulad|ignorad)[oa]s?|pulei"],
    ["corrected", "corrigi(?:d[oa]s?)?|consertei|resolvi(?:d[oa]s?)?"],
    ["ran", "rodei|executei"],
    ["run", "(?:rod|execut)(?:ar|ad[oa]s?|á-l[oa]s?)|(?<=não )(?:rod|execut)(?:ou|aram)"],
    ["checked", "conferi(?:d[oa]s?)?|verifi(?:quei|cad[oa]s?)"],
    ["tested", "test(?:ei|ar|ad[oa]s?)"],
    ["still", "continuam?|seguem?|ainda|restam?|permanecem?|persistem?"],
    ["was", "estavam?|eram?"],
    ["before", "antes"],
    ["after", "depois|após"],
    ["locally", "localmente"],
    ["all", "tod[oa]s?|tudo|inteira|complet[oa]"],
    ["2", "dois|duas"],
    ["3", "três"],
    ["as do", "(?<=(?:passam?|passou|passaram|verdes?), )assim como"],
    ["and", "e|assim como|(?<=tanto [^.,]{1,40})quanto"],
    ["but", "mas|porém|embora"],
    [",", "porque|pois|por causa|devido|então|por isso|inclu(?:indo|sive)"],
    ["with", "com"],
    ["on", "n[oa]s?|em"],
    ["of", "d(?:e|os)(?= [0-9])"],
    ["", "[oa]s?|d[oa]s?|de|que|está|estão|é|são|agora|já|também|foi|foram|consegui|pude|possível|fic(?:ou|aram)"],
    ["", "(?:termin|rod)(?:am?|ou|aram)|concluíd[oa]s?"],
  ],
};
