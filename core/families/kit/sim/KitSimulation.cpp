#include "document/MergePatch.h"
#include "expr/Readings.h"
#include "kit/sim/Bench.h"
#include "playtest/Workbench.h"

namespace lw::kit {
namespace {

using expr::Datum;

Origin originOf(const Merged &record)
{
    Origin origin = lw::originOf(record.where("id"));
    origin.path = origin.path.parent();
    return origin;
}

using SlotDeed = Result<> (*)(Bench &, std::size_t slot, const Value &, Events &);

/// For a verb whose argument is a slot, or has one.
template<SlotDeed deed>
Result<> inSlot(Bench &bench, const Value &arguments, Events &events)
{
    const std::string &id = (arguments.isCollection() ? arguments["slot"] : arguments).text();
    const std::size_t slot = bench.catalogue->slotCalled(id);
    return slot == none || !bench.catalogue->slots[slot].isDeclared
               ? failure("There is no slot called {}.", inQuotes(id))
               : deed(bench, slot, arguments, events);
}

Result<> putOn(Bench &bench, const Piece &piece, Events &events)
{
    const auto removals = bench.loadout.equip(piece);
    if (!removals)
        return failure("{} cannot go on: {} blocks it.", piece.name,
                       inQuotes(removals.error()->name()));
    for (const auto &[removed, rule] : *removals) {
        bench.emptied.push_back(removed->slot);
        events.push_back(
            {0, "removed",
             Value::map({{"text", fmt::format("{} comes off. {}: {}", removed->name, rule->name(),
                                              rule->record->value["text"].text())},
                         {"item", toValue(removed->fields[itemField])},
                         {"rule", rule->record->id}}),
             originOf(*rule->record)});
    }
    return {};
}

Result<> equip(Bench &bench, const Value &id, Events &events)
{
    const Piece *item = bench.catalogue->itemCalled(id.text());
    if (!item || !bench.catalogue->slots[item->slot].isDeclared)
        return failure("There is no item called {} that has a slot.", inQuotes(id.text()));
    return putOn(bench, *item, events);
}

/// `{slot: darts, weight: 26}` changes those fields of what is in the slot.
Result<> fill(Bench &bench, std::size_t slot, const Value &fields, Events &events)
{
    const Piece *before = bench.loadout.equipped[slot];
    const auto kept = bench.handmade[slot];
    const Piece &piece = bench.make(slot, patched(before ? fieldsOf(*before) : Value(), fields));
    bench.loadout.equipped[slot] = before;
    return putOn(bench, piece, events);
}

Result<> unequip(Bench &bench, std::size_t slot, const Value &, Events &)
{
    bench.loadout.equipped[slot] = nullptr;
    return {};
}

void toggle(std::set<Scalar> &values, const Scalar &value)
{
    if (values.erase(value) == 0)
        values.insert(value);
}

Result<> sign(Bench &bench, std::size_t slot, const Value &, Events &)
{
    const Piece *piece = bench.loadout.equipped[slot];
    if (!piece || piece->fields[itemField].index() == 0)
        return failure("That slot holds no item with a name.");
    toggle(bench.loadout.signatureItems, piece->fields[itemField]);
    return {};
}

Result<> watch(Bench &bench, const Value &record, Events &)
{
    const std::string_view kind = "kit_rule:";
    bench.watched = record.text().starts_with(kind)
                        ? bench.catalogue->ruleCalled(record.text().substr(kind.size()))
                        : nullptr;
    return bench.watched ? Result<>()
                         : failure("{} is not in play. It has errors, or a pack has removed it.",
                                   inQuotes(record.text()));
}

Result<> loadExample(Bench &bench, const Value &id, Events &events)
{
    if (auto found = watch(bench, "kit_rule:" + id.text(), events); !found)
        return found;
    const Stock stock(*bench.catalogue);
    const auto example = exampleOf(*bench.watched, stock);
    bench.loadout.forcedBalance.reset();
    return example
               ? bench.set(stateOf(*example))
               : failure("No loadout was found that fires {}.", inQuotes(bench.watched->name()));
}

Result<> perform(Bench &bench, std::string_view verb, const Value &arguments, Events &events)
{
    static const std::map<std::string_view, Result<> (*)(Bench &, const Value &, Events &)> verbs{
        {"equip", equip},
        {"fill", inSlot<fill>},
        {"unequip", inSlot<unequip>},
        {"signature", inSlot<sign>},
        {"show", watch},
        {"example", loadExample},
        {"set", [](Bench &own, const Value &state, Events &) { return own.set(state); }},
        {"sponsor", [](Bench &own, const Value &brand, Events &) {
             toggle(own.loadout.sponsors, scalarOf(brand));
             return Result<>();
         }}};
    const auto deed = verbs.find(verb);
    return deed == verbs.end() ? failure("This game has no action {}.", inQuotes(verb))
                               : deed->second(bench, arguments, events);
}

Effects totalsOf(const Loadout &loadout) { return loadout.totals(loadout.firing()); }

constexpr auto readings = std::to_array<expr::Reading<Loadout>>({
    {"balance",
     [](const Loadout &loadout, std::string_view) {
         return Datum(balanceNames.at(std::to_underlying(loadout.balance())));
     }},
    {"legal", [](const Loadout &loadout, std::string_view) { return Datum(loadout.isLegal()); }},
    {"eyesight", [](const Loadout &loadout,
                    std::string_view) { return Datum(loadout.eyesightWith(totalsOf(loadout))); }},
    {"composure", [](const Loadout &loadout,
                     std::string_view) { return Datum(loadout.composureWith(totalsOf(loadout))); }},
    {"total",
     [](const Loadout &loadout, std::string_view lever) {
         if (!contains(leverNames, lever))
             throw expr::Failure(fmt::format("There is no lever called {}.", inQuotes(lever)));
         return Datum(totalsOf(loadout).at(placeIn(leverNames, lever)));
     }},
    {"fires",
     [](const Loadout &loadout, std::string_view id) {
         if (!loadout.catalogue->ruleCalled(id))
             throw expr::Failure(fmt::format("No rule called {} is in play.", inQuotes(id)));
         return Datum(loadout.fires(*loadout.catalogue->ruleCalled(id)));
     }},
    {"equipped",
     [](const Loadout &loadout, std::string_view id) {
         if (loadout.catalogue->slotCalled(id) == none)
             throw expr::Failure(fmt::format("There is no slot called {}.", inQuotes(id)));
         const Piece *piece = loadout.equipped[loadout.catalogue->slotCalled(id)];
         return Datum(!piece ? "" : piece->record ? piece->record->id : piece->name);
     }},
});

class KitSimulation final : public Workbench {
public:
    KitSimulation(Bench bench, bool isScripted) : Workbench(isScripted), m_bench(std::move(bench))
    {
    }

    std::unique_ptr<Simulation> clone() const override
    {
        return std::make_unique<KitSimulation>(*this);
    }

    void begin(Events &events) override
    {
        for (const Written &rule : m_bench.catalogue->merger.leftOut)
            events.push_back(
                {0, "notice",
                 Value::map({{"text", fmt::format("{} has errors, and is left out.",
                                                  inQuotes(rule.value["id"].textOr("A rule")))}})});
        addReadout(events);
    }

    std::vector<Action> actions() const override
    {
        std::vector<Action> offered;
        const auto offer = [&](std::string verb, Value arguments, std::string label) {
            offered.push_back(
                {std::move(verb), std::move(arguments), std::move(label), offered.size()});
        };
        for (std::size_t i = 0; const Slot &slot : m_bench.catalogue->slots) {
            const Piece *own = m_bench.loadout.equipped[i];
            for (const Piece *item : slot.items) {
                if (item != own)
                    offer("equip", item->record->id, fmt::format("{}: {}", slot.name, item->name));
            }
            for (std::size_t field = 0;
                 field < fieldNames.size() && m_bench.catalogue->items.empty(); ++field) {
                for (const Scalar &value : valuesToldApart(*m_bench.catalogue, i, field))
                    offer("fill",
                          Value::map({{"slot", slot.id},
                                      {std::string(fieldNames.at(field)), toValue(value)}}),
                          fmt::format("{}: {} {}", slot.name, fieldNames.at(field),
                                      toValue(value).text()));
            }
            if (own)
                offer("unequip", slot.id, slot.name + ": nothing");
            else if (m_bench.catalogue->items.empty() && slot.isDeclared)
                offer("fill", Value::map({{"slot", slot.id}}), slot.name + ": anything");
            ++i;
        }
        offer("set", Value::map({{"tvLights", !m_bench.loadout.hasTvLights}}),
              m_bench.loadout.hasTvLights ? "TV lights off" : "TV lights on");
        return offered;
    }

    void apply(const Action &action, Events &events) override
    {
        Workbench::apply(action, events);
        if (action.verb != "show")
            addReadout(events);
    }

    void advance(std::uint64_t, Events &) override {}
    std::uint64_t tick() const override { return 0; }
    Outcome outcome() const override { return Outcome::Playing; }

    std::vector<StateEntry> state() const override
    {
        std::vector<StateEntry> entries;
        for (const Piece *piece : m_bench.loadout.equipped) {
            if (piece)
                entries.push_back({"Loadout", m_bench.catalogue->slots[piece->slot].name,
                                   piece->record ? piece->name : "set by hand"});
        }
        for (std::size_t lever = 0; const double total : totalsOf(m_bench.loadout))
            entries.push_back({"Totals", capitalised(leverNames.at(lever++)), signedText(total)});
        return entries;
    }

    Value screen() const override { return screenOf(m_bench); }
    std::optional<Origin> origin() const override
    {
        return m_bench.watched ? std::optional(originOf(*m_bench.watched->record)) : std::nullopt;
    }
    Result<std::string> evaluate(std::string_view expression) const override
    {
        return expr::evaluateWith<Loadout>(readings, m_bench.loadout, expression);
    }

private:
    Result<> perform(std::string_view verb, const Value &arguments, Events &events) override
    {
        Bench changed = m_bench;
        changed.emptied.clear();
        Result<> done = kit::perform(changed, verb, arguments, events);
        if (done)
            m_bench = std::move(changed);
        return done;
    }

    void conclude(std::string_view, std::span<const Event> outcome) override
    {
        m_bench.message.clear();
        for (const Event &event : outcome)
            m_bench.message += describe(event) + " ";
    }

    void addReadout(Events &events) const
    {
        events.push_back({0, "readout", Value::map({{"text", m_bench.loadout.readout()}})});
    }

    Bench m_bench;
};

} // namespace

Result<std::unique_ptr<Simulation>> startSimulation(std::shared_ptr<const Catalogue> catalogue,
                                                    const PlayOptions &options)
{
    Bench bench(std::move(catalogue));
    if (bench.catalogue->items.empty())
        bench.loadout = Stock(*bench.catalogue).bare;
    Events ignored;
    const Result<> started =
        options.fromKind.empty()
            ? Result<>()
            : perform(bench, options.fromKind == "kit_rule" ? "example" : "equip", options.fromId,
                      ignored);
    if (!started && !bench.watched)
        return std::unexpected(started.error());
    bench.message = started ? "" : started.error();
    if (const Result<> ready = bench.set(options.state); !ready)
        return std::unexpected(ready.error());
    return std::make_unique<KitSimulation>(std::move(bench), options.isScripted);
}

} // namespace lw::kit
