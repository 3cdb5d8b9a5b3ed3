#include "story/Contexts.h"

#include "story/Content.h"

namespace lw::story {
namespace {

using expr::Type;
using Fields = std::vector<Type::Field>;

Fields operator+(Fields fields, const Fields &more)
{
    fields.insert(fields.begin(), more.begin(), more.end());
    return fields;
}

/// Fields of one type, from their names with spaces between.
Fields of(const Type *type, std::string_view names, int since = 0)
{
    Fields fields;
    for (const std::string_view name : split(names, ' '))
        fields.push_back({std::string(name), type, since});
    return fields;
}

Fields numbers(std::string_view names) { return of(&Type::number, names); }
Fields texts(std::string_view names) { return of(&Type::text, names); }
Fields switches(std::string_view names) { return of(&Type::flag, names); }
Fields stats() { return numbers("mhp mmp atk def mat mdf agi luk"); }

class Contexts {
public:
    Contexts()
    {
        addObjects();
        addCampaignObjects();
        addFieldContexts();
        addBattleContexts();
        addCampaignContexts();
    }

    const Type *find(std::string_view name) const
    {
        const auto found = m_contexts.find(name);
        return found == m_contexts.end() ? nullptr : found->second;
    }

private:
    const Type *object(Fields fields, std::vector<Type::IdFields> idFields = {})
    {
        return &m_types.emplace_back(Type::Kind::Object, std::move(fields), std::move(idFields));
    }

    const Type *byId(std::string_view kind, const Type *type)
    {
        return object({}, {{"", kind, type}});
    }

    const Type *list(const Type *element)
    {
        return &m_types.emplace_back(Type{.kind = Type::Kind::List, .inner = element});
    }

    const Type *function(const Type *result, std::size_t arguments)
    {
        return &m_types.emplace_back(
            Type{Type::Kind::Function, {}, {}, result, arguments, arguments});
    }

    const Type *group(const Type *member)
    {
        Fields fields = numbers("size alive dead hp_rate") + of(list(member), "members");
        for (const Type::Field &field : member->fields) {
            if (field.type == &Type::number || field.type == &Type::flag)
                fields =
                    fields + numbers(fmt::format("min_{0} max_{0} avg_{0} sum_{0}", field.name));
        }
        return object(fields, {{"with_", "state", &Type::number},
                               {"wearing_", "item", &Type::number},
                               {"min_resist_", "element", &Type::number},
                               {"max_resist_", "element", &Type::number},
                               {"avg_resist_", "element", &Type::number},
                               {"sum_resist_", "element", &Type::number}});
    }

    void addObjects()
    {
        const Fields shared = stats() + texts("id name class") +
                              numbers("level hp mp hp_rate mp_rate") + switches("alive dead back") +
                              of(byId("item", &Type::any), "wears") +
                              of(byId("state", &Type::any), "states");
        const Fields actor =
            numbers("exp sp") + switches("in_party") + of(byId("slot", &Type::text), "equip") +
            of(list(&Type::text), "skills sets") +
            of(object(texts("mode preset") + of(list(&Type::any), "rows")), "tactics");
        const Fields battler = switches("is_enemy boss guarding") +
                               numbers("index state_count lv troops") + texts("element") +
                               of(byId("state", &Type::any), "fell_with");
        m_actor = object(shared + actor);
        m_battler = object(shared + battler, {{"resist_", "element", &Type::number}});
        m_either = object(shared + actor + battler, m_battler->idFields);
    }

    void addCampaignObjects()
    {
        m_region = object(texts("id name owner") + numbers("troops") + switches("capital border") +
                              of(list(&Type::text), "next"),
                          {{"", "region_value", &Type::number}});
        const Type *faction = object(texts("id name color capital") + numbers("regions troops") +
                                         switches("alive player"),
                                     {{"sum_", "region_value", &Type::number}});
        m_general =
            object(texts("id name") + numbers("troops might out") + switches("joined acted ready"));
        const Type *campaign =
            object(numbers("turn turns actions actions_left week year") +
                   texts("player general target result clash") + of(&Type::any, "taken"));
        m_campaignNames = of(byId("region", m_region), "region", 5) +
                          of(byId("faction", faction), "faction", 5) + of(campaign, "campaign", 5) +
                          of(byId("actor", m_general), "generals", 5);
    }

    void addFieldContexts()
    {
        m_field =
            m_campaignNames + of(m_general, "general", 5) + of(m_region, "target", 5) +
            of(byId("order", object(switches("open") + numbers("used"))), "orders", 5) +
            of(function(&Type::flag, 2), "next_to", 5) + of(byId("flag", &Type::flag), "flag") +
            of(byId("var", &Type::any), "var") + numbers("gold steps members") + texts("location") +
            of(byId("item", &Type::number), "item") + of(group(m_actor), "party") +
            of(byId("actor", m_actor), "actor") +
            of(object(numbers("x y") + texts("facing")), "pos") + of(&Type::text, "spot", 3) +
            of(byId("choice", &Type::text), "chose", 4) + of(expr::functionType("rand"), "rand") +
            of(expr::functionType("chance"), "chance") + of(function(&Type::number, 1), "pages");
        const Fields ran = of(byId("event", object(numbers("count order"))), "ran");
        m_command =
            ran + of(list(object(texts("kind label") + switches("new marked"))), "menu") +
            of(list(&Type::text), "map") +
            of(function(
                   object(texts("char raw look") + switches("passable solid seen shown spent")), 2),
               "cell") +
            of(list(object(texts("name troop") + numbers("x y") + of(&Type::any, "kind"))),
               "roamers") +
            texts("result") + switches("over cleared completed moved") +
            of(list(object(texts("id path reason"))), "repairs") +
            of(byId("profile", object(switches("unlocked") + texts("name"))), "profile");
        add("field", m_field);
        add("command", m_field + m_command);
        add("hurt", m_field + m_command + of(m_actor, "self"));
        add("profile", m_field + ran);
        add("floor", m_field + numbers("floor"));
        add("class", numbers("level"));
    }

    void addBattleContexts()
    {
        // Face rules and effects also run outside battle, where those named are Actors.
        const Fields battle = m_field + numbers("turn") + of(m_either, "self") +
                              of(group(m_either), "party") +
                              of(group(m_battler), "allies foes enemies") + texts("result phase") +
                              of(m_battler, "boss");
        const Fields action = battle + of(m_either, "a b");
        add("battle", battle);
        add("troop_command", m_command + battle);
        add("action", action);
        add("message", action + texts("user target skill") + numbers("amount"));
        add("holder", m_field + of(m_either, "a"));
        add("target", battle + of(m_battler, "t"));
    }

    void addCampaignContexts()
    {
        const Type *side =
            object(stats() + numbers("troops might level") + texts("faction from general"));
        const Type *unit =
            object(stats() + numbers("troops max might hp level") + switches("player"));
        const Fields clash = m_field + of(side, "a") + of(m_region, "b");
        add("campaign_actions", m_campaignNames);
        add("region", m_field + of(m_region, "t"));
        add("march", m_field + of(m_region, "s t"));
        add("clash", clash);
        add("clash_result", clash + numbers("power defense"));
        add("clash_unit", m_field + of(unit, "a b") + numbers("round"));
        add("clash_target", m_field + of(unit, "a t") + numbers("round"));
    }

    /// Of two fields with one name, the one added later counts.
    void add(std::string_view name, Fields fields)
    {
        m_contexts.emplace(name, object(std::move(fields)));
    }

    std::deque<Type> m_types;
    TextMap<const Type *> m_contexts;
    const Type *m_actor = nullptr;
    const Type *m_battler = nullptr;
    const Type *m_either = nullptr;
    const Type *m_region = nullptr;
    const Type *m_general = nullptr;
    Fields m_campaignNames;
    Fields m_field;
    Fields m_command;
};

} // namespace

const expr::Type *contextNamed(std::string_view name)
{
    static const Contexts contexts;
    return contexts.find(name);
}

} // namespace lw::story
