#pragma once

#include "project/Project.h"

namespace lw {

/// Keeps hold of a record, or a whole file, while edits move it or retype its ID.
class RecordAnchor final : public QObject {
    Q_OBJECT

public:
    RecordAnchor(Project &project, Address address);

    const Address &address() const { return m_address; }

    /// As it was last checked. Null for a file that is none.
    const Record *record() const
    {
        return m_project.analysis()->recordAt(m_address.file, m_address.path);
    }

    /// Takes hold of another record of the file.
    void moveTo(const Path &path);

Q_SIGNALS:
    void moved();

private:
    void follow();

    Project &m_project;
    Address m_address;
    std::string
        m_kind; ///< With m_id, what it was when last seen. Empty if that tells it from no other.
    std::string m_id;
    std::pair<std::size_t, std::size_t> m_position; ///< Its index, and its siblings' number.
};

} // namespace lw
