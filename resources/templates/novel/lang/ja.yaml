# Each line as it is written in the game, and then in Japanese.
text:
  The Nine-Forty: 九時四十分の汽車
  Half an hour on a platform: ホームで過ごす三十分
  Two tickets: 二枚の切符
  You: あなた
  Noor: ヌール
  Mr Abel: アベルさん
  Person: ひと
  Attack: 攻撃
  Guard: 防御
  Leaving tonight: 今夜、旅立つ
  Has a place at the observatory on the coast, and has packed mostly books.: 海辺の天文台で働くことになった。荷物はほとんど本。
  Bad at: 苦手なもの
  Goodbyes: お別れ
  Has been about to say so since April.: 四月からずっと、言いかけたまま。
  Stationmaster: 駅長
  Has waved off eleven thousand trains and never been on one.: 一万一千本の汽車を見送ったが、乗ったことは一度もない。
  Proud of: 自慢
  The clock: 駅の時計
  Taught her to tell the time.: 時計の読み方を教えた。
  The platform: ホーム
  The platform, after dark: 夜のホーム
  Wait with Noor: ヌールと汽車を待つ

  Ten past nine, on the longest day of the year. You have carried her suitcase all the way from the village.: 一年でいちばん日の長い日の、九時十分。村からずっと、彼女のかばんを運んできた。
  You can put it down now. It won't leave without me.: もう下ろしていいよ。かばんだけ先に行ったりしないから。
  What's in it, the telescope?: 望遠鏡でも入ってるの？
  Only the manuals. And one sock, for emergencies.: 説明書だけ。あと、いざというときの靴下が片方。
  I don't want to put it down.: 下ろしたくないんだ。
  Oh.: えっ。
  Well. Hold on to it a bit longer, then.: ……じゃあ、もう少しだけ持ってて。

  The railway does not discuss its passengers.: 当鉄道は、お客様のことを口外いたしません。
  It certainly would not mention that a young lady bought two tickets this morning.: 今朝、あるお嬢さんが切符を二枚お求めになったなどとは、決して申しません。
  Or that she has been holding one of them in her pocket ever since.: その一枚を、ポケットの中でずっと握りしめているなどとも。

  You talk about nothing much until the stars are out. Then the rails begin to hum.: とりとめのない話をするうちに、星が出た。やがて、レールが低く鳴りはじめる。
  The nine-forty, for the coast! One minute only!: 九時四十分発、海岸行き！　一分の停車です！
  You still haven't put it down.: まだ、下ろしてないんだね。
  Go on. Say something funny. Quickly.: ねえ、何かおもしろいこと言って。早く。
  The door is open.: 扉が開いている。
  What's in your pocket, Noor?: ヌール、ポケットに何が入ってるの？
  I'll write every week.: 毎週、手紙を書くよ。

  Mr Abel!: アベルさんったら！
  The railway regrets nothing.: 当鉄道からのお詫びは、ございません。
  It's a return. In case you hate the sea. You won't hate the sea.: 往復切符だよ。海が嫌いだったときのために。きっと好きになるけど。
  The nine-forty leaves at nine forty-two, for the first time in thirty years. You have no luggage at all.: 九時四十分の汽車は、三十年で初めて、九時四十二分に出た。あなたの荷物はひとつもない。
  She names the stars for you, all the way to the coast.: 海に着くまでずっと、彼女は星の名前を教えてくれた。

  You'll write twice and then send a drawing of a cow.: どうせ二回書いたら、あとは牛の絵になるんでしょ。
  You can see it cross the viaduct from the end of the platform. I generally do.: ホームの端から、陸橋を渡るところが見えますよ。私はいつも、そこで見ます。
  Three lit carriages, very small. In the last one, somebody is waving a scarf.: 明かりのともった、小さな三両の客車。いちばん後ろで、誰かがマフラーを振っている。
  You write that night. It takes four pages, and there is only one cow.: その夜、手紙を書いた。便箋は四枚。牛は一頭だけにしておいた。
