import { anyWord, END, inverted, type Language, REMOTE, START, TOOL } from "./language.ts";

const ADVERB = "(?:(?:plus|toujours|encore|désormais|maintenant|non plus) )?";
const FAULT = "(?:erreur|avertissement|warning|problème|alerte|violation|remarque|offense|infraction)s?";
const REPORTS = "(?:signal|remont|rapport|relèv|relev|trouv|détect|renvoi|retourn|affich|donn|rest)[eé](?:nt)?";
const NO = `(?:(?:ne |n'(?:y )?(?:a|ont) )(?:${REPORTS} )?)?${ADVERB}(?:aucune? |pas d'|pas de |plus d'|sans (?:aucune? )?|zéro |0 )`;
const NO_FAULT = `(?:il )?${NO}${FAULT}(?: ni (?:d')?${FAULT})?`;
const PASS = "pass(?:ent|e|ée?s?)|repass(?:ent|e|ée?s?)|(?<=continu(?:e|ent) (?:de|à) )passer";
const OBJECT =
  " (?:une?|des|du(?! premier)|par|en (?:argument|paramètre|revue)|(?:le|la|les|son|sa|ses) (?!tests|lint))(?![a-z])";
const WORK = "(?:commit|branche|modif|changement|correcti|tag|tout|travail)";
const PUSHED = "(?:poussé|envoyé|publié)e?s?";
const MADE = "(?:fait|créé|effectué|réalisé)s?";
const COUNT = "(?:(?:le|les|un|deux|trois|quatre|[0-9]{1,3}) )?(?:seul |nouveaux? )?";

export const french: Language = {
  cue: anyWord(
    "les|une|dans|avec|sont|ont|été|être|pas|aucune?|rien|tous|toutes?|aussi|mais(?= [jlci])|déjà|désormais|toujours|ça|qui",
    "(?:le|du) (?:test|build|lint|typecheck|projet|code|commit|push)|(?:est|et) (?:une?|l[ea]|au|en|ok|vert|bon|rouge|push)|tout (?:est|compile)|il (?:reste|y a|faut)|un test|la (?:branche|suite|ci)|de nouveau|rouges",
    "(?:[jnlcd]|qu)['’][aeiouyéèê][a-zéèê]{0,20}|je|vous|à cause",
    "passent|passe|réussi[a-z]{0,5}|(?:pouss|commit{1,2}|effectu|lanc|exécut)ée?s?|éch(?:ou|ec)[a-zé]{0,5}|erreurs?",
    "verts|vertes?|propres?|avertissements?|formatage|typage",
  ),
  spaced: true,
  phrases: () => [
    [
      "",
      "(?:tout de|par la) suite|suite (?:à|au)|comme (?:prévu|demandé|attendu)|(?:du )?premier coup|(?:à|de) nouveau|à présent|(?<=^ ?)côté|tests(?= sur [0-9]{1,6} (?![a-z]{1,12}s [a-z]))",
    ],
    ["verified that", "(?:vérifié|confirmé|constaté) (?:que|qu')"],
    ["if", "si|s'ils?|quand|lorsqu[e']|une fois|(?:dès|pour|afin|tant|à condition|à ce|avant) qu[e']|au cas où|sinon"],
    [
      "will",
      "d(?:evr(?:ai(?:en)?t|a|ont)|oi(?:ven)?t|evez)|faut|faudra(?:it)?|vais|va|vont|(?:ser|aur)(?:a|ont|ai(?:en)?t)",
    ],
    [
      "will",
      "p(?:ourr[a-z]{1,5}|eux|eut(?:-être)?|euvent|ouvez)|veu(?:x|illez)|voulez|(?:re)?lancez|reste à|sans doute",
    ],
    [
      "verifies",
      "(?:vérifi|assur|exig|suppos|pens)(?:e|ent|er|ez)|garantit|attend|semble(?:nt)?|probablement|censée?s?|objectif|en (?:principe|théorie)|normalement|a priori",
    ],
    ["which", `(?<!, )qui(?= (?:${PASS}|réussi))`],
    ["except", "sauf|hormis|à part|excepté|à l'exception"],
    ["pre-existing", "préexistante?s?|(?:sans (?:rapport|lien))|déjà (?:là|présente?s?|le cas)|existai(?:en)?t déjà"],
    ["already failing", "(?:échou|cass|plant)ai(?:en)?t déjà|déjà (?:en échec|rouges?|cassée?s?)"],
    ["was failing", "(?:échou|cass|plant)ai(?:en)?t"],
    ["all tests pass", "tout (?:est (?:au )?vert|passe) côté tests"],
    ["no type errors", `${NO_FAULT} (?:de typ(?:es?|age)|typescript)`],
    ["no lint errors", `${NO_FAULT} (?:de |du |d')?(?:lint(?:er|ing)?|eslint|ruff|clippy|rubocop)`],
    ["no build errors", `${NO_FAULT} (?:de|à la) (?:compilation|build)`],
    ["tests pass", `aucun échec (?:sur|dans|parmi) les (?:[0-9]{1,6} )?tests|aucun test (?:n'échoue|en échec)`],
    ["0 failures", `${NO}échecs?`],
    [
      "ok",
      `${NO_FAULT}|(?:ne |n'(?:a|ont) )${REPORTS} ${ADVERB}rien|(?:n'(?:a|ont) )?rien (?:à (?:signaler|redire)|signalé)`,
    ],
    ["type errors", "erreurs? de typ(?:es?|age)"],
    ["not", "(?:pas|jamais) (?:réussi|parvenu|arrivé) à"],
    ["not compile", "ne (?:compil(?:e|ent)|se construit|build)(?= (?:toujours )?(?:pas|plus))"],
    [", not pushed", "(?:sans|pas de|ni|aucun) (?:push|pousser)|non[ -]pouss[ée]{1,2}s?"],
    ["not committed", "(?:sans|pas de|ni|aucun) commit(?:t?er)?"],
    ["not", "ne|n'|pas|non(?! plus)|ni|aucune?|rien|jamais|impossible"],
    ["without", "sans"],
    ["committed and pushed", `commit et push ${MADE}|${MADE} ${COUNT}commits? et (?:le |un )?push`],
    [
      "committed",
      `viens de commit{1,2}er|commit{1,2}ée?s?|(?:ai|avons) ${MADE} ${COUNT}commits?|commits? (?:est |sont |a été |ont été )?${MADE}`,
    ],
    [
      "pushed",
      `viens de pousser(?= (?:la |sur |${COUNT})(?:${WORK}|${REMOTE}))|pushée?s?|${MADE} (?:le |un )?push|push (?:est |a été |a )?(?:${MADE}|réussi|passé)`,
    ],
    ["pushed", `${PUSHED}(?= (?:sur|vers) (?:${REMOTE}|le (?:dépôt|remote)|la branche))|${START}poussée?s?${END}`],
    ["pushed", `poussée?s?(?= (?:la |ma |ce |ces )?${COUNT}${WORK})|(?=pouss)(?<=${WORK}[^.;]{0,60})poussée?s?`],
    ["pushed", `(?<=ai |c'est )poussé${END}|poussée?s?(?= sur \`)`],
    ["opened", "(?<=pr [^.,]{0,20})(?:ouverte|créée)|(?:ouvert|créé)(?= (?:la|une) pr)"],
    ...inverted("tests pass", "(?<=(?:code|projet|correctif|tout) )passe", " (?:tous )?les (?:[0-9]{1,6} )?", "tests"),
    ["ran", "(?<=ai )passé"],
    ["pass", `(?:(?:${PASS}) )?(?:au )?vert(?:e?s|e)?|(?:${PASS})(?!${OBJECT})|réussi(?:ssent|t|e?s?)(?! à)`],
    ["succeeded", "avec succès|aboutit|(?<=(?:compil|constr)[a-z]{1,5} (?:[a-z]{1,12} )?)(?:correctement|bien)"],
    [
      "clean",
      `propres?(?! [a-z]{4})|(?<=(?:${TOOL}|formatage|typage|compilation) (?:est |sont |: )?)(?:conforme|bon|correct|fonctionne|nickel)(?:e|s|nt)?`,
    ],
    ["typecheck", "(?:vérification|contrôle) (?:des?|du) typ(?:es|age)|typage"],
    ["lint", "analyse statique"],
    ["format", "(?:vérification du )?formatage"],
    ["build", "(?:compilation|build)(?: de prod(?:uction)?)?"],
    ["compiles", "compil(?:e|ent)|se construit"],
    ["project", "projet|ça"],
    ["results", "résultats?|bilan|vérification(?= :)"],
    ["checks", "vérifications|contrôles"],
    ["tests", "(?:suite|batterie) (?:complète )?(?:de|des) tests?|cas de test"],
    ["unit", "unitaires?"],
    ["integration", "d'intégration"],
    ["new", "nouve(?:aux?|l|lles?)|ajoutés"],
    ["existing", "existante?s?"],
    ["other", "autres"],
    ["most", "la plupart|certains|quelques|presque|seuls"],
    ["failing", "échou(?:e|ent|ée?s?)|en échec|en erreur|(?:au )?rouges?|cassée?s?|plant(?:e|ent)|ko"],
    ["failures", "échecs?"],
    ["errors", "erreurs"],
    ["warnings", "avertissements?"],
    ["rejected", "(?:refusé|rejeté)e?s?"],
    ["flaky", "instables?"],
    ["skipped", "(?:ignor|saut|désactiv)ée?s?"],
    ["corrected", "(?:corrigé|réparé|résolu)e?s?"],
    ["ran", "(?<=j'ai )(?:(?:re)?lancé|exécuté|fait tourner)"],
    ["run", "(?:(?:re)?lanc|exécut|(?:re)?jou)(?:ée?s?|er)|(?:fait|faire) tourner|tourné"],
    ["tested", "test(?:ée?s?|er)"],
    ["checked", "vérifiée?s?"],
    [
      "still",
      "toujours|(?<!pas )encore|rest(?:e|ent|ante?s?)|subsist(?:e|ent)|persist(?:e|ent)|continuent? (?:de|à|d')",
    ],
    ["was", "étai(?:en)?t|auparavant"],
    ["before", "avant"],
    ["after", "après"],
    ["locally", "en local|localement"],
    ["all", "tou(?:s|t|te|tes)|l'ensemble|complète|entière"],
    ["2", "deux"],
    ["3", "trois"],
    ["as do", "(?<=(?:passe|passent|verts?), )(?:ainsi que|tout comme|de même que)"],
    ["and", "et|puis|ainsi que"],
    ["but", "mais|cependant|en revanche|par contre"],
    [",", "car|parce qu[e']|à cause|donc|y compris|dont|faute"],
    ["with", "avec"],
    ["of", "sur(?= [0-9])"],
    ["on", "sur|sous"],
    ["in", "dans|en"],
    ["", "les?|la|l'|des?|du|d'|ce|ces|c'|je|j'|ils?|elles?|eux|qui|sont|est|ont|ai?|été|pu|encore|déjà"],
    ["", "maintenant|désormais|bien|aussi|également|entièrement|ensuite"],
  ],
};
