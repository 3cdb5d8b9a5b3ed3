// The part of World that works out magnitudes, stand-ins and the expressions of playtests.

#include "abilities/model/Formulas.h"
#include "abilities/sim/World.h"

namespace lw::abilities {

class World::Reader final : public expr::Environment {
public:
    Reader(const World &world, const Application &application, Random &random)
        : m_world(world), m_model(world.model()), m_application(application), m_random(random)
    {
    }

    double number(expr::Slot slot) override
    {
        const auto reading = static_cast<Reading>(slot.kind % ofTarget);
        if (reading == Reading::Level)
            return m_application.level;
        if (reading == Reading::X || reading == Reading::Clock)
            return reading == Reading::X ? x : secondsOf(m_world.now());
        if (reading > Reading::Captured)
            throw expr::Failure("This is a function. Give it a name in brackets and quotes.");
        const Controller &owner = m_world.controllers[whoIn(slot)];
        if (!owner.layout->has(slot.index))
            throw expr::Failure(fmt::format("{} has no {}.", owner.name,
                                            inQuotes(m_model.attributes[slot.index].name)));
        const Controller::Number &own = owner.numbers[slot.index];
        if (reading == Reading::Captured && !m_application.captured.empty()) {
            const Ids &captured = m_model.effects[m_application.effect].captured;
            return m_application.captured[static_cast<Id>(std::ranges::find(captured, slot.index) -
                                                          captured.begin())];
        }
        return tidied(reading == Reading::Base ? own.base : own.current);
    }

    expr::Datum load(expr::Slot slot) override { return number(slot); }

    expr::Datum call(expr::Slot slot, std::span<const expr::Datum> arguments) override
    {
        const std::string name = arguments.empty() ? "" : arguments.front().toText();
        const Id who = whoIn(slot);
        switch (static_cast<Reading>(slot.kind % ofTarget)) {
        case Reading::Has:
            return m_world.controllers[who].has(m_model.tags.find(name));
        case Reading::Count:
            return m_model.tags.find(name) == none
                       ? 0
                       : m_world.controllers[who].tags[m_model.tags.find(name)].own;
        case Reading::Stacks:
            return m_world.stacksOf(who, known(m_model.effects.find(name), "effect", name));
        case Reading::Active:
            return m_world.runOf(who, known(m_model.abilities.find(name), "ability", name)) !=
                   nullptr;
        case Reading::Refusal:
            return nameOf(
                m_world
                    .refusalOf(who, m_world.grantOf(
                                        who, known(m_model.abilities.find(name), "ability", name)))
                    .test);
        case Reading::Action:
            return valueOfAction(known(m_model.actions.find(name), "input action", name));
        default:
            return Environment::call(slot, arguments);
        }
    }

    double randomFraction() override { return m_random.fraction(); }
    std::uint64_t randomBelow(std::uint64_t count) override { return m_random.below(count); }

    double x = 0;
    bool isForPeople = false; ///< Numbers are then rounded, so that they can be compared.
    std::span<const Vector> actions;

private:
    Id whoIn(expr::Slot slot) const
    {
        return slot.kind >= ofTarget ? m_application.target : m_application.source;
    }
    double tidied(double value) const { return isForPeople ? rounded(value) : value; }

    static Id known(Id id, std::string_view noun, std::string_view name)
    {
        if (id == none)
            throw expr::Failure(fmt::format("There is no {} called {}.", noun, inQuotes(name)));
        return id;
    }

    expr::Datum valueOfAction(Id action) const
    {
        const Vector value = action < actions.size() ? actions[action] : Vector();
        return expr::Datum::objectWith(
            {{"x", tidied(value[0])}, {"y", tidied(value[1])}, {"z", tidied(value[2])}});
    }

    const World &m_world;
    const Model &m_model;
    const Application &m_application;
    Random &m_random;
};

Result<std::string> World::evaluate(std::string_view expression, Id source,
                                    std::span<const Vector> actions) const
{
    if (std::string fault = faultOf(expression, model()); !fault.empty())
        return std::unexpected(std::move(fault));
    const Application sides{none, source, controllers[source].target};
    Random random = m_random;
    Reader reader(*this, sides, random);
    reader.isForPeople = true;
    reader.actions = actions;
    const auto bind = [this](std::span<const std::string_view> names) {
        return bindName(names, model());
    };
    const auto value = expr::Program(expression, bind).evaluate(reader);
    return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
}

Result<double> World::valueOf(const expr::Program &formula, const Application &application,
                              double x, Random &random) const
{
    Reader reader(*this, application, random);
    reader.x = x;
    try {
        const double value = formula.number(reader);
        return std::isfinite(value) ? Result<double>(value)
                                    : failure("Its stand-in gives no number.");
    } catch (const expr::Failure &reason) {
        return failure("Its stand-in failed. {}", reason.what());
    }
}

Result<double> World::valueOf(const Magnitude &magnitude, const Application &application,
                              Random &random) const
{
    using enum Magnitude::Type;
    const NodeRef written = magnitude.at.value;
    const Controller &read =
        controllers[magnitude.readsTarget ? application.target : application.source];
    if (magnitude.type == AttributeBased) {
        return read.layout->has(magnitude.attribute)
                   ? Result<double>(magnitude.of(read.numbers[magnitude.attribute].current))
                   : failure("{} has no attribute {}.", read.name,
                             inQuotes(written["BackingAttribute"].text()));
    }
    if (const auto given = application.givenFor(magnitude))
        return *given;
    if (magnitude.standIn != none && model().standIns[magnitude.standIn].isOneFormula())
        return valueOf(model().standIns[magnitude.standIn].formulas.front().program, application,
                       read.layout->has(magnitude.attribute)
                           ? read.numbers[magnitude.attribute].current
                           : application.level,
                       random);
    if (magnitude.type == SetByCaller && magnitude.standIn == none)
        return 0;
    if (magnitude.type == ScalableFloat && written.has("Value"))
        return magnitude.value;
    return failure("It gives no amount.");
}

std::optional<double> World::take(const Magnitude &magnitude, const Application &application)
{
    if (magnitude.isConstant)
        return magnitude.value;
    const Result<double> value = valueOf(magnitude, application, m_random);
    const bool isBased = magnitude.type == Magnitude::Type::AttributeBased;
    const bool isExact =
        isBased || application.givenFor(magnitude) ||
        (magnitude.standIn != none && model().standIns[magnitude.standIn].isOneFormula());
    if (const std::string objection = isExact ? "" : objectionTo(magnitude, model());
        !objection.empty())
        report(magnitude.at, objection,
               value && magnitude.type == Magnitude::Type::ScalableFloat
                   ? Happening::Kind::Notice
                   : Happening::Kind::Problem);
    else if (!value)
        report(magnitude.at,
               fmt::format("Part of {} is left out. {}",
                           inQuotes(model().effects[application.effect].name), value.error()),
               isBased ? Happening::Kind::Notice : Happening::Kind::Problem);
    return value ? std::optional(*value) : std::nullopt;
}

void World::runCalculator(const Effect::Execution &execution, const Application &application)
{
    const std::string_view name = execution.at.value["CalculatorClass"].text();
    if (const std::string objection = objectionToCalculator(name, execution.standIn, true, model());
        !objection.empty())
        return report(execution.at, objection);
    const Controller &target = controllers[application.target];
    for (const auto &[attribute, formula] : model().standIns[execution.standIn].formulas) {
        const Result<double> amount = target.layout->has(attribute)
                                          ? valueOf(formula, application, 0, m_random)
                                          : failure("{} has no attribute {}.", target.name,
                                                    inQuotes(model().attributes[attribute].name));
        if (amount)
            write({application.target, attribute}, Operation::Add, *amount, execution.at);
        else
            report(execution.at,
                   fmt::format("Part of {} is left out. {}", inQuotes(name), amount.error()));
    }
    clampWritten(application.target);
}

Vector World::shapedBy(const InputModifier &modifier, Id who, Vector value)
{
    if (modifier.at.value["Type"].text() != "Custom" || lengthOf(value) == 0)
        return shaped(value, modifier.at.value);
    const std::string_view name = modifier.at.value["Params"]["CalculatorClass"].text();
    if (const std::string objection = objectionToCalculator(name, modifier.standIn, false, model());
        !objection.empty()) {
        report(modifier.at, objection);
        return value;
    }
    const expr::Program &formula = model().standIns[modifier.standIn].formulas.front().program;
    for (double &axis : value) {
        const Result<double> result =
            axis == 0 ? 0 : valueOf(formula, {none, who, who}, axis, m_random);
        if (!result)
            report(modifier.at, fmt::format("{} is left out. {}", inQuotes(name), result.error()));
        axis = result.value_or(axis);
    }
    return value;
}

} // namespace lw::abilities
