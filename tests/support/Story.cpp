#include "support/Story.h"

#include "document/Writers.h"

namespace lw::test {

Story::Story(std::string_view content, std::string_view settings)
{
    write("game.yaml", fmt::format("schema_version: 5\nid: test\ntitle: Test\nstart: {{location: "
                                   "home, party: [hero]}}\n{}",
                                   settings));
    write("data/base.yaml", R"(classes:
  folk:
    stats: {mhp: 30, mmp: 20, atk: 12, def: 4, mat: 1, mdf: 1, agi: 10, luk: 1}
    exp_for: level * 30
    tree: [{id: might, stats: {atk: 1}, max: 2}, {id: wit, stats: {mat: 1}, requires: [{node: might}]}]
actors:
  hero: {name: Hero, class: folk}
  sela: {name: Sela, class: folk}
items:
  rope: {name: Rope, price: 5}
  potion: {name: Potion, price: 10, use: {effects: [{heal: 10, variance: 0}]}}
skills:
  attack: {name: Attack, effects: [{damage: a.atk * 2 - b.def}]}
  guard: {name: Guard, scope: self}
enemies:
  slime: {name: Slime, image: a.png, exp: 7, gold: 3, stats: &slime {mhp: 30, mmp: 0, atk: 8, def: 4, mat: 0, mdf: 0, agi: 8, luk: 0}}
troops:
  slime: {members: [slime]}
)");
    write("data/test.yaml", content);
    if (!content.contains("  home:"))
        write("data/home.yaml", "locations: {home: {name: Home, safe: true}}");
}

Run Story::play(std::string_view steps, std::string_view state, QStringList options) const
{
    write("playtest.yaml", fmt::format("version: 1\nstate: {}\nsteps: [{}]\n", state, steps));
    return run(QStringList{"play", ".", "--script", "playtest.yaml", "--format", "json"}
               << options);
}

Run Story::playFromKnownDraws(std::string_view steps) const
{
    write("save.json", toJson(plainSave()));
    return play(steps, "{}", {"--state", "save.json"});
}

Run Story::runs(std::string_view commands, std::string_view steps, std::string_view state) const
{
    write(
        "data/home.yaml",
        fmt::format(
            "locations: {{home: {{name: Home, safe: true, actions: [{{label: Test, do: [{}]}}]}}}}",
            commands));
    return play(fmt::format("{{pick: Test}}, {}", steps), state);
}

std::vector<Value> eventsOf(const Run &run, std::initializer_list<std::string_view> kinds)
{
    std::vector<Value> events;
    for (const std::string_view line : split(trimmed(run.out), '\n')) {
        if (Value event = Value::fromJson(line).value_or(Value());
            contains(kinds, event["t"].text()))
            events.push_back(std::move(event));
    }
    return events;
}

std::string fieldsOf(const Run &run, std::initializer_list<std::string_view> kinds,
                     std::string_view field)
{
    std::string text;
    for (bool isFirst = true; const Value &event : eventsOf(run, kinds))
        text.append(std::exchange(isFirst, false) ? "" : "|").append(event[field].text());
    return text;
}

Value plainSave()
{
    return *Value::fromJson(
        R"({"format_version": 2, "game_id": "test", "data_version": 0, "rand": "cGNnOgAAAAAAAAABAAAAAAAAAAI=",
        "state": {"actors": {"hero": {"id": "hero", "level": 1, "hp": 30, "mp": 20}}, "party": ["hero"], "location": "home"}})");
}

} // namespace lw::test
