#include "project/Transaction.h"

#include "project/RecordEdits.h"

namespace lw {

NodeRef Transaction::value(const Address &address) const
{
    const SourceFile *source = m_project.file(address.file);
    return source && source->revision->tree() ? source->revision->tree()->root().find(address.path)
                                              : NodeRef();
}

bool Transaction::has(const Address &address) const
{
    return value(address) || m_written.contains(address);
}

void Transaction::set(const Address &address, Value value)
{
    if (this->value(address.parent()).isCollection() && this->value(address))
        return add(address.file, Edit::set(address.path, std::move(value)));
    const SourceFile *source = m_project.file(address.file);
    Edit edit =
        editSetting(this->value({address.file, {}}), source ? *source->schema : Schema::anything(),
                    address.path, std::move(value));
    // An earlier edit may have made some of the way already.
    for (Address made{address.file, edit.path}; made != address && m_written.contains(made);) {
        const std::string &step = address.path[made.path.size()];
        const bool isList = edit.value.kind() == Kind::List;
        edit = Edit::set(made.path / (isList ? "-" : step),
                         isList ? edit.value.members().back().value : edit.value[step]);
        made = made / step;
    }
    add(address.file, std::move(edit));
    for (Address way = address; !way.path.empty(); way = way.parent())
        m_written.insert(way);
}

Address Transaction::append(const Address &list, Value element)
{
    const std::size_t index = value(list).size() + m_appended[list]++;
    if (index == 0 && !value(list).isList())
        set(list, Value::list({std::move(element)}));
    else
        add(list.file, Edit::set(list.path / "-", std::move(element)));
    return list / index;
}

std::string Transaction::claim(std::string_view wanted,
                               const std::function<bool(const std::string &)> &isTaken)
{
    return *m_claimed
                .insert(numbered(
                    wanted,
                    [&](const std::string &id) { return m_claimed.contains(id) || isTaken(id); }))
                .first;
}

void Transaction::remove(const Address &address) { m_removals.push_back(address); }

void Transaction::add(const std::string &file, Edit edit)
{
    m_edits[file].push_back(std::move(edit));
}

Transaction::Edits Transaction::edits() const
{
    Edits all = m_edits;
    const std::set<Address> removed(m_removals.begin(), m_removals.end());
    const auto goesWithAnother = [&removed](Address address) {
        while (!address.path.empty() && !removed.contains(address.parent()))
            address = address.parent();
        return !address.path.empty();
    };
    std::vector<std::pair<std::size_t, const Address *>> order;
    for (const Address &address : removed) {
        if (value(address) && !goesWithAnother(address))
            order.emplace_back(value(address).start(), &address);
    }
    std::ranges::sort(order, std::greater());
    for (const auto &[start, address] : order)
        all[address->file].push_back(Edit::remove(address->path));
    return all;
}

} // namespace lw
