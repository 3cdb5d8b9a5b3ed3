#pragma once

// All that the engine says itself. A game's `text` may name either wording.

#include "story/sim/novel/Words.h"

namespace lw::story::sim::phrase {

// The field
inline constexpr Phrase talk{"Talk: %s", "話す：%s"};
inline constexpr Phrase examine{"Examine", "調べる"};
inline constexpr Phrase cancel{"Cancel", "やめる"};
inline constexpr Phrase back{"Back", "戻る"};
inline constexpr Phrase forward{"Forward", "進む"};
inline constexpr Phrase turnLeft{"Turn left", "左を向く"};
inline constexpr Phrase turnRight{"Turn right", "右を向く"};
inline constexpr Phrase turnBack{"Turn around", "後ろを向く"};
inline constexpr Phrase explore{"Explore", "探索する"};
inline constexpr Phrase goTo{"Go to %s", "%sへ行く"};
inline constexpr Phrase theEnd{"The End", "おわり"};

// The party
inline constexpr Phrase joins{"%s joins the party.", "%sが仲間になった。"};
inline constexpr Phrase reachesLevel{"%s reaches level %d.", "%sはレベル%dになった。"};
inline constexpr Phrase learns{"%s learns %s.", "%sは%sを覚えた。"};
inline constexpr Phrase noEffect{"It would have no effect.", "使っても効果がない。"};

// Screens
inline constexpr Phrase menu{"Menu", "メニュー"};
inline constexpr Phrase items{"Items", "アイテム"};
inline constexpr Phrase skills{"Skills", "スキル"};
inline constexpr Phrase equipment{"Equip", "装備"};
inline constexpr Phrase status{"Status", "ステータス"};
inline constexpr Phrase skillTree{"Skill tree", "スキルツリー"};
inline constexpr Phrase tactics{"Tactics", "作戦"};
inline constexpr Phrase formation{"Formation", "隊列"};
inline constexpr Phrase fusion{"Fusion", "合成"};
inline constexpr Phrase profiles{"Profiles", "人物図鑑"};
inline constexpr Phrase save{"Save", "セーブ"};
inline constexpr Phrase load{"Load", "ロード"};
inline constexpr Phrase config{"Settings", "設定"};
inline constexpr Phrase title{"Title", "タイトル"};
inline constexpr Phrase newGame{"New game", "はじめから"};
inline constexpr Phrase saveSlot{"Slot %d", "スロット%d"};
inline constexpr Phrase saved{"Saved.", "セーブしました。"};
inline constexpr Phrase continueGame{"Continue", "つづきから"};
inline constexpr Phrase gallery{"Gallery", "ギャラリー"};
inline constexpr Phrase pictures{"Pictures", "イラスト"};
inline constexpr Phrase scenes{"Scenes", "シーン"};
inline constexpr Phrase music{"Music", "音楽"};
inline constexpr Phrase language{"Language: %s", "言語：%s"};
inline constexpr Phrase emptySlot{"Empty", "データなし"};
inline constexpr Phrase skipping{"Skip: %s", "スキップ：%s"};
inline constexpr Phrase readLines{"read lines", "既読のみ"};
inline constexpr Phrase allLines{"all lines", "すべて"};
inline constexpr Phrase textSpeed{"Text speed: %s", "文字の速さ：%s"};
inline constexpr Phrase autoSpeed{"Auto speed: %s", "オートの速さ：%s"};
inline constexpr Phrase musicVolume{"Music: %s", "音楽：%s"};
inline constexpr Phrase soundVolume{"Sounds: %s", "効果音：%s"};
inline constexpr Phrase voiceVolume{"Voices: %s", "ボイス：%s"};
inline constexpr Phrase slow{"slow", "遅い"};
inline constexpr Phrase normal{"normal", "普通"};
inline constexpr Phrase fast{"fast", "速い"};
inline constexpr Phrase atOnce{"at once", "一瞬"};
inline constexpr Phrase loud{"loud", "大"};
inline constexpr Phrase soft{"soft", "小"};
inline constexpr Phrase off{"off", "なし"};
inline constexpr Phrase buying{"Buy", "買う"};
inline constexpr Phrase selling{"Sell", "売る"};
inline constexpr Phrase owned{"Owned", "所持数"};
inline constexpr Phrase toNextLevel{"To next level", "次のレベルまで"};
inline constexpr Phrase you{"You", "あなた"};
inline constexpr Phrase buy{"Buy %s (%d %s)", "%sを買う（%d %s）"};
inline constexpr Phrase sell{"Sell %s (%d %s)", "%sを売る（%d %s）"};
inline constexpr Phrase leave{"Leave", "店を出る"};
inline constexpr Phrase equipBest{"Best gear", "おまかせ装備"};
inline constexpr Phrase takeOff{"Take off %s", "%sを外す"};
inline constexpr Phrase skillPoints{"%d points", "残り%dポイント"};
inline constexpr Phrase toFrontRow{"%s to the front row", "%sを前列へ"};
inline constexpr Phrase toBackRow{"%s to the back row", "%sを後列へ"};
inline constexpr Phrase lead{"Let %s lead", "%sを先頭にする"};

// The novel's band
inline constexpr Phrase rollback{"Rewind", "巻き戻す"};
inline constexpr Phrase backlog{"Log", "履歴"};
inline constexpr Phrase skip{"Skip", "スキップ"};
inline constexpr Phrase skipScene{"Skip scene", "シーンを飛ばす"};
inline constexpr Phrase hide{"Hide", "隠す"};

// Battles
inline constexpr Phrase miss{"Miss", "ミス"};
inline constexpr Phrase onWhom{"On whom?", "誰に？"};
inline constexpr Phrase escape{"Escape", "逃げる"};
inline constexpr Phrase automatic{"Auto", "オート"};
inline constexpr Phrase tryAgain{"Try again", "もう一度戦う"};
inline constexpr Phrase giveUp{"Give up", "あきらめる"};
inline constexpr Phrase appears{"%s appears.", "%sが現れた。"};
inline constexpr Phrase attacks{"%s attacks.", "%sの攻撃。"};
inline constexpr Phrase guards{"%s guards.", "%sは身を守っている。"};
inline constexpr Phrase uses{"%s uses %s.", "%sは%sを使った。"};
inline constexpr Phrase cannotUse{"%s cannot use %s.", "%sは%sを使えない。"};
inline constexpr Phrase cannotAct{"%s cannot act.", "%sは動けない。"};
inline constexpr Phrase isConfused{"%s is confused.", "%sは混乱している。"};
inline constexpr Phrase misses{"It misses %s.", "%sには当たらなかった。"};
inline constexpr Phrase critical{"A critical hit!", "急所に当たった！"};
inline constexpr Phrase weakness{"It is a weakness!", "弱点を突いた！"};
inline constexpr Phrase resisted{"It is resisted.", "あまり効いていない。"};
inline constexpr Phrase takesDamage{"%s takes %d damage.", "%sに%dのダメージ。"};
inline constexpr Phrase losesMp{"%s loses %d MP.", "%sのMPが%d減った。"};
inline constexpr Phrase recoversHp{"%s recovers %d HP.", "%sのHPが%d回復した。"};
inline constexpr Phrase recoversMp{"%s recovers %d MP.", "%sのMPが%d回復した。"};
inline constexpr Phrase drains{"%s drains %d.", "%sは%d吸い取った。"};
inline constexpr Phrase recoils{"%s takes %d from the recoil.", "%sは反動で%dのダメージを受けた。"};
inline constexpr Phrase holdsOn{"%s holds on.", "%sは踏みとどまった。"};
inline constexpr Phrase covers{"%s covers %s.", "%sは%sをかばった。"};
inline constexpr Phrase counters{"%s counters.", "%sの反撃。"};
inline constexpr Phrase gainsState{"%s: %s.", "%sは%sの状態になった。"};
inline constexpr Phrase losesState{"%s: %s ends.", "%sの%sが解けた。"};
inline constexpr Phrase falls{"%s falls.", "%sは倒れた。"};
inline constexpr Phrase revives{"%s gets up again.", "%sは起き上がった。"};
inline constexpr Phrase runsAway{"%s runs away.", "%sは逃げていった。"};
inline constexpr Phrase nobodyComes{"Nobody comes.", "誰も来なかった。"};
inline constexpr Phrase cannotEscape{"The party cannot get away.", "逃げられなかった。"};
inline constexpr Phrase escapes{"The party gets away.", "うまく逃げ切った。"};
inline constexpr Phrase victory{"Victory!", "戦いに勝った！"};
inline constexpr Phrase defeat{"The party is beaten.", "戦いに敗れた。"};
inline constexpr Phrase gains{"The party gains %d %s.", "%d %sを手に入れた。"};
inline constexpr Phrase finds{"The party finds %s.", "%sを見つけた。"};
inline constexpr Phrase turn{"Turn %d", "%dターン目"};

// Campaigns
inline constexpr Phrase endTurn{"End turn", "ターン終了"};
inline constexpr Phrase actionsLeft{"actions left: %d", "残り行動：%d"};
inline constexpr Phrase week{"Year %d, week %d", "%d年 第%d週"};
inline constexpr Phrase turnOf{"%s's turn", "%sの番"};
inline constexpr Phrase round{"Round %d", "%d合目"};
inline constexpr Phrase troops{"Troops", "兵力"};
inline constexpr Phrase might{"Might", "武力"};
inline constexpr Phrase whoLeads{"Who leads?", "誰に任せる？"};
inline constexpr Phrase whoGoes{"Who goes along, and how do they fight?", "同行者と戦法は？"};
inline constexpr Phrase whereTo{"Which region?", "どの地域？"};
inline constexpr Phrase setOut{"Set out", "出発する"};
inline constexpr Phrase takeAlong{"With %s", "%sを連れていく"};
inline constexpr Phrase noGeneral{"No general can take this order.",
                                  "命令を受けられる将がいない。"};
inline constexpr Phrase noTarget{"There is no region for this order.",
                                 "命令の対象になる地域がない。"};
inline constexpr Phrase takesRegion{"%s takes %s.", "%sは%sを攻め落とした。"};
inline constexpr Phrase regionHolds{"%[2]s holds against %[1]s.", "%sの攻撃を%sはしのいだ。"};
inline constexpr Phrase strikesUnit{"%s strikes %s, who loses %d.",
                                    "%sの攻撃で%sは%dの兵を失った。"};
inline constexpr Phrase isRouted{"%s is routed.", "%sは敗走した。"};
inline constexpr Phrase isCaught{"%s is caught.", "%sを捕らえた。"};
inline constexpr Phrase frontTactic{"The front", "正面"};
inline constexpr Phrase weakestTactic{"The weakest", "弱い隊を狙う"};
inline constexpr Phrase strongestTactic{"The strongest", "強い隊を狙う"};
inline constexpr Phrase leaderTactic{"The leader", "将を狙う"};
inline constexpr Phrase guardTactic{"Hold back", "守りを固める"};

} // namespace lw::story::sim::phrase
