#pragma once

#include "project/Project.h"

#include <QColor>
#include <QString>

class QWidget;

namespace lw {

/// One line of a briefing.
struct Remark {
    QString label;
    QString text = {};
    std::optional<Address> link = {}; ///< Where a click goes.
    int depth = 0;
    std::optional<std::pair<double, double>> bar = {}; ///< From and to, between 0 and 1.
    bool isHeading = false;

    static Remark heading(QString label) { return {.label = std::move(label), .isHeading = true}; }
};

/// Something that a briefing offers to do: change the project, or else play.
struct Proposal {
    QString title;
    std::function<Result<>(Project &)> change = {};
    PlayOptions play = {};
};

/// A character in a colour, by which a record is known in the game.
struct Emblem {
    QString symbol;
    QColor ink;
    QColor ground;
};

/// What a family has worked out about a record, or about the balance of the whole game.
struct Briefing {
    QString headline = {};
    std::vector<Remark> remarks = {};
    std::vector<Proposal> proposals = {};
    std::optional<Emblem> emblem = {}; ///< Beside the headline.
    std::function<QWidget *()> makeFigure =
        {}; ///< A plot or the like, to stand under the headline.
};

inline Address addressOf(const Record &record) { return {record.file(), record.path}; }

} // namespace lw
