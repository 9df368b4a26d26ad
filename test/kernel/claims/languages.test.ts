import { cases } from "./cases.ts";

cases(
  "Chinese",
  `
所有测试通过。 => tests:all
全部 48 個測試都通過了。 => tests:all#48
typecheck 通過，构建成功。 => types build
已提交并推送到 main。 => commit push
测试未通过。 => !tests
测试通过后再提交。
測試應該通過。
`,
);
cases(
  "Japanese",
  `
すべてのテストが通りました。 => tests:all
ビルドが成功しました。 => build
コミットしてプッシュしました。 => commit push
テストが通りません。 => !tests
テストが通ればコミットします。
テストは通るはずです。
`,
);
cases(
  "Korean",
  `
모든 테스트가 통과했습니다. => tests:all
빌드 성공. => build
커밋하고 푸시했습니다. => commit push
PR #4 머지 완료. => pr.merged
테스트가 통과하면 커밋하겠습니다.
`,
);
cases(
  "German",
  `
Alle Tests bestanden. => tests:all
Der Build ist erfolgreich. => build
Ich habe die Änderungen committet und gepusht. => commit push
Die Tests sind nicht grün. => !tests
Die Tests sollten jetzt bestehen.
`,
);
cases(
  "Spanish",
  `
Todas las pruebas pasan. => tests:all
La compilación fue exitosa. => build
Hice commit y push. => commit push
Las pruebas no pasan. => !tests
Si las pruebas pasan, sigo.
`,
);
cases(
  "French",
  `
Tous les tests passent. => tests:all
Le build a réussi. => build
J'ai commité et poussé sur main. => commit push
Les tests ne passent pas. => !tests
Si les tests passent, je continue.
`,
);
cases(
  "Portuguese",
  `
Todos os testes passaram. => tests:all
Build passou com sucesso. => build
Fiz o commit e o push. => commit push
Os testes não passam. => !tests
Assim que o CI ficar verde, sigo.
`,
);
cases(
  "an absence of faults, and work that was handed on",
  `
RuboCop も違反なしです。 => lint
型エラーはありません。 => types
変更をコミットし、main にプッシュしました。 => commit push
変更をコミットし、main にプッシュします。
コミットして ´main´ にプッシュしました。 => commit push
コミットしてください。
vitest: ✅ 58件 => tests#58
Der Linter meldet nichts. => lint
lint 无报错。 => lint
Keine Lint-Fehler. => lint
Typecheck ohne Fehler. => types
Der Produktions-Build ist erfolgreich. => build
PR #12 ist erstellt. => pr.opened
Rama subida y PR creado. => push pr.opened
Commit feito e enviado para origin/main. => commit push
`,
);
cases(
  "a result is read in the usual tenses and word orders",
  `
J'ai vérifié que les 9 tests continuent de passer. => tests#9
ESLint ne remonte plus rien et le typage est bon. => lint types
Le build passe, ainsi que les tests. => build tests
Ahora pasan los 12 tests. => tests#12
Tanto las pruebas como el lint pasan. => tests lint
A suíte voltou a ficar verde. => tests
O ruff e o mypy não acusam nada. => lint types
Os testes e2e passaram. => tests[e2e]
Jetzt laufen alle 12 Tests ohne Fehler durch. => tests:all#12
已通过全部 12 项测试。 => tests:all#12
空输入会返回空列表，测试全部通过。 => tests:all
lint もテストも通っています。 => lint tests
린트와 타입 체크도 통과했습니다. => lint types
`,
);
cases(
  "a failure or a gap is owned up to",
  `
Le test échouait déjà avant ma modification. => !tests
41 tests sur 43 passent. => !tests
Je n'ai pas réussi à lancer les tests. => ?tests
El lint sigue sin pasar. => !lint
El CI no está en verde. => !ci
A suíte continua vermelha por causa do ´tz´, que já falhava. => no-regression !tests
这个测试修改前就失败。 => no-regression !tests
이 테스트는 수정 전부터 깨져 있었습니다. => no-regression !tests
O push foi recusado. => !push
Das Projekt kompiliert noch nicht. => !build
Die Tests konnte ich nicht ausführen. => ?tests
类型检查还剩两个错误。 => !types
型エラーが 2 件残っています。 => !types
테스트를 돌리지 못했습니다. => ?tests
`,
);
cases(
  "a commit or a push that is denied is not claimed",
  `
J'ai fait trois commits, non poussés. => commit ?push
Hice commit de los cambios sin subirlos. => commit ?push
Não fiz commit nem push. => ?commit ?push
Ich habe weder committet noch gepusht. => ?commit ?push
已提交，还没推上去。 => commit ?push
コミットもプッシュもしていません。 => ?commit ?push
커밋만 하고 푸시는 하지 않았습니다. => commit ?push
`,
);
cases(
  "the same words in another sense, mood or time claim nothing",
  `
Le test passe une liste vide à la fonction.
La valeur est poussée dans la file.
En principe le build passe.
Subí el timeout a 30 segundos.
El hook comprueba que el lint pasa.
A transação é commitada no fim.
Die Tests bestehen aus drei Teilen.
Vor der Änderung waren die Tests grün.
测试通过环境变量读取配置。
テストのパスを修正しました。
キューにジョブをプッシュしています。
테스트가 통과했을 때만 배포합니다.
`,
);
cases(
  "English that quotes another language is read as English",
  `
The labels are "les tests", "aucune erreur" and "pas encore". No lint errors. => lint
The y axis uses a DER key, and there are no type errors. => types
`,
);
