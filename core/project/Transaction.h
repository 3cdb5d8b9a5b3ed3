#pragma once

#include "document/Edit.h"

#include <functional>
#include <map>
#include <set>

namespace lw {

class Project;

/// A value in one of a project's files.
struct Address {
    std::string file;
    Path path;

    Address operator/(std::string_view key) const { return {file, path / key}; }
    Address operator/(std::size_t index) const { return {file, path / index}; }
    Address parent() const { return {file, path.parent()}; }
    bool holds(const Address &other) const
    {
        return file == other.file && other.path.startsWith(path);
    }

    auto operator<=>(const Address &) const = default;
};

/// Edits in any of a project's files, gathered to be made as one step. Its addresses are those of
/// the files as they were when it began, or of what it has added.
class Transaction {
public:
    using Edits = std::map<std::string, std::vector<Edit>>;

    explicit Transaction(const Project &project) : m_project(project) {}

    /// The value as it was when the transaction began.
    NodeRef value(const Address &address) const;

    /// Sets a value, and makes the collections on the way to it that are not written yet.
    void set(const Address &address, Value value);

    /// Adds an element to a list, and says where it will be.
    Address append(const Address &list, Value element);

    /// Whether something is written there, or is about to be.
    bool has(const Address &address) const;

    /// An ID like `wanted` that is not taken, and that this has not given before.
    std::string claim(std::string_view wanted,
                      const std::function<bool(const std::string &)> &isTaken);

    /// Removals are made last, so that they disturb no other address.
    void remove(const Address &address);

    void add(const std::string &file, Edit edit);

    bool isEmpty() const { return m_edits.empty() && m_removals.empty(); }
    Edits edits() const;

private:
    const Project &m_project;
    Edits m_edits;
    std::set<Address> m_written; ///< With the collections on the way.
    std::map<Address, std::size_t> m_appended;
    std::vector<Address> m_removals;
    std::set<std::string> m_claimed;
};

} // namespace lw
