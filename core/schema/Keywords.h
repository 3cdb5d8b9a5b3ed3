#pragma once

#include "schema/Schema.h"

namespace lw {

struct KeywordFault {
    NodeRef value;
    std::string message;
};

/// Gives the Schema of a value that is one.
using SubschemaBuilder = std::function<const Schema *(NodeRef source)>;

/// Reads the draft-07 validation keywords of one schema.
std::optional<KeywordFault> readKeywords(NodeRef source, bool isNewerDraft,
                                         Constraints &constraints, const SubschemaBuilder &build);

/// Whether a keyword of `source` demands something in a draft after 7 that is not enforced here.
bool isUnenforced(NodeRef keyword, NodeRef source, bool isNewerDraft);

} // namespace lw
