#include "story/sim/Compiler.h"

#include "story/sim/Field.h"
#include "story/sim/Party.h"
#include "story/sim/Scope.h"

namespace lw::story {

Result<std::shared_ptr<const Model>> Compiler::compile(const Index &index)
{
    const Record *game = index.find("game", "game");
    if (!game)
        return failure("The game cannot start until game.yaml can be read.");
    Compiler compiler(index);
    Model &model = compiler.model();
    model.game = game->value;
    compiler.addTables();
    compiler.enter(*game);
    model.joinExperience = compiler.formula(game->value["join_exp"]);
    model.gameOverEvent = model.eventIds.find(game->value["game_over"]["event"].text());
    compiler.addActors();
    for (const Record *record : index.ofKind("location")) {
        compiler.enter(*record);
        compileLocation(record->value, model.locations[model.locationIds.find(record->id)],
                        compiler);
    }
    compiler.addEvents();
    return compiler.m_model;
}

void Compiler::addTables()
{
    Model &model = *m_model;
    for (const SharedOutline &outline : m_index.outlines()) {
        if (const SharedTree &tree = outline->source.revision->tree()) {
            m_files.emplace(outline.get(), model.files.size());
            model.files.push_back({outline->source.path, tree, LineIndex(tree->text())});
        }
    }
    model.assets = m_index.assets().names();
    model.slots = slotsOf(model.game);
    for (const Record *record : m_index.ofKind("location")) {
        model.locationIds.add(record->id);
        Location &location = model.locations.emplace_back();
        location.id = record->id;
        location.name = record->label();
    }
    for (const Record *record : m_index.ofKind("event"))
        model.eventIds.add(record->id);
    for (const Record *record : m_index.ofKind("actor")) {
        model.actorIds.add(record->id);
        model.actors.push_back(record->value);
    }
    for (const Record *record : m_index.ofKind("item")) {
        model.itemIds.add(record->id);
        model.items.push_back(record->value);
    }
    for (const Record *record : m_index.ofKind("declared")) {
        const NodeRef initial = record->value["initial"];
        const Id id = variable(record->id);
        model.variables[id].isDeclared = true;
        model.variables[id].initial = initial.kind() == Kind::Bool ? expr::Datum(initial.isTrue())
                                      : initial.kind() == Kind::Number
                                          ? expr::Datum(initial.number())
                                          : expr::Datum(initial.text());
    }
}

void Compiler::addActors()
{
    for (const NodeRef actor : m_model->actors) {
        ActorClass &compiled = m_model->classes.emplace_back();
        const Record *record = m_index.find("class", actor["class"].text());
        if (!record)
            continue;
        enter(*record);
        const auto ofLevel = [this](NodeRef expression) {
            return expression.isNull() ? Formula()
                                       : Formula{expr::Program(expression.writtenText(), bindLevel),
                                                 sourceOf(expression)};
        };
        compiled.definition = record->value;
        for (std::size_t i = 0; i < statNames.size(); ++i)
            compiled.stats.at(i) = ofLevel(record->value["stats"][statNames.at(i)]);
        compiled.experience = ofLevel(record->value["exp_for"]);
        if (const int highest = record->value["max_level"].integer(); highest > 0)
            compiled.highestLevel = std::min(highest, 100'000);
    }
}

void Compiler::addEvents()
{
    for (const Record *record : m_index.ofKind("event")) {
        enter(*record);
        const NodeRef event = record->value;
        const Id id = m_model->events.size();
        const Id location = m_model->locationIds.find(event["location"].text());
        m_model->events.push_back(
            {script(event["do"]), location, formula(event["when"]), once(event, record->id)});
        if (event["trigger"].text() == "enter" && location != none)
            m_model->locations[location].enterEvents.push_back(id);
        if (event["trigger"].text() == "auto" && (location != none || !event["location"].isSet()))
            m_model->autoEvents.push_back(id);
    }
}

void Compiler::enter(const Record &record) { m_file = m_files.at(record.outline); }

NodeRef Compiler::record(std::string_view kind, std::string_view id) const
{
    const Record *found = m_index.find(kind, id);
    return found ? found->value : NodeRef();
}

expr::Binder Compiler::binder()
{
    return [this](std::span<const std::string_view> names) {
        if (names.size() == 2 && isOneOf(names[0], {"flag", "var"}))
            variable(fmt::format("{}.{}", names[0], names[1]));
        return Scope::bind(*m_model, names);
    };
}

Formula Compiler::formula(NodeRef expression)
{
    // The real game never sees an expression that YAML took for a tag.
    if (expression.isNull() || expression.style() == Style::Tagged)
        return {};
    return {expr::Program(expression.writtenText(), binder()), sourceOf(expression)};
}

Text Compiler::text(NodeRef words, std::string_view fallback)
{
    if (!words.isSet() && !words.isFalse())
        return {expr::Template(replaced(fallback, "{", "{{"), {}), {}};
    return {expr::Template(words.text(), binder()), sourceOf(words)};
}

Id Compiler::script(NodeRef commands, Effect last)
{
    Script script;
    for (const NodeRef command : commands.isList() ? commands : NodeRef())
        script.push_back({compileCommand(command, *this),
                          sourceOf(command.size() > 0 ? command.at(0) : command)});
    if (last)
        script.push_back({std::move(last), commands ? sourceOf(commands) : Source()});
    if (script.empty())
        return none;
    m_model->scripts.push_back(std::move(script));
    return m_model->scripts.size() - 1;
}

Id Compiler::scriptOf(Effect effect, NodeRef source)
{
    m_model->scripts.push_back({{std::move(effect), sourceOf(source)}});
    return m_model->scripts.size() - 1;
}

Id Compiler::variable(std::string_view name)
{
    const Id id = m_model->variableIds.add(name);
    if (id == m_model->variables.size())
        m_model->variables.push_back(
            {std::string(name), name.starts_with("flag.") ? expr::Datum(false) : expr::Datum(0)});
    return id;
}

Id Compiler::once(NodeRef owner, std::string_view name)
{
    return owner["once"].isTrue() ? m_model->onceIds.add(name) : none;
}

Effect unknown(std::string_view noun, NodeRef id)
{
    return [message = fmt::format("There is no {} called {}.", noun, inQuotes(id.text()))](
               Machine &machine) { machine.problem(message); };
}

Effect travel(NodeRef destination, NodeRef at, Compiler &compiler)
{
    const Id location = compiler.model().locationIds.find(destination.text());
    if (location == none)
        return unknown("place", destination);
    return [location, at = at.text(), source = compiler.sourceOf(destination)](Machine &machine) {
        machine.setSource(source);
        moveTo(machine, location, at);
    };
}

} // namespace lw::story
