#include "widgets/common/Parts.h"
#include "widgets/families/abilities/AbilitiesViews.h"
#include "widgets/form/fields/PickerField.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace lw::abilities {
namespace {

QString usersOf(const Tag &tag, TagUse::Role role)
{
    QStringList names;
    for (const TagUse &use : tag.uses) {
        if (use.role == role)
            names << toQt(use.by);
    }
    names.removeDuplicates();
    return names.join(", ");
}

/// All the tags of a pack, with what each does, to choose one from. It deletes itself on closing.
class TagTree final : public QFrame {
public:
    TagTree(QWidget &anchor, const Model &model, const QString &current,
            std::function<void(const QString &)> take)
        : QFrame(&anchor, Qt::Popup), m_take(std::move(take))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setProperty("look", "popup");
        preparePanelView(*m_tree, abilities::tr("Tags"));
        m_tree->setHeaderLabels({abilities::tr("Tag"), abilities::tr("Granted by"),
                                 abilities::tr("Needed by"), abilities::tr("Blocks")});
        m_tree->setHeaderHidden(false);
        m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_tree->setFocusPolicy(Qt::NoFocus);
        m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        fill(model, current);
        QBoxLayout *layout = column(this, {6, 6, 6, 6}, 6);
        layout->addWidget(m_search);
        layout->addWidget(m_tree);
        connect(m_search, &QLineEdit::textChanged, this,
                [this](const QString &text) { search(text.trimmed()); });
        connect(m_search, &QLineEdit::returnPressed, this,
                [this] { choose(m_tree->currentItem()); });
        connect(m_tree, &QTreeWidget::itemClicked, this,
                [this](const QTreeWidgetItem *item) { choose(item); });
        setGeometry(SearchPopup::placeUnder(anchor, {690, 380}));
        show();
        m_tree->scrollToItem(m_tree->currentItem());
        m_search->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        constexpr std::array moves{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
        if (!contains(moves, event->key()))
            return QFrame::keyPressEvent(event);
        // A key that the tree has no use for would come back here.
        static_cast<QObject *>(m_tree)->event(event);
        event->accept();
    }

private:
    static QString tagOf(const QTreeWidgetItem &item)
    {
        return item.data(0, Qt::UserRole).toString();
    }

    void fill(const Model &model, const QString &current)
    {
        using enum TagUse::Role;
        std::vector<QTreeWidgetItem *> items;
        for (const Tag &tag : model.tags) {
            const QStringList texts{toQt(tag.name).section('.', tag.parent == none ? 0 : -1),
                                    usersOf(tag, Grants), usersOf(tag, Needs),
                                    usersOf(tag, Blocks)};
            auto *item = items.emplace_back(new QTreeWidgetItem(
                tag.parent == none ? m_tree->invisibleRootItem() : items[tag.parent], texts));
            item->setData(0, Qt::UserRole, toQt(tag.name));
            item->setToolTip(0, asToolTip(tag.isKnown
                                              ? toQt(tag.at.value["Description"].textOr(tag.name))
                                              : abilities::tr("No registry declares it.")));
            QFont font = item->font(0);
            font.setItalic(!tag.isKnown);
            item->setFont(0, font);
            for (int i = 1; i < texts.size(); ++i) {
                item->setForeground(i, theme().muted);
                item->setToolTip(i, asToolTip(texts[i]));
            }
            if (tagOf(*item) == current)
                m_tree->setCurrentItem(item);
        }
        m_tree->sortItems(0, Qt::AscendingOrder);
        m_tree->expandAll();
    }

    /// Hides what does not match, and says whether anything under `parent` is left.
    bool narrow(QTreeWidgetItem &parent, const QString &text)
    {
        bool isAnyLeft = false;
        for (int i = 0; i < parent.childCount(); ++i) {
            QTreeWidgetItem &item = *parent.child(i);
            const bool matches = tagOf(item).contains(text, Qt::CaseInsensitive);
            if (matches && !m_tree->currentItem())
                m_tree->setCurrentItem(&item);
            item.setHidden(!narrow(item, text) && !matches);
            isAnyLeft |= !item.isHidden();
        }
        return isAnyLeft;
    }

    void search(const QString &text)
    {
        m_tree->setCurrentItem(nullptr);
        narrow(*m_tree->invisibleRootItem(), text);
    }

    /// With no item, what is typed is the tag.
    void choose(const QTreeWidgetItem *item)
    {
        const QString tag = item ? tagOf(*item) : m_search->text().trimmed();
        const auto take = m_take;
        close();
        if (!tag.isEmpty())
            take(tag);
    }

    std::function<void(const QString &)> m_take;
    QLineEdit *m_search = filterField(abilities::tr("Search"));
    QTreeWidget *m_tree = new QTreeWidget;
};

class TagField final : public PickerField {
public:
    TagField(FormDocument &document, const Cell &cell, QWidget *parent)
        : PickerField(document, cell, parent),
          m_declare(addButton("list-add", abilities::tr("Add to the registry")))
    {
        m_layout->insertWidget(1, m_declare);
        connect(m_declare, &QToolButton::clicked, this, [this] {
            const Result<> declared =
                declareTags(m_document.project(), {m_line->text().toStdString()});
            Q_EMIT m_document.refused(toQt(declared ? "" : declared.error()));
        });
    }

    /// The checks have just run, so this is when the registry may have changed.
    void mark(const Diagnostics &diagnostics) override
    {
        PickerField::mark(diagnostics);
        refresh();
    }

protected:
    void display(const Site &site) override
    {
        PickerField::display(site);
        const PartAnalysis *part = m_document.part();
        m_declare->setVisible(part && isWellFormed(site.text()) &&
                              !part->index->find("tag", site.text()));
    }

    void pick() override
    {
        setFocus();
        if (const PartAnalysis *part = m_document.part())
            new TagTree(*this, *modelOf(*part), m_line->text(),
                        [this](const QString &tag) { choose(tag); });
    }

private:
    QToolButton *m_declare;
};

} // namespace

Result<> declareTags(Project &project, const Names &tags)
{
    Transaction transaction(project);
    for (project.finishChecking(); const std::string &tag : tags) {
        const SharedAnalysis analysis = project.analysis();
        const Index &index = *analysis->partWithKind("tag")->index;
        if (index.find("tag", tag))
            continue;
        if (const Records registries = index.ofKind("tag_registry"); !registries.empty()) {
            transaction.append(lw::addressOf(*registries.front()) / "Tags",
                               Value::map({{"Tag", tag}}));
        } else if (const auto made = createRecord(project, index, "tag", tag); made) {
            project.finishChecking();
        } else {
            return std::unexpected(made.error());
        }
    }
    return transaction.isEmpty()
               ? Result<>()
               : project.apply({"Declare tags", transaction.edits().begin()->first}, transaction);
}

FieldEditor *makeTagField(FormDocument &document, const Cell &cell, QWidget *parent)
{
    return new TagField(document, cell, parent);
}

} // namespace lw::abilities
