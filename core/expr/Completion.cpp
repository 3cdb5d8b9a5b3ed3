#include "expr/Completion.h"

#include "expr/Tokens.h"

namespace lw::expr {
namespace {

const Type *fieldType(const Type &owner, std::string_view name)
{
    if (const Type::Field *field = owner.field(name))
        return field->type;
    const Type::IdFields *family = owner.idFieldsFor(name);
    return family ? family->type : nullptr;
}

} // namespace

Completion complete(std::string_view text, std::size_t caret, const Type &context,
                    const std::function<Names(std::string_view kind)> &idsOf)
{
    std::size_t begin = caret;
    while (begin > 0 && (isNameCharacter(text[begin - 1]) || text[begin - 1] == '.'))
        --begin;
    std::vector<std::string_view> chain = split(Span{begin, caret}.in(text), '.');
    const std::string_view typed = chain.back();
    chain.pop_back();

    Completion completion{{caret - typed.size(), caret}, {}};
    const Type *owner = &context;
    for (const std::string_view name : chain) {
        owner = fieldType(*owner, name);
        if (!owner)
            return completion;
    }
    const auto offer = [&](std::string name) {
        if (name.starts_with(typed) && isName(name))
            completion.names.push_back(std::move(name));
    };
    for (const Type::Field &field : owner->fields)
        offer(field.name);
    for (const Type::IdFields &family : owner->idFields) {
        for (const std::string &id : idsOf(family.kind))
            offer(std::string(family.prefix) + id);
    }
    if (chain.empty())
        std::ranges::for_each(pureFunctionNames(), offer);
    std::ranges::sort(completion.names);
    completion.names.erase(std::ranges::unique(completion.names).begin(), completion.names.end());
    return completion;
}

} // namespace lw::expr
