#pragma once

#include "document/Node.h"

namespace lw {

/// `x-record`: the value defines a record.
struct RecordAnnotation {
    std::string kind;
    Names idFields; ///< The first that is set holds the ID. None: the key, or the value itself.
    std::string labelField;
    bool isScoped = false;    ///< Its ID is unique within the record around it: `town/gate`.
    bool isAnonymous = false; ///< Nothing refers to it, so it is numbered.
};

/// `x-ref`: the value is the ID of a record.
struct ReferenceAnnotation {
    Names kinds;
    std::string ownerKind; ///< For scoped records: the kind of their owner.
    Names ownerFields;     ///< Siblings that name the owner. None: the record around the value.
    Names also;            ///< Words that stand for something else, such as `all`.
    bool isSoft = false;   ///< Anything that is no ID is free text.
};

/// What a schema says about a value beyond which values are valid. docs/schemas.md lists the
/// keywords.
struct Annotations {
    std::string_view title;
    std::string_view description;
    NodeRef defaultValue;
    NodeRef startingValue;
    std::string_view group;
    std::string_view unit;
    std::string_view widget;
    std::string_view asset;
    std::string_view expression; ///< The name of its context.
    std::string_view templateContext;
    std::string_view suggestions;
    std::string_view moreKeys; ///< The kind of record whose IDs are keys of this map too.
    std::string_view shortKey; ///< On a long form: the field that the short form stands for.
    std::string_view patternHelp;
    NodeRef inlineKeys;
    NodeRef companionOf;
    std::optional<RecordAnnotation> record;
    std::optional<ReferenceAnnotation> reference;
    int since = 0;
    int strictSince = 0;
    bool isPrimary = false;
    bool onlyWarns = false;

    /// Takes over those that `source`, a schema, has.
    void read(NodeRef source);

    /// Takes over those of `other` that it lacks.
    void fillFrom(const Annotations &other);
};

} // namespace lw
