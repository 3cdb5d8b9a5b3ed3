# Each line as it is written in the game, and then in Japanese.
text:
  # game.yaml
  Spring Is Late: 春が来ない
  A special delivery: 冬あての速達
  Letters for Winter: 冬への手紙
  The first of March: 三月一日
  Snow on blossom: 花に雪
  Wish you were here: こちらは快晴
  Tea with Winter: 冬とお茶を
  Charge: 突撃
  Ours! No take-backs!: とった！　返してって言ってもダメだからね！
  Everyone's gone in to change their socks. We'd best call for more.: みんな靴下をはきかえに帰っちまった。また呼んでこよう。
  They're wobbling. Once more!: ぐらついてる。もう一回！
  Knock on doors: 仲間を呼ぶ
  More are allowed out to play. That makes {general.troops}.: 遊びに出てきた子が加わって、{general.troops}人になった。
  Roll snowballs: 雪玉を作る
  The heap grows. Everyone throws harder.: 雪玉の山が高くなった。みんなの攻撃が強くなる。
  Second Post: 午後の配達
  Cocoa All Round: みんなにココア
  Down the Neck: えり首ねらい
  Descant: 高音パート
  Taking Names: 先生に言うぞ

  # data/cast.yaml
  Pip: ピップ
  Sign here!: サインをどうぞ！
  Moss: モス
  Tuppence: タペンス
  No mercy!: 手加減なし！
  Mrs Franking: フランキング局長
  Mr Crumb: クラムさん
  Miss Thimble: シンブルさん
  Aubrey: オーブリー
  Enid: イーニッド
  Winter: 冬
  Spring: 春
  Junior Postie: 見習い配達員
  Little Hasp: リトル・ハスプ
  Has never failed to deliver anything, including, once, a wasp.: 配達に失敗したことは一度もない。スズメバチを届けたことさえある。
  Likes: 好きなもの
  Clear handwriting: 読みやすい字
  Hopes to be that frightening one day.: いつかあのくらい怖くなりたい。
  Postmistress: 郵便局長
  Knows every regulation, and exactly how far each will bend.: 規則はすべて知っている。どこまで曲げられるかも。
  String: ひも
  Gardener: 庭師
  Reads to his seedlings at night, leaving out the parts with salad.: 毎晩、苗に本を読んでやる。サラダの出てくる場面は飛ばす。
  Mud: 泥
  Carries her spare mittens.: 替えの手袋を持ってやっている。
  General, aged nine: 九歳の将軍
  Her birthday is the second of March. She has been nearly ten for a very long time.: 誕生日は三月二日。もうずいぶん長いこと「もうすぐ十歳」のままだ。
  Winning: 勝つこと
  Promising. Could make sergeant.: 見どころあり。軍曹くらいにはなれる。
  The addressee: 受取人
  The Seasons: 季節
  Makes every snowflake different, in case anybody looks.: 誰かが見てくれたときのために、雪の結晶をひとつずつ違う形にしている。
  Knows her only by her handwriting.: 筆跡しか知らない。
  The sender: 差出人
  Always in a hurry, and always late.: いつも急いでいて、いつも遅れる。

  # data/caves.yaml
  The Ice Caves: 氷の洞窟
  Level {var.floor}: 第{var.floor}層
  Steps up: 上り階段
  Climb: 上る
  Way out: 出口
  Frozen hamper: 凍ったかご
  Found Cocoa and a Peppermint.: ココアとハッカあめを見つけた。
  Penguin: ペンギン
  If you see Madam, would you mention that we were expecting her down south in April? It's getting awfully mild.: 奥様にお会いになったら、南では四月からお待ちしていますとお伝えを。暖かくてかないません。
  The penguin tips you a Hot Bun.: ペンギンがお駄賃にほかほかパンをくれた。
  Look at that. She's done a fern on every wall, and no two alike. All the way up here, where nobody comes.: 見なよ。どの壁にも霜のシダが描いてある。同じのはひとつもない。誰も来ないこんな所に。
  Somebody's got too much time on her hands.: よっぽどひまなのね。
  Yes. I think she has.: うん。きっと、そうなんだよ。

  # data/classes.yaml
  Postie: 配達員
  General: 将軍
  Neighbour: 町の人

  # data/dead_letters.yaml
  The Dead Letter Office: 迷子郵便保管所
  Ladder: はしご
  Mailbag: 郵便袋
  '"To the man with the dog. You know why." There is no address.': 「犬を連れた男へ。理由はおわかりでしょう」。住所はない。
  '"Dear Moon, are you following me? Love, Aubrey (4)."': 「おつきさまへ。ぼくのあとを　つけていますか。オーブリー（4さい）」
  Eleven letters of complaint about letters going missing.: 郵便物が届かないという苦情の手紙が、十一通。
  Lost property: 忘れ物箱
  A thick jumper, posted to someone who has since grown. Put it on from the menu.: 厚手のセーターだ。あて先の子は、もう大きくなってしまった。メニューから装備しよう。
  Clerk's desk: 事務机
  You reach for the rubber stamp. The in-tray growls.: ゴム印に手をのばすと、未決箱がうなり声をあげた。
  The APPROVED stamp! It's never been used.: 「承認」のゴム印だ！　一度も使われてない。
  Taped door: 封をされた扉
  You stamp the door. It has waited a long time to hear that, and swings open.: 扉に「承認」を押した。ずっとその一言を待っていた扉は、すっと開いた。
  'A notice: "This door may not be opened until approved."': はり紙がある。「承認されるまで開けるべからず」
  Brazier: 火ばち
  Moss has the kettle on before you can ask. Everyone feels better.: 頼む前に、モスがもうお湯をわかしている。みんな元気になった。
  Something has wound itself around a small green envelope, several thousand times.: 小さな緑の封筒に、何かが数千回ほど巻きついている。
  To release an item, submit Form 12. To obtain Form 12, submit Form 12.: 郵便物の引き渡しには、第12号書類が必要です。第12号書類の請求には、第12号書類が必要です。
  Cut through it.: 断ち切る
  Come back later.: 出直す
  The envelope is warm, and smells of rain. It says, "Winter, The Top of the Mountain.": 封筒は温かく、雨のにおいがする。あて名は「山のてっぺん　冬さま」。
  Something's written across it. Looks like frost.: 上から何か書いてあるな。霜みたいだ。
  Mrs Franking had better see this.: 局長に見せたほうがよさそう。

  # data/endings.yaml
  I'm sorry. There are four hundred seedlings, and a girl who needs to be ten.: ごめんなさい。苗が四百本と、十歳にならなきゃいけない子が待っているんです。
  Yes. Of course there are. Where do I sign?: ええ。そうでしょうね。どこにサインすればいいの？
  Come earlier next year. I shall try making it warm.: 来年はもっと早くいらっしゃい。温かいのをいれてみるから。
  Everybody cheers, except Pip, who is looking at the receipt. The signature is the loveliest fern, and it is melting.: みんなが歓声をあげる。ピップだけが受領証を見つめている。サインは美しい霜のシダで、もう溶けはじめていた。
  That night she starts a letter. It begins, "Dear Winter, it is only eight months now.": その夜、ピップは手紙を書きはじめた。「冬さま。あと八か月ですね」
  Actually, there are four today.: じつは、今日は四通あるんです。
  Four? Are they complaints?: 四通？　苦情かしら。
  She reads about the bakery window, and about Edith. Mrs Franking's says, "I like the quiet. I can hear the letters drop.": パン屋の窓のこと。イーディスのこと。局長の手紙にはこうあった。「あなたの静けさが好きです。手紙の落ちる音が聞こえますから」
  Something drips on the tablecloth.: テーブルクロスに、ぽたりと何かが落ちた。
  It is only the thaw. Give me that pen. One cannot be missed, I suppose, unless one goes away.: ただの雪どけよ。ペンを貸して。いなくならないと、恋しがってはもらえないものね。
  In June a postcard comes, cold to the touch. "Penguins well. Bear sunburnt. Back in November. Do write.": 六月、ひんやりした絵はがきが届いた。「ペンギンは元気。クマは日焼け。十一月にもどります。お便りください」
  They do. Pip has to ask for a bigger bag.: みんな、書いた。ピップはもっと大きなかばんを申請することになった。
  It takes the last of the frost and the first of the sun. You and she make them together, every year.: 最後の霜と、最初の日ざしで咲くんです。毎年、おふたりがいっしょに作っているんですよ。
  I made this? But I have always gone by then.: 私が、これを？　そのころにはいつも、もういないのに。
  It says you can go. It doesn't say you must. Have you ever turned one over?: 「行っていいよ」で、「行きなさい」じゃないでしょう。便箋の裏を見たことは？
  She opens the letter and turns it over. "P.S. Or wait for me?" She takes down another, and another. It is on all nine hundred.: 冬は封を切り、裏を返した。「追伸　それとも、待っててくれる？」暖炉の上の一通にも、次の一通にも。九百通、すべてに。
  Sorry, sorry, there were lambs. Oh! You waited! You're so TALL!: ごめんごめん、子羊が生まれちゃって。……あっ！　待っててくれた！　背、高いんだね！
  You are sixty-six days late. Sit down. There is a cup for you.: 六十六日の遅刻よ。お座りなさい。あなたのカップがあるわ。
  Tuppence turns ten. The seedlings go out. And every year since, for one afternoon, it snows on the cherry blossom.: タペンスは十歳になり、苗は外へ出た。そしてそれから毎年、一日だけ、午後の桜に雪が降る。
  Nobody in Little Hasp complains. They know that it is only two sisters, catching up.: リトル・ハスプでは誰も文句を言わない。姉妹が積もる話をしているだけだと、知っているから。
  By morning every gutter in Little Hasp is singing. It is the first of March, and tomorrow somebody will be ten.: 朝には、町じゅうの雨どいが歌っていた。今日は三月一日。明日、誰かが十歳になる。

  # data/enemies.yaml
  Final Demand: 督促状
  Unclaimed Parcel: 持ち主不明の小包
  Red Tape: お役所テープ
  Head of Department: 保管課長
  Slush: べちゃ雪
  Brrr Bat: ぶるぶるコウモリ
  Disagreeable Snowman: 気むずかしい雪だるま
  The Doorman: 門番
  Madam Is Not at Home: 奥様はお留守です
  He's going to shout! Everybody guard!: どなる気だ！　みんな、防御！
  Madam may, on reflection, be very slightly at home.: 奥様は、考えてみますと、ほんの少しご在宅かもしれません。

  # data/items.yaml
  Hot Bun: ほかほかパン
  Restores 35 HP. Doubles as a hand warmer.: HPを35回復。カイロにもなる。
  Cocoa: ココア
  Restores 12 MP.: MPを12回復。
  Peppermint: ハッカあめ
  Strong enough to wake a fallen friend.: 倒れた仲間も飛び起きる辛さ。
  Elevenses: おやつの時間
  Restores 50 HP to everyone.: 全員のHPを50回復。
  Umbrella: かさ
  Post Office issue.: 郵便局の支給品。
  January Baguette: 一月のバゲット
  No longer food.: もう食べ物ではない。
  Thick Jumper: 厚手のセーター
  Itches in a reassuring way.: ちくちくして、頼もしい。
  Hot-Water Bottle: 湯たんぽ
  Keeps off the sniffles.: 鼻かぜを防ぐ。
  Rubber Stamp: ゴム印
  It says APPROVED.: 「承認」と彫ってある。
  Spring's Letter: 春の手紙
  Warm to the touch.: さわると温かい。
  Kind Letter: やさしい手紙
  For Winter, from somebody in town.: 町の人から、冬へ。
  Snowdrop: スノードロップ
  It flowers where one season meets the next.: 季節と季節の出会うところに咲く。
  Crumb's: クラムの店
  If it's warm, I sell it.: 温かいものなら、なんでもあるよ。

  # data/music.yaml
  The Ninety-Fourth of February: 二月九十四日
  Doing the Rounds: 配達の道
  Snowball Polka: 雪合戦ポルカ
  Iced Tea: 冷めたお茶
  The First of March: 三月一日のワルツ

  # data/post_office.yaml
  The Post Office: 郵便局
  It smells of string, ink and wet wool.: ひもとインクと、ぬれた毛糸のにおいがする。
  Warm up by the fire: 暖炉で温まる
  Feeling returns to your toes, one at a time.: 足の指に、一本ずつ感覚がもどってくる。
  Down to the Dead Letter Office: 迷子郵便保管所へ下りる
  Out to the square: 広場へ出る
  In Little Hasp, nobody turns the calendar to March until the snow has gone. Today is the ninety-fourth of February.: リトル・ハスプの町では、雪が消えるまで暦を三月にめくらない。今日は、二月九十四日。
  Pip. Every year, Spring writes to say that she is on her way. We take it up the mountain, and Winter packs her bags.: ピップ。毎年、春は「もうすぐ行きます」と手紙をよこします。私たちがそれを山へ届け、冬は荷造りをする。
  And this year she didn't write?: 今年は来なかったんですか？
  She wrote. It is in the book. It went out, it came back, and somebody filed it... downstairs.: 来ました。台帳にあります。配達に出て、もどってきて、誰かがしまったのです……地下に。
  The Dead Letter Office? Things rustle down there.: 迷子郵便保管所に？　あそこ、何かガサガサいうんですけど。
  Which is why Regulation Nine requires a large friend. Try Moss, at the glasshouse.: ですから規則第九条で、大きな友人の同行が義務づけられています。温室のモスを訪ねなさい。
  '"Not known at this address." In frost. She has sent it back herself.': 「あて所に尋ねあたりません」。霜で書いてある。本人が送り返したのね。
  One letter a year, and it tells her to go. I never thought of it like that. Wait there.: 年に一通きりの手紙が「出ていって」。そんなふうに考えたことはなかった。少しお待ちなさい。
  She writes for some time, and blots it twice.: 局長はしばらくペンを走らせ、吸い取り紙を二度あてた。
  Others in the square may have something to say. Then take the lot up, by School Hill.: 広場のみなさんにも、伝えたいことがあるかもしれません。集めたら、学校の丘を通って届けなさい。
  The glasshouse, Pip. Across the square and up the lane.: 温室ですよ、ピップ。広場を抜けて、小道の先。
  Down you go. If anything asks you to fill in a form, don't.: さあ地下へ。何かに書類を書けと言われても、書かないこと。
  Over School Hill, through the caves, and knock. We do not leave things with a neighbour.: 学校の丘を越え、洞窟を抜けて、ノックする。ご近所に預けるのは禁止です。
  "Letters for Winter: {item.kind_letter} of 3.": 冬への手紙：3通のうち{item.kind_letter}通。
  'You wake by the post office fire. Somebody has tied a label to you: "Damaged in transit."': 目をさますと、郵便局の暖炉の前だった。「輸送中破損」の荷札がつけられている。

  # data/skills.yaml
  Attack: 攻撃
  Guard: 防御
  First Class: 速達
  One blow, delivered promptly.: すばやく届く一撃。
  Circular: 全戸配布
  One for every foe, wanted or not.: いやでも敵全員に届く。
  Second Wind: ひと息
  Pip gets her breath back, and some HP with it.: ピップが息を整え、HPを回復する。
  Good Dog: よしよし
  Learnt at number twelve. One foe hits more softly.: 十二番地で覚えた技。敵一体の攻撃力を下げる。
  Flask of Tea: 水筒のお茶
  Restores HP, and cures whatever tea can.: HPを回復し、お茶で治るものはみな治す。
  Bonfire: たき火
  Bad for paper, and worse for snow.: 紙によく効く。雪にはもっと効く。
  Volley: 一斉射撃
  Three snowballs, roughly aimed.: 雪玉を三つ、だいたいの方向へ。
  Pep Talk: 号令
  Everyone hits harder for a while.: しばらく全員の攻撃力が上がる。
  Paper Cut: 紙で切る
  In Triplicate: 三枚複写
  Pending Review: 審査中
  Cold Hands: 冷たい手
  Deep Breath: 深呼吸
  Good Day to You: お引き取りを
  Bold: 勇気
  Hits harder.: 攻撃力が上がっている。
  "{target} stands up straighter.": "{target}の背すじがのびた。"
  "{target} calms down.": "{target}は落ち着いた。"
  Soothed: なごみ
  Hits more softly.: 攻撃力が下がっている。
  "{target} feels like a good dog.": "{target}は、いい子の気分になった。"
  "{target} remembers itself.": "{target}はわれに返った。"
  Tied Up: ぐるぐる巻き
  Cannot act.: 行動できない。
  "{target} is tied up in red tape.": "{target}はテープでぐるぐる巻きにされた。"
  "{target} is awaiting review.": "{target}は審査を待っている。"
  "{target} wriggles free.": "{target}はぬけ出した。"
  Sniffles: 鼻かぜ
  Loses a little HP each turn.: 毎ターン、HPが少し減る。
  "{target} has caught the sniffles.": "{target}は鼻かぜをひいた。"
  "{target} can breathe again.": "{target}の鼻が通った。"
  Warmth: ぬくもり

  # data/summit.yaml
  The Top of the Mountain: 山のてっぺん
  One cottage, one light, and no footprints but yours.: 家が一軒、明かりがひとつ。足あとは、あなたたちのものだけ。
  Knock: ノックする
  Stop for tea: お茶にする
  Sledge down to town: そりで町へ下りる
  Winter's Parlour: 冬の居間
  Madam is not at home. She has just told me so herself.: 奥様はお留守です。たった今、ご本人がそうおっしゃいました。
  It has to be signed for.: ご本人のサインが必要です。
  Thank goodness. Do go in. She has laid a second cup every day for nine hundred years.: ああ、よかった。どうぞ中へ。奥様は九百年、毎日ふたつ目のカップを出しておいでなのです。
  You have dented my bear. I suppose you had better have some tea.: うちのクマをへこませたわね。……お茶くらいは、出してあげます。
  She pours. It lands in the cup with a clink.: 冬がお茶を注ぐ。カップの中で、カランと音がした。
  Lick it politely.: 礼儀正しくなめる
  It'th lovely.: おいひいでふ。
  Is it? Nobody has ever tried it.: 本当に？　飲んでくれた人は初めてよ。
  Ask why she sent the letter back.: 手紙を送り返したわけを聞く
  Straight to business. How like the Post Office.: いきなり本題なのね。郵便局らしいこと。
  I know what it says. They are all on the mantelpiece. "Dear Winter, nearly there, you can go now.": 中身なら知っています。全部、暖炉の上にあるもの。「冬へ。もうすぐ着くから、行っていいよ」
  So I go. And as I go down the far side of the mountain, I can hear you all cheering.: だから出ていくの。山の向こうを下りていくと、みんなの歓声が聞こえてくる。
  She is my own sister, and I have never seen her face. I thought that, just once, I would not be told.: 実の妹なのに、顔を見たこともない。一度くらい、言われずにいたかったのよ。
  Winter looks at your postbag.: 冬が、あなたの郵便かばんを見ている。
  Give her the town's three letters.: 町からの三通の手紙をわたす
  Show her the snowdrop.: スノードロップを見せる
  Ask her to sign for the letter.: 受け取りのサインをもらう
  Say that you'll be back.: また来ると言う
  Back? People don't, as a rule.: また来る？　ふつうは来ないものよ。
  One letter a year is rubbish. Doesn't anybody in town like her? We should ask.: 手紙が年に一通なんて、ひどい。町に冬を好きな人はいないの？　聞いてみようよ。
  There's something in my cold frame that she ought to see.: うちの冷床に、あのひとに見せたいものがあるんだがな。

  # data/town.yaml
  The Pond: 池
  The ducks have been standing on it since November. One of them is keeping something warm.: カモたちは十一月からずっと池の上に立っている。一羽が何かを温めている。
  Found a Hot-Water Bottle.: 湯たんぽを見つけた。
  School Hill: 学校の丘
  There is a war on up there, and you have nothing to deliver yet.: 丘の上は戦争中だ。それに、まだ届けるものがない。
  Both armies are building one enormous snowman. It looks like the headmaster.: 両軍がいっしょに巨大な雪だるまを作っている。校長先生に似ている。
  The only path goes over School Hill.: 学校の丘を越えるしか道はない。
  The Square: 広場
  Hot buns!: 焼きたてだよ！
  Fairly hot buns!: わりと焼きたてだよ！
  Write to Winter? Well, nobody ever ran across a square for a bun in July.: 冬に手紙？　そうだなあ、七月にパンめがけて広場を走ってくる客はいないもんな。
  She makes my windows look like the best place in the world. I'll put that.: あのひとがいると、うちの窓が世界一いい場所に見える。そう書こう。
  Knit one, purl one...: 表編み、裏編み……
  Mind my letter, dear.: 手紙をお願いね。
  Sixty years ago I slipped on her ice, just there, and was caught by a girl called Edith.: 六十年前、ちょうどそこで氷にすべってね。イーディスという娘が受け止めてくれたの。
  She's at home now, doing the crossword. I have always meant to say thank you.: 今は家でクロスワードをしてるわ。ずっとお礼を言いたかったのよ。
  I have knitted something for everyone in town. On Monday I start on the lamp post.: 町じゅうの人に編んでしまったわ。月曜からは街灯のぶんよ。
  Into the post office: 郵便局に入る
  Around the town: 町へ出る
  The town calendar: 町の暦
  'February 94th. Underneath, in crayon: "HURRY UP. Signed, Tuppence."': 二月九十四日。その下にクレヨンで「はやくして　タペンス」。
  The pillar box: ポスト
  'No letters, but somebody has posted 15p with a note: "For the postie, poor frozen thing."': 手紙はないが、15pとメモが入っている。「こごえている配達員さんへ」
  The Glasshouse: 温室
  Not yet, my dears.: まだだよ、おまえたち。
  Four hundred seedlings, Pip, all dressed up and nowhere to go. I've coal for three more nights.: 苗が四百本、すっかり支度して、行くところがない。石炭はあと三晩ぶんだ。
  Spring's letter is stuck in our cellar. I need somebody large.: 春の手紙が、うちの地下で止まってるの。大きい人が必要で。
  I've been large for years. Nice to have it come in useful.: 大きいのは昔からだ。やっと役に立つな。
  Back into the cold: 寒い外へもどる
  The cold frame: 冷床
  Snowdrops, in a box of snow. You would have to ask the gardener.: 雪の箱に、スノードロップが咲いている。庭師に聞いてからにしよう。
  Snowdrops. They need the last of the frost and the first of the sun. It takes both sisters to make one.: スノードロップだ。最後の霜と、最初の日ざしがいる。姉妹ふたりがかりで、やっと一輪咲くんだよ。
  Take one. You never know who needs telling.: 一輪持っていきな。それを聞きたい誰かがいるかもしれん。
  Found a Snowdrop.: スノードロップを手に入れた。

  # data/war.yaml
  The Lower School: 低学年
  The Prefects: 監督生
  The Choir: 聖歌隊
  The Yard: 校庭
  The Sledge Run: そりの坂
  The Orchard: 果樹園
  The Chapel: 礼拝堂
  Fort Forever: 永遠のとりで
  Back to town: 町へもどる
  Halt! No spring, no school. By order of the Prefects, that letter shall not pass!: 止まれ！　春が来なけりゃ学校もない。監督生の名において、その手紙は通さない！
  A snowball takes your cap off. A small hand pulls you down behind a wall.: 雪玉が帽子をはじき飛ばした。小さな手が、あなたを塀のかげに引っぱりこむ。
  General Tuppence, Lower School. My birthday's the second of March. I have been nine for FOURTEEN MONTHS.: 低学年軍のタペンス将軍よ。誕生日は三月二日。あたし、もう十四か月も九歳なの！
  We take the fort, you get your road. Knock on doors for more troops, and charge all together.: とりでを落とせば道は開く。仲間を呼んで、全員いっしょに突撃よ。
  There's a truce for lunch. I've never known a better-run war.: 昼ごはんで休戦だとさ。こんなに行き届いた戦争は初めてだ。
  We surrender. We've been singing carols since December, and we would like a different song.: 降参するわ。十二月からクリスマスの歌ばかりなの。そろそろ別のを歌いたい。
  Thirty choristers join Moss.: 聖歌隊の三十人がモスの隊に加わった。
  It isn't school, really. In September I go to the big one, in the city. I just wanted it to stay now.: 学校がいやなんじゃないんだ。九月から、都会の大きい学校へ行く。ずっと今のままならいいと思って。
  The post goes to the city too.: 郵便は都会にも届くよ。
  I'll send you a declaration of war every week.: 毎週、宣戦布告を送ってあげる。
  Would you? Promise?: ほんとに？　約束だよ？
  The moon will follow you there.: お月さまは、そこへもついてくるよ。
  I KNEW it. Here, take my rations. And never speak of this.: やっぱり！　ほら、ぼくの食料をあげる。この話は二度としないで。
  Found Elevenses.: おやつの時間を手に入れた。
  Right. I'm coming up the mountain. I want to see her sign for it.: よし。あたしも山へ行く。受け取りのサインを見届けるんだから。
