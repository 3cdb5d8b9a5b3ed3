// One small function for each verb. It runs once, when the game is compiled, and returns what the
// command does each time that it is reached.

#include "story/sim/Compiler.h"
#include "story/sim/Field.h"
#include "story/sim/Party.h"
#include "story/sim/Shop.h"

namespace lw::story {
namespace {

/// A command being compiled.
struct Written {
    NodeRef command;
    NodeRef value; ///< Of the verb.
    Compiler &compiler;

    const Model &model() const { return compiler.model(); }
};

/// Gives `effect` the position that `id` has in `table`, or else reports the ID.
template<typename Use>
Effect with(const IdTable &table, std::string_view noun, NodeRef id, Use effect)
{
    const Id found = table.find(id.text());
    if (found == none)
        return unknown(noun, id);
    return [found, effect](Machine &machine) { effect(machine, found); };
}

/// Calls `effect` for each member of the party whom `who` names: one actor, or `all`.
template<typename Use>
Effect withMembers(const Written &written, NodeRef who, Use effect)
{
    const Id named = written.model().actorIds.find(who.text());
    if (named == none && who.textOr("all") != "all")
        return unknown("actor", who);
    return [named, effect](Machine &machine) {
        for (const Id actor : machine.state.party) {
            if (named == none || named == actor)
                effect(machine, actor);
        }
    };
}

std::string portraitOf(const Machine &machine, NodeRef actor, std::string_view face)
{
    const fs::path usual = facePicture(actor, face);
    const std::string dressed = usual.parent_path() /
                                machine.model.locations[machine.state.location].outfit /
                                usual.filename();
    return std::ranges::binary_search(machine.model.assets, dressed) ? dressed : usual.string();
}

Effect say(const Written &written)
{
    const NodeRef line = written.value;
    const NodeRef actor = written.compiler.record("actor", line["who"].text());
    const Text who =
        actor ? written.compiler.text({}, nameOf(actor)) : written.compiler.text(line["who"]);
    return [line, actor, who,
            text = written.compiler.text(mainField(line, "text"))](Machine &machine) {
        Prompt shown{.speaker = machine.fill(who), .text = machine.fill(text)};
        shown.face =
            actor ? portraitOf(machine, actor, line["face"].text()) : line["face"].string();
        shown.isFaceOnLeft = line["side"].textOr(actor ? "left" : "right") == "left";
        machine.setSource(text.source.file == none ? machine.source() : text.source);
        if (!trimmed(shown.text).empty() || !shown.face.empty())
            machine.say(std::move(shown));
    };
}

Effect choice(const Written &written)
{
    struct Option {
        Text label;
        Formula when;
        Id script;
        std::string answer;
    };
    Compiler &compiler = written.compiler;
    std::vector<Option> options;
    for (const NodeRef option : written.value) {
        options.push_back({compiler.text(option["label"]), compiler.formula(option["when"]),
                           compiler.script(option["do"]),
                           std::string(option["id"].textOr(std::to_string(options.size())))});
    }
    const Id id = written.command["id"].isSet()
                      ? compiler.model().choiceIds.add(written.command["id"].text())
                      : none;
    return [options, id, question = compiler.text(written.command["prompt"])](Machine &machine) {
        Prompt prompt{.kind = Prompt::Kind::Choice, .source = machine.source(), .choice = id};
        Value labels = Value::list();
        for (const Option &option : options) {
            if (machine.holds(option.when)) {
                prompt.offers.push_back({Offer::Kind::Option, machine.fill(option.label),
                                         option.script, option.answer});
                labels.append(prompt.offers.back().label);
            }
        }
        if (prompt.offers.empty())
            return;
        prompt.text = machine.fill(question);
        machine.emit("choice", Value::map({{"prompt", prompt.text}, {"options", labels}}));
        machine.state.prompt = std::move(prompt);
    };
}

Effect branch(const Written &written)
{
    Compiler &compiler = written.compiler;
    return [test = compiler.formula(written.value), yes = compiler.script(written.command["then"]),
            no = compiler.script(written.command["else"])](Machine &machine) {
        machine.push(machine.holds(test) ? yes : no);
    };
}

void clear(Machine &machine)
{
    machine.stop();
    machine.state.outcome = Outcome::Cleared;
}

void gameOver(Machine &machine)
{
    machine.stop();
    if (machine.model.gameOverEvent == none) {
        machine.state.outcome = Outcome::Over;
        return;
    }
    for (const Id actor : machine.state.party)
        restore(machine, actor);
    machine.call(machine.model.gameOverEvent);
}

void leave(Machine &machine, Id actor)
{
    if (std::erase(machine.state.party, actor) > 0)
        machine.emit("leave", Value::map({{"actor", machine.model.actors[actor].key()}}));
}

/// `give`, `take` or `sell`.
template<void (*change)(Machine &, Id, std::int64_t)>
Effect items(const Written &written)
{
    const int count = written.value["count"].integer(1);
    const bool meansOne = count == 0 && written.model().game["schema_version"].integer() == 0;
    return with(written.model().itemIds, "item", written.value["item"],
                [count = meansOne ? 1 : std::max(count, 0)](Machine &machine, Id item) {
                    change(machine, item, count);
                });
}

Effect hurt(const Written &written)
{
    return withMembers(
        written, written.value["who"],
        [amount = written.compiler.formula(written.value["amount"])](Machine &machine, Id actor) {
            if (std::int64_t &hp = machine.state.members[actor]->hp; hp > 0)
                hp -= std::clamp<std::int64_t>(expr::truncated(machine.number(amount, actor)), 0,
                                               hp - 1);
        });
}

Effect experience(const Written &written)
{
    return [amount = written.compiler.formula(written.value)](Machine &machine) {
        const std::int64_t gained = expr::truncated(machine.number(amount));
        for (const Id actor : machine.state.party) {
            if (machine.state.members[actor]->hp > 0)
                gainExperience(machine, actor, gained, true);
        }
    };
}

Effect learn(const Written &written)
{
    const NodeRef skill = written.compiler.record("skill", written.value["skill"].text());
    if (!skill)
        return unknown("skill", written.value["skill"]);
    return with(written.model().actorIds, "actor", written.value["actor"],
                [skill](Machine &machine, Id actor) {
                    if (auto &member = machine.state.members[actor];
                        member && !contains(skillsOf(machine, actor), skill.key())) {
                        member->learnt.emplace_back(skill.key());
                        machine.state.messages.push_back(fmt::format(
                            "{} learns {}.", nameOf(machine.model.actors[actor]), nameOf(skill)));
                    }
                });
}

Effect equipment(const Written &written)
{
    const Id item = written.model().itemIds.find(written.value["item"].text());
    if (item == none && written.value["item"].isSet())
        return unknown("item", written.value["item"]);
    return with(written.model().actorIds, "actor", written.value["actor"],
                [item, slot = written.value["slot"].text()](Machine &machine, Id actor) {
                    equip(machine, actor, item, slot);
                });
}

/// `shop` or `buy`.
Effect shopping(const Written &written)
{
    const NodeRef id = mainField(written.value, "shop");
    const NodeRef shop = written.compiler.record("shop", id.text());
    if (!shop)
        return unknown("shop", id);
    if (shop["spent"].isSet())
        written.compiler.variable(shop["spent"].text());
    if (!written.value.isMap())
        return [shop](Machine &machine) { openShop(machine, shop); };
    return with(written.model().itemIds, "item", written.value["item"],
                [shop, count = std::max(written.value["count"].integer(1), 0)](
                    Machine &machine, Id item) { buy(machine, shop, item, count); });
}

Effect notice(const Written &written)
{
    return [text = written.compiler.text(written.value)](Machine &machine) {
        machine.state.notice = machine.fill(text);
        machine.emit("notice", Value::map({{"text", machine.state.notice}}));
    };
}

/// A command that changes nothing in the state, and is only told of.
Effect told(const Written &written)
{
    return [verb = written.value](Machine &machine) {
        machine.emit(std::string(verb.key()), Value::map({{"value", Value(verb)}}));
    };
}

Effect image(const Written &written)
{
    return [cue = written.value, tell = told(written)](Machine &machine) {
        machine.state.picture = mainField(cue, "file").textOr(cue["files"].at(0).text());
        tell(machine);
    };
}

Effect wait(const Written &written)
{
    const double seconds = std::max(mainField(written.value, "seconds").number(), 0.0);
    return [ticks = expr::truncated(seconds * 60)](Machine &machine) {
        machine.state.tick += static_cast<std::uint64_t>(ticks);
    };
}

const std::unordered_map<std::string_view, Effect (*)(const Written &)> verbs{
    {"say", say},
    {"choice", choice},
    {"if", branch},
    {"set",
     [](const Written &written) { return compileAssignments(written.value, written.compiler); }},
    {"call",
     [](const Written &written) {
         return with(written.model().eventIds, "event", written.value, std::mem_fn(&Machine::call));
     }},
    {"end", [](const Written &) -> Effect { return &Machine::stop; }},
    {"clear", [](const Written &) -> Effect { return clear; }},
    {"game_over", [](const Written &) -> Effect { return gameOver; }},
    {"move",
     [](const Written &written) {
         return travel(written.value, written.command["at"], written.compiler);
     }},
    {"dive", [](const Written &written) { return travel(written.value, {}, written.compiler); }},
    {"battle",
     [](const Written &written) -> Effect {
         return [troop = written.value.text()](Machine &machine) { reportBattle(machine, troop); };
     }},
    {"give", items<give>},
    {"take", items<take>},
    {"sell", items<sell>},
    {"gold",
     [](const Written &written) -> Effect {
         return [amount = written.compiler.formula(written.value)](Machine &machine) {
             addGold(machine, expr::truncated(machine.number(amount)));
         };
     }},
    {"join",
     [](const Written &written) {
         return with(written.model().actorIds, "actor", written.value, join);
     }},
    {"leave",
     [](const Written &written) {
         return with(written.model().actorIds, "actor", written.value, leave);
     }},
    {"heal", [](const Written &written) { return withMembers(written, written.value, restore); }},
    {"hurt", hurt},
    {"exp", experience},
    {"learn", learn},
    {"equip", equipment},
    {"shop", shopping},
    {"buy", shopping},
    {"notice", notice},
    {"image", image},
    {"wait", wait},
    {"music", told},
    {"mood", told},
    {"sfx", told},
    {"effect", told},
    {"stand", told},
    {"save", told},
    {"open", told},
};

} // namespace

Effect compileCommand(NodeRef command, Compiler &compiler)
{
    for (const NodeRef field : command) {
        if (const auto verb = verbs.find(field.key()); verb != verbs.end())
            return verb->second({command, field, compiler});
        if (compiler.record("verb", field.key()))
            return [name = field.key()](Machine &machine) {
                machine.emit("skip", Value::map({{"what", name}}));
            };
    }
    return [name = command.at(0).key()](Machine &machine) {
        machine.problem(
            fmt::format("The command {} cannot be played here, and was left out.", inQuotes(name)));
    };
}

} // namespace lw::story
