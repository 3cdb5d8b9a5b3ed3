#pragma once

#include <QPlainTextEdit>

namespace lw {

/// Shows the lines in which two texts differ, with a few around them.
class DifferenceView final : public QPlainTextEdit {
    Q_OBJECT

public:
    DifferenceView();

    /// Adds a comparison under those already shown.
    void add(const QString &heading, std::string_view before, std::string_view after);
};

} // namespace lw
