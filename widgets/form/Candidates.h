#pragma once

#include "widgets/form/FormDocument.h"

namespace lw {

/// Something that may stand in a field or a key.
struct Candidate {
    std::string text;
    QString label = {};    ///< The name of the record that it refers to.
    fs::path picture = {}; ///< Empty unless it stands for a picture that exists.
};

/// What `text` would stand for at a site.
Candidate describeCandidate(std::string_view text, const Site &site, const FormDocument &document);

/// What the annotations of a site offer: IDs, assets or a family's suggestions.
std::vector<Candidate> candidatesAt(const Site &site, const FormDocument &document);

} // namespace lw
