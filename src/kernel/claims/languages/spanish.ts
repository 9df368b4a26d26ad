import { anyWord, END, inverted, type Language, REMOTE, START, TOOL } from "./language.ts";

const FAULT = "(?:error(?:es)?|infracci(?:ón|ones)|(?:aviso|advertencia|warning|problema|queja|incidencia|hallazgo)s?)";
const REPORTS =
  "(?:report|marc|señal|detect|encuentr|muestr|arroj|qued|d)an?|(?:report|marc|detect|encontr)ó|devuelven?|hay|hubo|tienen?";
const NO = `(?:(?:(?:ya )?no|tampoco) (?:${REPORTS}) (?:ning[úu]na? |más )?|sin (?:ning[úu]na? )?|ning[úu]na? |cero |0 )`;
const NO_FAULT = `${NO}${FAULT}(?: ni ${FAULT})?`;
const PASS = "pas(?:an?|aron|ó|ando|ad[oa]s?)|(?<=vuelven? a )pasar";
const OBJECT = " (?:un[oa]?s?|el|l[oa]s?|sus?|por|a(?! la primera)|al|de(?! nuevo)|como(?! antes))(?![a-z])";
const SUBJECT = " (?:tod[oa]s )?l[oa]s (?:[0-9]{1,6} |dos |tres )?";
const WORK = "(?:commit|rama|cambios|tag|etiqueta|todo|arreglo)";
const SENT = "(?:sub(?:í|id[oa]s?)|(?:envi|empuj|public)(?:é|ad[oa]s?))";
const MADE = "(?:hech|cread|realizad)os?";
const I_MADE = `(?:hice|acabo de (?:hacer|crear)|hicimos|creé|realicé|(?:he|hemos|ha|está|quedó) ${MADE}|${START}hecho|se (?:hizo|creó|realizó))`;
const COUNT = "(?:(?:el|la|los|un|dos|tres|cuatro|[0-9]{1,3}) ){0,2}(?:solo |único |nuevos? )?";

export const spanish: Language = {
  cue: anyWord(
    "(?:el|l[oa]s|del) (?:[0-9]{1,6}|tests?|build|lint|linter|typecheck|ci|commits?|push|proyecto|código)|la suite",
    "(?:y|con|sin|en) (?:el|l[oa]s?)|una|no (?:he|se|está|encuentra|reporta)|problemas|hacer|pero|también|ahora|todavía|aún|ya(?= [a-z]{2})|ning[úu]na?|están|está en|en verde",
    "pruebas?|pas(?:an?|aron|ó|ando|ad[oa]s)|fall(?:an?|aron|ó|aban?|ando|os|id[oa]s?)|errores|compilaci[óo]n|cambios|rama",
    "hechos?|hice|sub(?:í|id[oa]s?)|cread[oa]|(?:commit|push)e(?:é|ar|ad[oa]s?)|ejecut[a-zé]{1,4}|limpi[oa]s?|correct(?:[oa]s?|amente)",
    "siguen?|quedan?|exitos[oa]s?|pude|no hay|compila|éxito|advertencias|sin avisos|no [a-z]{2,10} nada|resultado|en rojo|realizad[oa]s?",
  ),
  spaced: true,
  phrases: () => [
    ["verified that", "(?:comprob|confirm)(?:é|ado) que|verifi(?:qué|cado) que"],
    ["if", "si|cuando|una vez|en cuanto|(?:hasta|para|siempre|a menos|en caso de) que|mientras"],
    [
      "will",
      "deb(?:er[íi]an?|en?|es)|(?:voy|vamos|van?) a|p(?:odr[íi]an?|ued(?:e[sn]?|o))|quieres?|(?:hay|tienen?) que|(?<!que |por )falta|ser[áí]a?n?",
    ],
    [
      "verifies",
      "ejecuta|verifican?|comprueban?|as[eé]g[uú]ra(?:te|n)?|garantiza|exige|requiere|espero|creo|parecen?|quizás?|probablemente|objetivo|en (?:teoría|principio)|supuestamente|seguramente",
    ],
    ["which", `(?<!, )que(?= (?:${PASS}))`],
    ["", "(?:tests|pruebas)(?= de [0-9]{1,6} pas)"],
    ["except", "salvo|excepto|a excepción|menos(?= (?:el|la|los|las|un[oa]?) )"],
    [
      "pre-existing",
      "preexistentes?|ya (?:existían?|ocurría|sucedía|(?<=pero ya |esto ya |eso ya )pasaba|estaban? (?:ahí|antes))|no relacionad[oa]s?|ajen[oa]s?",
    ],
    ["already failing", "ya (?:fallaban?|(?:estaban?|venían?) (?:fallando|en rojo|rot[oa]s?))"],
    ["was failing", "fallaban?"],
    ["no type errors", `${NO_FAULT} de (?:tipos?|tipado|typescript)`],
    ["no lint errors", `${NO_FAULT} del? (?:lint(?:er|ing)?|eslint|ruff|clippy|rubocop)`],
    ["no build errors", `${NO_FAULT} de (?:compilación|build)`],
    ["0 failures", `${NO}fall(?:[oa]s?|id[oa]s?)`],
    ["ok", `${NO_FAULT}|(?:no|tampoco) (?:(?:${REPORTS}) nada|se quejan?)`],
    ["type errors", "error(?:es)? de (?:tipos?|tipado)"],
    ["not compile", "no compil(?:an?|ó)"],
    ["not pass", "sin (?:pasar|compilar)"],
    [", not pushed", "(?:sin|ni|pendientes? de) (?:hacer )?(?:push(?:ear)?|subir(?:l[oa]s?)?)"],
    ["not committed", "(?:sin|ni|pendientes? de) (?:hacer )?commit(?:ear)?"],
    ["not", "no|ni|ning[úu]n[oa]?|nada|nunca|tampoco|imposible"],
    ["without", "sin"],
    ["committed and pushed", `${I_MADE} ${COUNT}commits? y (?:el )?push|commit y push ${MADE}`],
    [
      "committed",
      `${I_MADE} ${COUNT}commits?|commits? (?:ya )?(?:están? |qued[óa] )?${MADE}|com{1,2}it{1,2}e(?:é|ad[oa]s?)`,
    ],
    ["committed", "(?<=cambios (?:están |quedaron )?)confirmados"],
    ["pushed", `${I_MADE} (?:el )?push|push (?:ya )?(?:está |se )?(?:${MADE}|complet(?:ado|ó))|pushe(?:é|ad[oa]s?)`],
    [
      "pushed",
      `${SENT}(?= (?:a|al|en) (?:${REMOTE}|(?:repo(?:sitorio)? )?remoto|la rama))|sub(?:í|ido)(?= ${COUNT}${WORK})`,
    ],
    ["pushed", `(?=sub)(?<=${WORK}[^.;]{0,60})sub(?:í|id[oa]s?)(?:${END}|(?= (?:y |a \`)))`],
    ["created", "creado|abiert[oa]|abrí"],
    ...inverted(
      "tests pass",
      "pas(?:an|aron)",
      " (?:solo )?[0-9]{1,6} (?:de (?:l[oa]s )?[0-9]{1,6} )?",
      "tests|pruebas",
    ),
    ...inverted("tests pass", "pas(?:an?|aron|ó)", SUBJECT, "tests|pruebas"),
    [
      "pass",
      `(?:(?:${PASS}) )?(?:en )?verdes?|(?:${PASS})(?!${OBJECT})|(?:superad|aprobad)[oa]s|(?<=[0-9] )correct[oa]s`,
    ],
    [
      "succeeded",
      "exitos(?:[oa]s?|amente)|con éxito|(?<=(?:compil|termin|complet|finaliz|ejecut|corr|pas|sal|construy)[a-zó]{1,4} )(?:correctamente|bien)",
    ],
    [
      "clean",
      `limpi[oa]s?|(?<=(?:${TOOL}|tipos|formateo|compilación) (?:es |está |: )?|\\| )(?:correct[oa]s?|bien|funciona|en orden)`,
    ],
    [
      "typecheck",
      "(?:comprobación|verificación|chequeo|revisión) de tipos|tipado|tipos(?= y |, |:| \\||(?: están?)? (?:ok|limpi|pasan))",
    ],
    ["lint", "análisis estático"],
    ["format", "formateo|formateador|(?<=lint(?:er)?(?:,| y) (?:el )?)formato"],
    ["build", "(?:compilación|build)(?: de producción)?"],
    ["compiles", "compil(?:an?|ó|ando)"],
    ["project", "proyecto|código"],
    ["results", "resultados?|resumen|verificación(?=:)"],
    ["checks", "comprobaciones|verificaciones"],
    ["tests", "(?:(?:suite|batería) (?:completa )?de )?(?:pruebas|tests)"],
    ["test", "prueba"],
    ["unit", "unitari[oa]s?"],
    ["integration", "integración"],
    ["", "de nuevo|otra vez|como antes|v(?:uelven?|olví|uelto) a(?: estar)?|a la primera"],
    ["new", "nuev[oa]s?"],
    ["existing", "existentes?"],
    ["other", "demás|resto"],
    ["most", "la mayoría|algun[oa]s|casi"],
    ["failing", "fall(?:an?|aron|ó|ando|ado|id[oa]s?)|en rojo|rot[oa]s?|se rompen?|se rompió"],
    ["failures", "fallos?"],
    ["errors", "errores"],
    ["warnings", "avisos|advertencias"],
    ["rejected", "rechazad[oa]s?"],
    ["transaction", "transacci(?:ón|ones)"],
    ["flaky", "inestables?|intermitentes?"],
    ["skipped", "(?:omitid|saltad|ignorad)[oa]s?|omití|se (?:omiten?|saltan?)"],
    ["corrected", "corregí|arreglé|(?:corregid|arreglad|resuelt)[oa]s?"],
    ["ran", "ejecuté|(?<=(?<!no )volví a )(?:ejecutar|correr)|corrí|lancé|he (?:ejecutado|corrido|lanzado)"],
    ["run", "(?:ejecut|lanz)(?:ar(?:l[oa]s?|on)?|ad[oa]s?|ó)|corr(?:er(?:l[oa]s?)?|ido)"],
    ["checked", "(?:comprob|verific)ad[oa]s?|comprobé|verifiqué"],
    ["tested", "prob(?:é|ar(?:l[oa]s?)?|ad[oa]s?)"],
    ["still", "siguen?|continúan?|todavía|aún|quedan?|persisten?"],
    ["was", "estaban?|eran?"],
    ["before", "antes"],
    ["after", "después|tras"],
    ["locally", "en local|localmente"],
    ["all", "tod[oa]s?|complet[oa]|entera"],
    ["2", "dos"],
    ["3", "tres"],
    ["as do", "(?<=(?:pasan?|verde), )(?:al )?igual que"],
    ["and", "y|e|además de|igual que|(?<=tanto [^.,]{1,40})como"],
    ["but", "pero|aunque|sin embargo"],
    [",", "porque|ya que|debido al?|así que|por lo que|inclu(?:id[oa]s?|yendo)"],
    ["with", "con"],
    ["of", "de(?: l[oa]s)?(?= [0-9])"],
    ["in", "en"],
    [
      "",
      "l[oa]s?|el|del?|se|que|están?|es|son|he|han?|sido|fue(?:ron)?|pude|podido|ahora|ya|también|tanto|qued(?:ó|aron)",
    ],
    ["", "(?:termin|finaliz|complet)(?:an?|ó|aron|ad[oa])|sal(?:en?|ió)|corren?|se ejecutan?"],
  ],
};
