#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>

class QLineEdit;
class QTreeView;

namespace lw {

/// One thing that a SearchPopup offers.
struct Choice {
    QString title;
    QString detail;
    std::function<void()> take;
    QIcon icon = {};
    QString help = {};
};

using Choices = std::vector<Choice>;

/// Gives choices that depend on what is typed.
using MoreChoices = std::function<Choices(const QString &)>;

/// A list to choose from by typing, under the widget that asked. It deletes itself on closing.
class SearchPopup : public QFrame {
    Q_OBJECT

public:
    /// `more` may add choices that depend on what is typed, after those that match it.
    static void open(QWidget &anchor, Choices choices, MoreChoices more = {}, int iconSide = 16);

    /// Where a popup of some size goes, so that it stays on the screen.
    static QRect placeUnder(const QWidget &anchor, QSize size);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model;

    SearchPopup(QWidget &anchor, Choices choices, MoreChoices more);

    void search(const QString &text);
    void take(const QModelIndex &index);

    Choices m_choices;
    MoreChoices m_more;
    Model *m_model;
    QLineEdit *m_search;
    QTreeView *m_list;
};

} // namespace lw
