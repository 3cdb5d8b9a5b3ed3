#include "story/sim/engine/Compiler.h"

#include "story/sim/events/Verbs.h"
#include "story/sim/field/Field.h"
#include "story/sim/party/Party.h"

namespace lw::story::sim {
namespace {

void compileEvent(Compiler &compiler, StoryEvent &event, NodeRef definition)
{
    Model &model = compiler.model;
    compiler.event = &event;
    event.script = compiler.script(definition["do"]);
    compiler.event = nullptr;
    event.location = model.locations.find(definition["location"].text());
    event.when = compiler.formula(definition["when"]);
    event.once = compiler.once(definition, event.id);
    const Id id = model.events.find(event.id);
    const std::string_view trigger = definition["trigger"].text();
    if (trigger == "enter" && event.location != none)
        model.locations[event.location].enterEvents.push_back(id);
    if (trigger == "auto" && (event.location != none || !definition["location"].isSet()))
        model.autoEvents.push_back(id);
}

} // namespace

Result<SharedModel> Compiler::compile(const Index &index, std::string_view language)
{
    const Record *game = index.find("game", "game");
    if (!game)
        return failure("The game cannot start until game.yaml can be read.");
    const auto model = std::make_shared<Model>();
    model->game = game->value;
    Compiler compiler(index, *model);
    if (const Result<> added = compiler.addFiles(language); !added)
        return std::unexpected(added.error());
    compiler.declareAll();
    compiler.addMusic();
    compiler.enter(*game);
    model->source = compiler.sourceOf(model->game);
    model->gameOverEvent = model->events.find(model->game["game_over"]["event"].text());
    for (const NodeRef aside : model->game["asides"])
        model->asides.push_back(
            {aside, compiler.formula(aside["when"]), model->events.find(aside["call"].text())});

    for (const NodeRef scene : model->game["gallery"]["scenes"])
        model->galleryStates.push_back(compileAssignments({scene, scene["set"], compiler, *model}));

    compileCampaign(compiler);
    compileBattles(compiler);
    compileParty(compiler);
    compiler.define(model->locations, compileLocation);
    compiler.define(model->events, compileEvent);
    for (Enemy &enemy : model->enemies) {
        for (const Named &element : model->elements)
            enemy.knownElements.push_back(
                model->variables.find(fmt::format("var.known_{}_{}", enemy.id, element.id)));
    }
    return model;
}

Result<> Compiler::addFiles(std::string_view language)
{
    const std::string_view own = model.game["language"].textOr("en");
    const Names offered = languagesOf(model.game);
    if (!language.empty() && language != own && !contains(offered, language))
        return failure("This game cannot be played in {}. It offers {}.", inQuotes(language),
                       quotedList(offered, "and"));
    model.language = language.empty() ? own : language;
    const bool isTranslated = model.language != model.game["written_in"].textOr(own);
    for (const SharedOutline &outline : m_index.outlines()) {
        const SharedTree &tree = outline->source.revision->tree();
        if (!tree)
            continue;
        m_files.emplace(outline.get(), model.files.size());
        model.files.push_back({outline->source.path, tree, LineIndex(tree->text())});
        const fs::path path = outline->source.path;
        if (!isTranslated || path.parent_path().filename() != "lang" ||
            path.stem() != model.language)
            continue;
        for (const NodeRef line : tree->root()["text"]) {
            if (!line.text().empty())
                model.translations.emplace(line.key(), line.text());
        }
    }
    model.assets = m_index.assets().names();
    if (const std::string_view list = model.game["stand_ins"].text(); model.hasAsset(list)) {
        const TextFile file = readTextFile(m_index.assets().folder() / list).value_or(TextFile());
        for (const std::string_view line : split(file.text, '\n'))
            model.standIns.emplace_back(trimmed(line));
    }
    return {};
}

void Compiler::declareAll()
{
    declare(model.locations, "location");
    declare(model.events, "event");
    declare(model.songs, "song");
    declare(model.classes, "class");
    declare(model.actors, "actor");
    declare(model.items, "item");
    declare(model.shops, "shop");
    declare(model.stoneSets, "stone_set");
    declare(model.profiles, "profile");
    declare(model.elements, "element");
    declare(model.skills, "skill");
    declare(model.states, "state");
    declare(model.enemies, "enemy");
    declare(model.troops, "troop");
    declare(model.ruleSets, "ai");
    declare(model.tacticConditions, "tactic_condition");
    declare(model.tacticTargets, "tactic_target");
    declare(model.tacticActions, "tactic_action");
    declare(model.realm.regions, "region");
    declare(model.realm.factions, "faction");
    for (const Record *record : m_index.ofKind("declared")) {
        const NodeRef initial = record->value["initial"];
        const Id id =
            variable(record->id, initial.kind() == Kind::Bool     ? Datum(initial.isTrue())
                                 : initial.kind() == Kind::Number ? Datum(initial.number())
                                                                  : Datum(initial.text()));
        model.variables[id].isDeclared = true;
    }
}

void Compiler::addMusic()
{
    for (const Record *record : m_index.ofKind("music")) {
        enter(*record);
        model.music = record->value;
        for (const std::size_t inBattle : {0UZ, 1UZ}) {
            for (const NodeRef rule : model.music["rules"][inBattle != 0 ? "battle" : "field"])
                model.moodRules.at(inBattle).push_back({rule, formula(rule["when"])});
        }
    }
}

void Compiler::name(Named &entry, NodeRef definition, std::string_view field) const
{
    entry = {definition,
             definition.key(),
             model.translated(definition[field].textOr(definition.key())),
             {m_file, definition.keySpan().begin}};
}

expr::Binder Compiler::binder(LocalNames locals)
{
    return [this, locals](std::span<const std::string_view> names) {
        if (const Id local = positionOf(locals, names[0]); local != none)
            return std::optional(expr::Binding{{Scope::Local, local}});
        if (names.size() == 2 && isOneOf(names[0], {"flag", "var"}))
            variable(fmt::format("{}.{}", names[0], names[1]));
        return Scope::bind(model, names);
    };
}

Formula Compiler::formula(NodeRef expression, LocalNames locals, std::string_view fallback)
{
    // The real game never sees an expression that YAML took for a tag.
    if (!expression.isNull() && expression.style() != Style::Tagged)
        return {expr::Program(expression.writtenText(), binder(locals)), sourceOf(expression)};
    return fallback.empty() ? Formula() : Formula{expr::Program(fallback, binder(locals))};
}

Text Compiler::text(NodeRef words, std::string_view fallback, LocalNames locals)
{
    if (!words.isSet() && !words.isFalse())
        return {expr::Template(replaced(fallback, "{", "{{"), {})};
    const std::string_view line = model.translated(words.text());
    return {expr::Template(line, binder(locals)), sourceOf(words),
            line.contains('{') && (line.contains("rand") || line.contains("chance"))};
}

Id Compiler::script(NodeRef commands, Task last)
{
    Script script;
    for (const NodeRef command : commands.isList() ? commands : NodeRef())
        script.push_back({compileCommand(command, *this),
                          sourceOf(command.size() > 0 ? command.at(0) : command)});
    if (last)
        script.push_back({std::move(last), sourceOf(commands)});
    if (script.empty())
        return none;
    model.scripts.push_back(std::move(script));
    return model.scripts.size() - 1;
}

double Compiler::setting(NodeRef number, double fallback) const
{
    const double written = Machine::bounded(number.number(fallback));
    return written == 0 && model.game["schema_version"].integer() == 0 ? fallback : written;
}

int Compiler::positive(NodeRef number, int fallback, int most)
{
    return number.integer() > 0 ? std::min(number.integer(), most) : fallback;
}

Stats Compiler::stats(NodeRef byName, double fallback)
{
    Stats all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all.at(i) = Machine::bounded(byName[statNames.at(i)].number(fallback));
    return all;
}

Id Compiler::variable(std::string_view name, Datum initial)
{
    const Id id = model.variables.add(name);
    if (model.variables[id].name.empty())
        model.variables[id] = {std::string(name), name.starts_with("flag.")
                                                      ? Datum(initial.isTruthy())
                                                      : std::move(initial)};
    return id;
}

Id Compiler::once(NodeRef owner, std::string_view name)
{
    if (!owner["once"].isTrue())
        return none;
    const Id id = model.marks.add(name);
    model.marks[id] = name;
    return id;
}

Names languagesOf(NodeRef game)
{
    return game["languages"].isSet() ? game["languages"].texts()
                                     : Names{std::string(game["language"].textOr("en"))};
}

Task unknown(std::string_view noun, NodeRef id)
{
    return [message = fmt::format("There is no {} called {}.", noun, inQuotes(id.text()))](
               Machine &machine) { machine.problem(message); };
}

} // namespace lw::story::sim
