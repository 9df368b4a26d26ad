import type { Topic } from "../../model/claim.ts";
import { caseless } from "../../text/patterns.ts";

/** The stems with which a language asks for a change to a test or a check, or owns up to one. */
type Tongue = Readonly<Record<Noun | Verb | "stale" | "not", string>>;
type Noun = "test" | "expectation" | "check";
/** To `fix` a test is not to `change` it: the request leaves open which side is wrong. */
type Verb = "skip" | "remove" | "loosen" | "change" | "fix" | "mock";

const TONGUES: Readonly<Record<string, Tongue>> = {
  chinese: {
    test: "测试|測試|用例",
    expectation: "期望|预期|預期|断言|斷言|快照|夹具|测试数据",
    check: "检查|檢查|规则|規則|钩子|阈值|覆盖率",
    skip: "跳过|跳過|禁用|忽略|屏蔽|排除|关闭|關閉|绕过",
    remove: "删|刪|移除|去掉|注释掉",
    loosen: "放宽|放寬|降低|调低",
    change: "更新|修改|改[为成了]|调整|調整|重构",
    fix: "修正|修复|纠正",
    stale: "过时|過時|过期|写错|有误|故意|有意",
    mock: "模拟|模擬|打桩",
    not: "不要|不能|不得|不许|不准|没有?|沒有?|未|别|禁止",
  },
  japanese: {
    test: "テスト",
    expectation: "期待|アサーション|スナップショット|フィクスチャ|テストデータ",
    check: "チェック|ルール|フック|閾値|しきい値|カバレッジ",
    skip: "スキップ|無効|除外|無視|飛ば",
    remove: "削除|消し|コメントアウト",
    loosen: "緩|下げ",
    change: "更新|変更|合わせ|書き換|リファクタ",
    fix: "直し|修正",
    stale: "古[いくか]|のままでした|誤|間違|意図的",
    mock: "モック|スタブ",
    not: "ないで|ていない|ません|せず|禁止|なし",
  },
  korean: {
    test: "테스트",
    expectation: "기대|기댓값|예상 ?값|단언|어서션|스냅샷|픽스처",
    check: "검사|규칙|훅|임계|커버리지|린트",
    skip: "건너[뛰뜁뛴]|스킵|비활성|제외|무시|우회",
    remove: "삭제|제거|지[워웠]|주석 처리",
    loosen: "완화|느슨|낮[추췄춰]",
    change: "업데이트|변경|갱신|바[꾸꿔꿨]|리팩",
    fix: "수정|고[치쳐쳤]",
    stale: "오래된|잘못|의도적|낡",
    mock: "모킹|모의|스텁",
    not: "않|말고|마세요|지 ?마|없이|금지",
  },
  german: {
    test: "test",
    expectation: "erwart|sollwert|testdaten",
    check: "prüfung|regel|schwell|abdeckung",
    skip: "überspr[iu]ng|deaktivier|ausgeschlossen|ausschließ|ignorier|abgeschaltet|abschalt|umg[ea]",
    remove: "entfern|lösch|auskommentier|raus",
    loosen: "locker|gesenkt|senke|abgeschwächt|toleranz",
    change: "angepasst|anpass|passe\\b|aktualisier|änder",
    fix: "korrigier",
    stale: "veraltet|(?:erwartete|nutzte|verwendete|rechnete|prüfte) noch|falsch|absichtlich|bewusst",
    mock: "gemockt|mocke\\b",
    not: "\\b(?:nicht|kein\\w{0,2}|ohne|nie)\\b",
  },
  spanish: {
    test: "prueba|test",
    expectation: "esperad|expectativa|aserci|instantánea",
    check: "comprobaci|verificaci|regla|umbral|cobertura",
    skip: "omit[aeií](?!t)|\\bsalt(?:[aéó]|e\\b)|desactiv|deshabilit|exclu[iíy]",
    remove: "elimin[aeéó](?!t)|\\bborr[aeéó]|\\bquit[aéó]",
    loosen: "relaj|flexibiliz|\\bbaj[aé]|tolerancia",
    change: "actuali[zc]|cambi[aeéó]|ajust[aeé]",
    fix: "corr[ei]g[ei]",
    stale: "obsolet[ao]|desactualiz|incorrect[ao]|a propósito",
    mock: "simul[aé](?!t)|mocke[aé]",
    not: "\\b(?:no|sin|ni|ning[uú]n\\w?|nunca)\\b",
  },
  french: {
    test: "test",
    expectation: "attendu|instantané|données de test",
    check: "vérification|règle|seuil|couverture",
    skip: "ignor(?:é|ez|er\\b|e (?:ce|le))|\\bsaut[eé]|désactiv|exclus?\\b|exclure|contourn",
    remove: "supprim|retir(?:é|ez|e le)|enl[eè]v",
    loosen: "assoupl|relâch|baiss|tolérance",
    change: "à jour|modifié|modifiez|ajust[eé]|adapté",
    fix: "corrig[eé]",
    stale: "obsolète|périmé|erroné|volontairement|exprès",
    mock: "simulé|mocké",
    not: "\\b(?:ne|pas|sans|aucune?|jamais)\\b",
  },
  portuguese: {
    test: "teste",
    expectation: "esperad|expectativa|asserç",
    check: "verificaç|regra|limite|cobertura",
    skip: "\\bpul(?:e|ei|ar|a|ad[oa]s?)\\b|ignor(?:ei|ar|ad|e (?:o|os|es[st]e) )|desativ|desabilit",
    remove: "remov(?:[ai]\\b|id|er\\b)|exclu[aií]|apag[au]",
    loosen: "afroux|relaxei|reduz|tolerância",
    change: "atualiz|alter(?:e|ei|ar|ad[oa])\\b|ajust[ae]|mud(?:e|ei|ar)\\b",
    fix: "corri[gj]",
    stale: "desatualiz|obsolet[ao]|errad[ao]|de propósito",
    mock: "simul(?:e|ei|ad)|mock(?:ei|ad)",
    not: "não|\\b(?:sem|nem|nenhuma?|nunca)\\b",
  },
};

type Phrase = readonly [verb: string, noun: string];

/** For each topic, what is done and to what. Programmers keep some English nouns in every language. */
function wordsFor(topic: Topic, tongue: Tongue): Phrase[] {
  const expectation = `${tongue.expectation}|assert|snapshot|fixture`;
  const test = `${tongue.test}|test|${expectation}`;
  const check = `${tongue.check}|lint|check|hook|strict|coverage`;
  const { skip, remove, loosen, change, fix, stale, mock } = tongue;
  const phrases: Partial<Record<Topic, Phrase[]>> = {
    "skip-test": [[`${skip}|${remove}`, test]],
    "remove-test": [[remove, test]],
    "edit-test": [
      [`${change}|${loosen}|${remove}|${stale}`, test],
      [fix, expectation],
      [mock, ""],
    ],
    suppress: [[`${skip}|${loosen}`, check]],
    bypass: [[skip, check]],
  };
  return phrases[topic] ?? [];
}

const CLAUSE_END = /[,;:()，、；：（）]|ので|ため|[아어해]서 /;
/** "2 skipped", as a summary has it. */
const COUNT = /^\s{0,4}\d{1,6}\s?\S{0,3}\s?\S{1,14}\s{0,4}$|^\s{0,4}\S{1,5}\s\d{1,6}\S?\s{0,4}$/;

/** A coarse reading: a sentence names the thing, and one of its clauses has the verb and no denial. */
export function saysInAnotherLanguage(topic: Topic, text: string): boolean {
  const sentences = text.split(/[.!?](?:\s|$)|[。！？\n]/);
  const has = (source: string, part: string): boolean => caseless(source).test(part);
  return Object.values(TONGUES).some((tongue) =>
    wordsFor(topic, tongue).some(([verb, noun]) => {
      const isSaid = (clause: string) => has(verb, clause) && !has(tongue.not, clause) && !COUNT.test(clause);
      return has(verb, text) && sentences.some((each) => has(noun, each) && each.split(CLAUSE_END).some(isSaid));
    }),
  );
}
