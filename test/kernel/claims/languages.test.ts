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
