#pragma once

#include "document/Path.h"
#include "document/Splice.h"

namespace lw {

/// What the user did, as one undo step.
struct Step {
    std::string label;
    std::string file;
    Path path = {};            ///< What to show when it is undone or redone.
    std::uint64_t gesture = 0; ///< Steps of one gesture merge. 0 merges with nothing.
    Splice forward = {};
    Splice backward = {};
    std::uint64_t transaction = 0; ///< Steps that share one, in several files, go together.
};

/// The steps that can be undone and redone, in all files of a project.
class History {
public:
    /// Records a splice of `step.file`, whose text was `before`. A gesture that ends where it began
    /// leaves no step.
    void record(Step step, std::string_view before, const Splice &splice);

    const Step *undoable() const { return m_done.empty() ? nullptr : &m_done.back(); }
    const Step *redoable() const { return m_undone.empty() ? nullptr : &m_undone.back(); }
    Step undo();
    Step redo();

    /// Makes the next step stand alone, whatever its gesture.
    void endGesture();

    void rename(const std::string &file, const std::string &name);

    /// Drops the steps of a file whose text is gone.
    void forget(const std::string &file);

    /// A number that no other gesture has.
    static std::uint64_t newGesture();

private:
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace lw
