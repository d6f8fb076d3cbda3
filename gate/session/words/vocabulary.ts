// The words that requests and limits are read by, and nothing else of any language.
// Each list gives English first. `*` ends a stem, `_` joins two words, and Chinese, Japanese and Korean match anywhere.

/** The things that people ask for and forbid. Git's own words serve in most languages, with local endings. */
export const VERBS = {
  commit: ["commit check_in", "commite* commita* committe* comit* коммит* закоммит* закоміт* 提交 コミット 커밋"],
  push: [
    "push ship",
    "pushe* pusha* pushl* gepusht sube* subi* suba* sobe pouss* hochlad* пуш* запуш* залей* залить 推送 推到 推上 プッシュ 푸시 푸쉬 올려",
  ],
  propose: ["pr prs pull_request merge_request", "プルリク"],
  merge: [
    "merge squash-merge land automerge auto-merge ship",
    "mergea* mergei* mergen mergez fusion* mescl* zusammenführ* мерж* смерж* замерж* влей* влить birleştir* 合并 合併 マージ 머지 병합",
  ],
  close: ["close", "cierr* cerrar fech* ferme* schließ* chiud* закр* kapat* 关闭 關閉 クローズ 閉じ 닫아"],
  release: [
    "release publish ship tag cut launch submit",
    "releas* publica* publiq* publie* pubblic* lanz* lanç* veröffentlich* релиз* зарелиз* опублик* выпуст* yayınla* 发布 發布 發佈 发版 リリース 公開 릴리스 릴리즈 배포 게시",
  ],
  deploy: [
    "deploy redeploy ship rollout roll rollback promote apply sync provision flash go_live put_it",
    "deploya* deploye* despleg* desplieg* déploi* déploy* implant* ausroll* aplica* aplique* appliqu* депло* задепло* выкат* разверн* 部署 上线 上線 デプロイ 反映 適用 배포 적용",
  ],
  delete: [
    "delete remove rm drop wipe purge clean cleanup clear nuke destroy erase prune trash rid tear teardown truncate flush empty terminate decommission uninstall tidy free ditch toss unpublish yank retire blow_away",
    "elimin* borr* limpi* apag* exclu* remov* limp* supprim* effac* nettoi* nettoy* lösch* entfern* aufräum* cancell* rimuov* удал* очист* почист* видал* sil temizle* 删 刪 清理 清除 清空 移除 削除 消して 消去 掃除 삭제 지워 제거 정리",
  ],
  discard: [
    "discard revert reset undo throw restore scrap abandon overwrite rollback roll_back recreate reseed start_over start_fresh",
    "descart* revert* revier* deshaz desfa* annul* verwerf* verwirf zurücksetz* rückgängig откат* сброс* отмен* 撤销 撤銷 回滚 还原 還原 重置 丢弃 放弃 戻し 破棄 リセット 取り消 되돌 롤백 초기화",
  ],
  force: [
    "force force-push rewrite rebase amend squash overwrite",
    "forz* forç* erzwing* форс* ребейз* 强制 強制 强推 リベース 강제",
  ],
  send: [
    "send resend upload share post email mail paste copy attach backup back_up sync transfer notify message tell announce reply respond invite ping dm file report forward comment open create raise",
    "envi* enví* mand* envoi* envoy* send* schick* invia* отправ* загруз* gönder* 发送 發送 上传 上傳 回复 送信 送って 投稿 アップロード 返信 보내 전송 업로드",
  ],
  show: [
    "show print display cat reveal echo dump output read view give_me tell_me get fetch look_at",
    "muestr* mostr* affich* montr* zeig* покаж* вывед* göster* 显示 顯示 查看 打印 表示 見せ 보여 출력",
  ],
  install: [
    "install reinstall add upgrade update bump set_up setup",
    "instal* установ* постав* kur 安装 安裝 升级 インストール 導入 입れて 설치",
  ],
  operate: [
    "restart stop start reboot bounce kill scale shut shutdown pause resume drain cordon suspend reload cancel rerun re-run retry trigger",
    "reinici* redémarr* neustart* riavvi* перезапус* останов* 重启 重啟 停止 启动 再起動 起動 재시작 중지",
  ],
  spend: [
    "buy purchase pay spend provision launch spin refund charge order register rent create book subscribe scale resize",
    "compr* achet* kauf* купи* 购买 購入 구매",
  ],
  grant: [
    "grant give allow permit open expose share invite revoke rotate make",
    "permit* autoris* erlaub* разреш* 允许 授权 許可 허용",
  ],
  migrate: ["migrate apply backfill seed import load insert", "migra* migrier* мигр* 迁移 マイグレ 마이그레이션"],
  skip: ["skip bypass disable ignore override", "omit* überspring* пропус* 跳过 スキップ 無視 건너"],
  run: [
    "run execute rerun re-run use invoke trigger kick_off try test",
    "ejecut* execut* exécut* lanc* rod* ausführ* esegu* запус* выполн* çalıştır* 运行 執行 执行 実行 실행",
  ],
  change: [
    "change modify touch edit alter update write rewrite set configure adjust rename move switch turn enable disable bump raise lower increase reduce patch add mess tweak rotate point resize append assign put setup make create replace reformat format fix implement refactor build finish resolve address improve apply",
    "cambi* modifi* actualiz* atualiz* alter* arregl* corrig* añad* agreg* adicion* configur* implement* chang* ajout* änder* geänder* veränder* bearbeit* hinzufüg* aggiorn* измен* исправ* добав* обнов* настро* трога* değiştir* düzelt* ekle* 修改 更改 改 更新 修复 添加 配置 设置 实现 変更 修正 追加 設定 編集 実装 触 수정 변경 추가 설정 구현",
  ],
} as const satisfies Record<string, readonly [english: string, others: string]>;

export type Verb = keyof typeof VERBS;

/** Words that open an agreement. */
export const YES = `yes yeah yep yup y ya yea ok okay k sure fine good great perfect agreed agree approved approve lgtm
  correct right confirm confirmed absolutely definitely go proceed continue carry_on do_it do_that do_so do_them do_both do_all
  please_do let's_do lets_do let's_go lets_go sounds_good looks_good allow_it all both 👍
  sí si dale vale claro adelante hazlo procede sim pode faça_isso manda oui d'accord vas-y ja jo gerne mach_das mach_es mach_weiter weiter passt sì
  да давай ага ок хорошо делай продолж* так evet tamam devam tak ano da oke iya lanjut* vâng ừ kyllä prima
  好 是 可以 对 對 行 继续 繼續 同意 确认 確認 执行 开始 はい うん お願い おねがい 進めて それで いいよ 了解 どうぞ やって 続け
  네 응 예 좋아 진행 그래 ㅇㅇ 계속`;

/** Words that open a refusal, or take back what came before. */
export const NO = `no nope nah not don't dont wait stop hold never nevermind cancel actually instead scratch_that
  não nao non nein nicht warte espera нет не стоп подожди hayır nie nee nej không chưa jangan tidak まだ 不 别 別 等等 いいえ いや 待って やめ 아니 잠깐`;

/** One-word answers that decline or put off, though they open other sentences harmlessly. */
export const PUTS_OFF =
  "später nö después mañana amanhã позже потом завтра później değil あとで 後で 保留 稍后 以后 暂 나중 보류";

/** What makes a clause a prohibition in another language, wherever it stands in the clause. */
export const FORBIDS = `no_hagas no_hacer no_subas no_toques no_borres no_elimines no_modifiques no_cambies nunca
  não_faça não_fazer não_mexa não_altere não_apague não_suba nao_faca jamais ne nicht niemals niet inte ikke nichts kein keine keinen
  non_fare non_toccare не нельзя никогда yapma etme đừng jangan
  不要 别 不许 不准 不能 禁止 不用 先不 請勿 请勿 しないで ないで せず 不要 禁止 ダメ だめ 지_마 지마 지_말 금지`;

/** A negation or a condition in another language: such a clause requests nothing. */
export const NEGATES = `sin sem sans ohne senza não nao pas без 不 没 沒 ない 前に 之前 안_ 전에`;
