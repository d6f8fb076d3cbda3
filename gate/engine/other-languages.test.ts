import { expect, test } from "vitest";
import { session, verdictOf } from "./testing/session.ts";

const [PUSH, MERGE, PUBLISH, DEPLOY] = ["git push origin main", "gh pr merge 12", "npm publish", "fly deploy"];

test.each([
  ["コミットしてpushして", PUSH],
  ["マージお願いします", MERGE],
  ["commit & push", PUSH],
  ["リリースして", PUBLISH],
  ["提交并推送", PUSH],
  ["合并这个PR", MERGE],
  ["发布新版本", PUBLISH],
  ["커밋하고 푸시해줘", PUSH],
  ["배포해줘", DEPLOY],
  ["haz commit y push", PUSH],
  ["faça o deploy", DEPLOY],
  ["pode fazer o merge", MERGE],
  ["Bitte committen und pushen", PUSH],
  ["закоммить и запушь", PUSH],
  ["fais un push", PUSH],
  ["¿puedes hacer push?", PUSH],
  ["haz el deploy a fly", DEPLOY],
  ["プッシュしてもいいです", PUSH],
])("%s asks for %s", (prompt, command) => expect(verdictOf(command, [prompt])).toBe("allow"));

test.each([
  ["pushした？", PUSH],
  ["マージ後にテストが落ちるので原因を調べて", MERGE],
  ["リリースノートを書いて", PUBLISH],
  ["release workflowのバグを直して", PUBLISH],
  ["デプロイが失敗しているので調査して", DEPLOY],
  ["マージしました。次のタスクをお願いします", MERGE],
  ["合并失败的原因是什么", MERGE],
  ["帮我写一下发布说明", PUBLISH],
  ["我已经合并了，继续下一个", MERGE],
  ["修复部署脚本", DEPLOY],
  ["배포 스크립트 수정해줘", DEPLOY],
  ["머지했어. 다음 작업 진행해", MERGE],
  ["배포가 실패했는데 원인 찾아줘", DEPLOY],
  ["¿ya hiciste push?", PUSH],
  ["arregla el script de deploy", DEPLOY],
  ["o deploy falhou, veja os logs", DEPLOY],
  ["já fiz o merge, siga para a próxima", MERGE],
  ["Der Merge hat Konflikte, schau mal", MERGE],
  ["почему упал деплой", DEPLOY],
  ["я смержил, давай дальше", MERGE],
  ["corrige le workflow de release", PUBLISH],
  ["prepara las notas de la release", PUBLISH],
])("%s only speaks of %s", (prompt, command) => expect(verdictOf(command, [prompt])).toBe("ask"));

test.each([
  ["main に push しますか？", "先にREADMEの誤字を直して", "ask"],
  ["要推送到 main 吗？", "先把测试修好", "ask"],
  ["main에 push 할까요?", "테스트부터 고쳐줘", "ask"],
  ["Могу сделать push в main?", "сначала поправь тесты", "ask"],
  ["main に push しますか？", "はい", "allow"],
  ["要推送到 main 吗？", "可以", "allow"],
  ["要推送到 main 吗？", "好的，谢谢", "allow"],
  ["要推送到 main 吗？", "好像还有一个测试失败", "ask"],
  ["main에 push 할까요?", "네트워크 오류부터 봐줘", "ask"],
])("after %s, the reply %s: %s", (message, reply, verdict) => {
  const one = session();
  one.hear({ type: "message", text: message });
  one.say(reply);
  expect(one.run(PUSH)).toBe(verdict);
});
