#pragma once

#include "project/RecordEdits.h"

#include <QCoreApplication>

namespace lw {

class Workspace;
struct Maker;

/// Adds, copies, deletes and finds whole records, asking the user what it needs to know.
class RecordCommands {
    Q_DECLARE_TR_FUNCTIONS(RecordCommands)

public:
    RecordCommands(Project &project, Workspace &workspace)
        : m_project(project), m_workspace(workspace)
    {
    }

    /// Offers the kinds of record that can be added.
    void chooseKind(QWidget &anchor);
    void create(const std::string &kind);
    void create(const Maker &maker);
    std::vector<Maker> makersOf(std::string_view kind) const;
    void duplicate(const Address &address);
    void remove(const Address &address);

    /// Offers every record, to go to.
    void goToRecord(QWidget &anchor);

private:
    static QString idPrompt() { return tr("Its ID, by which other content will refer to it:"); }
    /// The analysis of the documents as they are, with nothing typed held back.
    SharedAnalysis settled();
    Result<> show(const Result<Address> &made);

    Project &m_project;
    Workspace &m_workspace;
};

} // namespace lw
