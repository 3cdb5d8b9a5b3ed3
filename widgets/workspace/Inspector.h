#pragma once

#include "widgets/common/FamilyViews.h"

#include <QWidget>

class QLabel;

namespace lw {

class BriefingView;
class FormView;

/// The form of a value in any file, under what its family says of it and over a line of help on the
/// field in focus.
class Inspector final : public QWidget {
    Q_OBJECT

public:
    Inspector(Project &project, FamilyViewList views);
    ~Inspector() override;

    void display(const Address &address);
    const Address &address() const { return m_address; }

    /// These need something to be on display.
    FormDocument &document() const { return *m_document; }
    FormView &form() const { return *m_form; }

Q_SIGNALS:
    /// The focus has gone to this value.
    void selected(const lw::Address &address);
    void refused(const QString &reason);
    void openWanted(const lw::Address &address);
    void playWanted(const lw::PlayOptions &options);

protected:
    void showEvent(QShowEvent *) override { brief(); }

private:
    void brief();
    void exhibit();

    Project &m_project;
    FamilyViewList m_views;
    BriefingView *m_briefing;
    Address m_address;
    FormDocument *m_document = nullptr;
    QWidget *m_exhibit = nullptr;
    FormView *m_form = nullptr;
    QLabel *m_help;
};

} // namespace lw
