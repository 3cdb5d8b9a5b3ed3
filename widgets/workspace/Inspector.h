#pragma once

#include "project/RecordEdits.h"

#include <QWidget>

class QLabel;

namespace lw {

class FormDocument;
class FormView;

/// The form of a value in any file, over a line of help on the field in focus.
class Inspector final : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Project &project);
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

private:
    Project &m_project;
    Address m_address;
    FormDocument *m_document = nullptr;
    FormView *m_form = nullptr;
    QLabel *m_help;
};

} // namespace lw
