#pragma once

#include "project/Analysis.h"
#include "support/Test.h"

namespace lw::test {

Value yaml(std::string_view text);

/// A project, changed in few words: `NAME/POINTER=VALUE; ...`. The name is that of a
/// file without its folder and ending, and the value is YAML. No value removes what is there, and
/// `NAME>PATH` and `NAME+PATH` move and copy the file.
class Changed : public Sandbox {
public:
    Changed() = default;
    Changed(const fs::path &original, std::string_view changes);

    SharedAnalysis checked() const;

    /// The problems, as `CODE NAME/POINTER; ...`.
    std::string problems() const;

private:
    void change(std::string_view words) const;
};

fs::path templateCalled(std::string_view name);

} // namespace lw::test
