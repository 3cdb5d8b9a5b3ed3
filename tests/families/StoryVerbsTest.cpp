#include "support/Story.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr std::string_view content = R"(
items:
  sword: {name: Sword, slot: weapon, kind: sword, price: 21, stats: {atk: 3}}
  axe: {name: Axe, slot: weapon, kind: sword, stats: {atk: 5}}
  ward: {name: Ward, slot: armor, kind: mail, state_resist: {poison: 0}}
  ruby: {name: Ruby, slot: stone, kind: gem, stats: {atk: 1}}
  jade: {name: Jade, slot: stone, kind: gem, stats: {def: 1}}
  flute: {name: Flute, event: count, consume: false, command: true}
skills: {spark: {name: Spark, mp: 5, effects: [{damage: 99}]}}
states: {poison: {name: Poison, bad: true, turns: 3}, haste: {name: Haste}}
shops: {stall: {name: Stall, goods: [sword, potion], spent: var.spent}}
stone_sets: {pair: {name: Pair, stones: [ruby, jade], skill: spark, stats: {agi: 4}}}
fusions: [{from: [ruby, ruby], to: jade, price: 5}]
profiles: {hero: {when: flag.met, text: Brave.}}
events:
  count: {do: [{set: {var.n: var.n + 1}}]}
  stop: {do: [{end: true}]}
locations:
  yard: {name: Yard, actions: [{label: Dig deep, do: [{gold: 2}]}, {label: Dig, do: [{gold: 1}]}]}
  cave: {dungeon: {map: "#####\n#S.T#\n#####", tiles: {S: {start: true}, T: {do: [{gold: 9}]}, X: {solid: true}}}}
  pit: {dungeon: {generate: {width: 9, height: 9, start: S}, tiles: {S: {start: true}}}}
)";

constexpr std::string_view settings = R"(verbs: [dance]
screens: [album]
equip_slots: [{id: weapon}, {id: armor}, {id: stone1}, {id: stone2}]
)";

struct Row {
    const char *verb;
    const char *commands;
    const char *expectation;
    const char *steps = "";
};

const std::vector<Row> rows{
    {"choice", "{choice: [{label: A, when: false}, {label: B}, {label: C, id: c}], id: q}",
     "chose.q == '1'", "{choose: B},"},
    {"if", "{if: gold > 0, then: [{gold: 1}], else: [{gold: 2}]}", "gold == 2"},
    {"call", "{call: count}, {call: count}",
     "var.n == 2 && ran.count.count == 2 && ran.count.order == 2 && ran.stop.order == 0"},
    {"end", "{call: stop}, {gold: 1}", "gold == 0"},
    {"clear", "{clear: true}, {gold: 1}", "cleared && gold == 0"},
    {"game_over", "{game_over: true}", "over"},
    {"shop", "{gold: 30}, {shop: stall}, {gold: 1}",
     "item.sword == 1 && gold == 10 && var.spent == 21", "{pick: Buy Sword},"},
    {"open", "{open: album}, {join: sela}, {open: formation}", "actor.sela.back",
     "{pick: Sela to the back},"},
    {"open fusion", "{gold: 5}, {give: {item: ruby, count: 2}}, {open: fusion}",
     "item.jade == 1 && item.ruby == 0 && gold == 0", "{pick: jade},"},
    {"declared", "{dance: {with: anything}}, {gold: 1}", "gold == 1"},
    {"set", "{set: {flag.a: \"'x'\", var.b: 1 < 2, var.c: \"'north'\", gold: 7.9, item.rope: 3}}",
     "flag.a == true && var.b == 1 && var.c == 'north' && gold == 7 && item.rope == 3"},
    {"set party", "{set: {party: [sela, hero], location: yard}}",
     "party.members[0].id == 'sela' && location == 'yard' && steps == 0"},
    {"set for development",
     "{set: {actor.hero.level: 3, steps: 5}}, {set: {actor.hero.hp: 4, actor.hero.mp: 2, "
     "actor.hero.sp: 9}}",
     "actor.hero.exp == 90 && actor.hero.hp == 4 && actor.hero.mp == 2 && actor.hero.sp == 9 && "
     "steps == 5"},
    {"set position", "{move: cave}, {set: {pos.x: 2, pos.facing: west, roamers: none}}",
     "pos.x == 2 && pos.facing == 'west'"},
    {"give", "{give: {item: rope}}, {give: {item: rope, count: 0}}", "item.rope == 1"},
    {"take",
     "{give: {item: sword, count: 2}}, {equip: {actor: hero, item: sword}}, {take: {item: sword}}, "
     "{set: {var.atk: actor.hero.atk}}, {take: {item: sword}}",
     "var.atk == 15 && item.sword == 0 && actor.hero.atk == 12"},
    {"gold", "{gold: 5}, {gold: -2.9}", "gold == 3"},
    {"join and leave",
     "{join: sela}, {hurt: {who: sela, amount: 4}}, {leave: sela}, {set: {flag.away: "
     "'!actor.sela.in_party'}}, {join: sela}",
     "flag.away && members == 2 && actor.sela.hp == 26"},
    {"heal", "{affect: {who: all, add: poison}}, {hurt: {who: hero, amount: 9}}, {heal: all}",
     "actor.hero.hp == 30 && !actor.hero.states.poison"},
    {"hurt", "{hurt: {who: all, amount: self.mhp * 2}}, {hurt: {who: all, amount: -5}}",
     "actor.hero.hp == 1"},
    {"affect",
     "{affect: {who: hero, add: poison}}, {set: {var.t: actor.hero.states.poison}}, {affect: {who: "
     "hero, add: haste, remove: bad}}",
     "var.t == 3 && party.with_poison == 0 && actor.hero.states.haste == 999"},
    {"affect resisted",
     "{give: {item: ward}}, {equip: {actor: hero}}, {affect: {who: hero, add: poison, resist: "
     "true}}",
     "party.wearing_ward == 1 && !actor.hero.states.poison"},
    {"exp", "{exp: 95.9}", "actor.hero.level == 3 && actor.hero.exp == 95 && actor.hero.sp == 2"},
    {"learn", "{learn: {actor: hero, skill: spark}}, {learn: {actor: sela, skill: spark}}",
     "actor.hero.skills[0] == 'spark' && actor.sela == nil"},
    {"reset_tree", "{exp: 90}, {sp_apply: n}, {reset_tree: all}",
     "actor.hero.sp == 2 && actor.hero.atk == 12"},
    {"sp_suggest and sp_apply",
     "{exp: 120}, {sp_suggest: n}, {set: {var.was: var.n}}, {sp_apply: n}",
     "var.was == 1 && var.n_page1 == 'Hero: might 2, wit 1' && actor.hero.atk == 14 && "
     "actor.hero.mat == 2"},
    {"sp_decline",
     "{exp: 60}, {sp_decline: n}, {sp_suggest: n}, {set: {var.was: var.n}}, {exp: 30}, "
     "{sp_suggest: n}",
     "var.was == 0 && var.n == 1"},
    {"stone_suggest and stone_apply",
     "{set: {item.ruby: 2, item.jade: 1}}, {stone_suggest: n}, {set: {var.was: var.n}}, "
     "{stone_apply: n}, {stone_suggest: n}",
     "var.was == 1 && var.n == 0 && actor.hero.sets[0] == 'pair' && actor.hero.agi == 14"},
    {"stone_decline",
     "{give: {item: ruby}}, {stone_decline: n}, {stone_suggest: n}, {set: {var.was: var.n}}, "
     "{give: {item: jade}}, {stone_suggest: n}",
     "var.was == 0 && var.n == 1"},
    {"stone_choose, stone_wearer and equip_stones",
     "{join: sela}, {set: {item.ruby: 1, item.jade: 1}}, {equip: {actor: hero, item: ruby}}, "
     "{stone_choose: n}, {stone_wearer: n}, {equip_stones: {actor: var.n_who, set: var.n_set}}",
     "var.n_wearers == 2 && var.n_skill == 'Spark' && actor.sela.skills[0] == 'spark' && "
     "!actor.hero.wears.ruby",
     "{choose: Pair}, {choose: Sela},"},
    {"battle", "{battle: slime, on_win: [{set: {flag.won: result == 'win'}}]}, {gold: 1}",
     "flag.won && gold == 4 && actor.hero.exp == 7 && var.kill_slime == 1"},
    {"battle with fighters", "{battle: slime, fighters: [sela]}",
     "actor.sela.exp == 7 && actor.hero.exp == 0 && members == 1"},
    {"move", "{move: yard}, {set: {var.at: location}}", "var.at == 'yard' && steps == 1"},
    {"dive", "{dive: pit, floor: 3}, {dive: pit}, {move: yard}, {move: pit}",
     "var.floor == 1 && var.deepest == 3 && var.dive_seed > 0"},
    {"open_wall", "{move: cave}, {open_wall: X}",
     "pos.facing == 'south' && cell(1, 2).char == 'X' && map[2] == '#X###'"},
    {"pick", "{move: yard}, {pick: Dig}, {pick: deep}",
     "gold == 3 && menu[0].label == 'Dig deep' && menu[2].kind == 'menu'"},
    {"turn", "{move: cave}, {turn: left}, {turn: back}", "pos.facing == 'south'"},
    {"step", "{move: cave}, {step: 9}",
     "pos.x == 3 && gold == 9 && steps == 3 && !moved && var.explored == 100"},
    {"walk", "{move: cave, facing: west}, {walk: T}, {gold: gold}", "gold == 18 && completed"},
    {"use",
     "{join: sela}, {hurt: {who: all, amount: 15}}, {set: {item.potion: 1, item.flute: 1}}, {use: "
     "potion, target: sela}, {use: flute}",
     "actor.sela.hp == 25 && actor.hero.hp == 15 && item.potion == 0 && item.flute == 1 && var.n "
     "== 1"},
    {"equip",
     "{set: {item.sword: 1, item.axe: 1}}, {equip: {actor: hero}}, {set: {var.w: "
     "actor.hero.equip.weapon}}, {equip: {actor: hero, slot: weapon}}",
     "var.w == 'axe' && actor.hero.equip.weapon == ''"},
    {"buy and sell",
     "{gold: 50}, {buy: {shop: stall, item: sword, count: 2}}, {sell: {shop: stall, item: sword}}",
     "gold == 18 && item.sword == 1"},
    {"act",
     "{learn: {actor: hero, skill: spark}}, {act: {actor: hero, skill: spark, target: slime}}, "
     "{battle: slime}",
     "actor.hero.mp == 15 && actor.hero.hp == 30"},
    {"profile",
     "{set: {var.was: profile.hero.unlocked}}, {set: {flag.met: true}}, {open: profiles}",
     "!var.was && profile.hero.unlocked && profile.hero.name == 'Hero'", "{pick: Hero},"},
};

} // namespace

class StoryVerbsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachVerbDoesWhatItSays_data()
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < rows.size(); ++i)
            QTest::newRow(rows[i].verb) << i;
    }

    void eachVerbDoesWhatItSays()
    {
        QFETCH(std::size_t, index);
        const Row &row = rows[index];
        VERIFY_PLAYS(Story(content, settings)
                         .runs(row.commands,
                               fmt::format("{} {{expect: \"{}\"}}", row.steps, row.expectation)));
    }

    void aLineHasItsSpeakerAndItsGapsFilled()
    {
        const Run run =
            Story().runs("{gold: 7}, {say: {who: hero, text: '{{x} costs {gold / 2}'}}, {say: ' "
                         "'}, {say: {who: 'No. {gold}', text: Hi, voice: hi}}",
                         "");
        COMPARE_TEXT(linesOf(run), "{x} costs 3.5|Hi");
        COMPARE_TEXT(fieldsOf(run, {"say"}, "who"), "Hero|No. 7");
        COMPARE_TEXT(fieldsOf(run, {"voice"}, "voice"), "hi.ogg");
    }

    void stagingIsToldOfAndTakesItsTime()
    {
        const Story story;
        for (const char *name : {"cg/a.png", "cg/b.png", "cg/c.png"})
            story.write(fmt::format("assets/{}", name), "");
        const Run run =
            story.runs("{image: {files: ['cg/*.png']}}, {image: {files: ['cg/*.png'], pick: -1}}, "
                       "{image: {files: ['cg/*.png'], page: 9}}, {image: ''}, {sfx: ding}, "
                       "{effect: shake}, {stand: {who: hero}}, {mood: calm}, {music: a/b}, {wait: "
                       "2}, {notice: 'Pages: {pages(\"cg/*\")}'}",
                       "");
        COMPARE_TEXT(fieldsOf(run, {"image"}, "picture"),
                     "cg/a.png|cg/b.png|cg/c.png|cg/c.png|cg/c.png|");
        COMPARE_TEXT(fieldsOf(run, {"sfx", "effect", "stand", "mood", "music"}, "t"),
                     "sfx|effect|stand|mood|music|music");
        COMPARE_TEXT(fieldsOf(run, {"notice"}), "Pages: 3");
        COMPARE_TEXT(fieldsOf(run, {"notice"}, "tick"), "123");
    }

    void theSaveCommandOffersTheSlots()
    {
        COMPARE_TEXT(fieldsOf(Story().runs("{save: true}", "{pick: Slot 2}"), {"saved"}, "slot"),
                     "2");
    }

    void developmentTargetsNeedDev()
    {
        const Story story("locations:\n  home: {on_enter: [{set: {steps: 5}}, {say: '{steps}'}]}");
        COMPARE_TEXT(fieldsOf(story.run({"play", ".", "--format", "json"}), {"ignored"}, "what"),
                     "steps");
        COMPARE_TEXT(linesOf(story.run({"play", ".", "--format", "json", "--dev"})), "5");
    }

    void aDeclaredNameKeepsItsType()
    {
        const Run run =
            Story({}, "state: {strict: true, names: {var.way: {type: string, initial: up}}}")
                .runs("{set: {var.way: 1}}", "{expect: var.way == 'up'}");
        COMPARE_TEXT(fieldsOf(run, {"problem"}, "message"), "\"var.way\" cannot hold \"1\".");
    }

    void growthFollowsTheWorkedExample()
    {
        const Story story("classes: {sturdy: {stats: {mhp: 20 + level * 6.5}, exp_for: level * "
                          "30}}\nactors: {ox: {class: sturdy}}");
        VERIFY_PLAYS(story.runs(
            "{exp: 95}", "{expect: actor.ox.level == 3 && actor.ox.hp == 23 && actor.ox.mhp == 39}",
            "{party: [ox], actor.ox.hp: 10}"));
    }

    void someoneWhoJoinsLateCatchesUp()
    {
        VERIFY_PLAYS(Story({}, "join_exp: party.avg_exp")
                         .runs("{exp: 100}, {join: sela}",
                               "{expect: actor.sela.level == 3 && actor.sela.exp == 100}"));
    }

    void aPotionIsNotWastedOnTheHealthy()
    {
        const Run run =
            Story().play("{pick: Menu}, {pick: Items}, {pick: Potion}, {expect: item.potion == 1}",
                         "{item.potion: 1}");
        VERIFY_PLAYS(run);
        COMPARE_TEXT(linesOf(run), "It would have no effect.");
    }
};

LW_TEST(StoryVerbsTest)
#include "StoryVerbsTest.moc"
