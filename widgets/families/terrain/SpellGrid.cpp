#include "terrain/checks/Checks.h"
#include "terrain/model/Sentence.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"
#include "widgets/families/terrain/TerrainViews.h"
#include "widgets/form/FormDocument.h"

#include <QHeaderView>
#include <QTableWidget>

namespace lw::terrain {
namespace {

/// A row for each component and a column for each element. A cell has what that pair does.
class SpellGrid final : public QTableWidget {
public:
    explicit SpellGrid(FormDocument &document)
        : m_document(document), m_anchor(new QWidget(viewport()))
    {
        setAccessibleName(terrain::tr("Spell grid"));
        setEditTriggers(NoEditTriggers);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setWordWrap(false);
        setFrameShape(NoFrame);
        setProperty("look", "grid");
        setCornerButtonEnabled(false);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        horizontalHeader()->setMinimumSectionSize(110);
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        for (QHeaderView *header : {horizontalHeader(), verticalHeader()})
            header->setSectionsClickable(false);
        m_anchor->setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(this, &QTableWidget::cellClicked, this, &SpellGrid::offer);
        connect(&document.project(), &Project::analysisChanged, this, [this] { refresh(); });
        connect(&document, &QObject::destroyed, this, [this] { m_isOrphan = true; });
        refresh();
    }

    /// Its column is kept until the page is closed, or for good once a cell has something.
    Result<> addElement(const std::string &element)
    {
        if (element.empty() || contains(m_elements, element))
            return failure("{}", element.empty() ? "It needs a name."
                                                 : "The grid has that element already.");
        m_elements.push_back(element);
        refresh();
        return {};
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space))
            offer(currentRow(), currentColumn());
        else if (currentItem() &&
                 (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
            clearCell(currentRow(), currentColumn());
        else
            QTableWidget::keyPressEvent(event);
    }

private:
    std::vector<const Interaction *> interactionsAt(int row, int column) const
    {
        std::vector<const Interaction *> found;
        for (const Interaction &each : m_model->interactions) {
            if (each.component == m_components[static_cast<std::size_t>(row)] &&
                each.element == m_elements[static_cast<std::size_t>(column)])
                found.push_back(&each);
        }
        return found;
    }

    /// Rows and columns stay where they are while the page is open.
    void refresh()
    {
        if (m_isOrphan || !m_document.part() || (m_model && !isVisible()))
            return;
        m_model = modelOf(*m_document.part());
        const auto add = [](Names &names, std::string_view name) {
            if (!contains(names, name))
                names.emplace_back(name);
        };
        add(m_elements, "fire");
        add(m_components, "flammable");
        for (const std::string &element : m_model->elements())
            add(m_elements, element);
        for (const Interaction &interaction : m_model->interactions)
            add(m_components, interaction.component);
        for (const std::string &component : m_model->componentsInUse())
            add(m_components, component);
        setRowCount(static_cast<int>(m_components.size()));
        setColumnCount(static_cast<int>(m_elements.size()));
        for (int column = 0; const std::string &element : m_elements)
            setHorizontalHeaderItem(column++, new QTableWidgetItem(toQt(element)));
        for (int row = 0; const std::string &component : m_components) {
            setVerticalHeaderItem(row,
                                  new QTableWidgetItem(toQt(titleOfComponent(component).empty()
                                                                ? component
                                                                : titleOfComponent(component))));
            for (int column = 0; column < columnCount(); ++column)
                showCell(row, column);
            ++row;
        }
        setFixedHeight(horizontalHeader()->sizeHint().height() +
                       std::min(rowCount(), 10) * verticalHeader()->defaultSectionSize() + 2);
    }

    void showCell(int row, int column)
    {
        QStringList sentences;
        for (const Interaction *interaction : interactionsAt(row, column))
            sentences << toQt(capitalised(deedsInWords(interaction->deeds)));
        if (!item(row, column))
            setItem(row, column, new QTableWidgetItem);
        item(row, column)->setText(sentences.join(". "));
        item(row, column)->setToolTip(asToolTip(sentences.join("\n")));
    }

    void offer(int row, int column)
    {
        m_document.project().finishChecking();
        refresh();
        Choices choices;
        const auto offerAction = [&](const QString &title, const Value &action) {
            choices.push_back(
                {title, {}, [=, this] { addAction(row, column, action); }, icon("list-add")});
        };
        const std::vector<const Interaction *> present = interactionsAt(row, column);
        for (const Interaction *interaction : present)
            choices.push_back({terrain::tr("Edit"), toQt(deedsInWords(interaction->deeds)),
                               [this, address = addressOf(*interaction->record)] {
                                   Q_EMIT m_document.openWanted(address);
                               },
                               icon("document-edit")});
        offerAction(terrain::tr("Destroy it"), Value::map({{"kind", "destroy"}}));
        offerAction(terrain::tr("Deal damage"), Value::map({{"kind", "damage"}, {"amount", 1}}));
        for (const std::string &status : simulatedStatuses())
            offerAction(terrain::tr("Give %1").arg(toQt(status)),
                        Value::map({{"kind", "status"}, {"status", status}, {"turns", 2}}));
        for (const Sort *field : m_model->declared(Layer::Field))
            offerAction(terrain::tr("Lay %1").arg(toQt(field->name)),
                        Value::map({{"kind", "field"}, {"field", field->id}}));
        if (!present.empty())
            choices.push_back({terrain::tr("Remove"),
                               {},
                               [=, this] { clearCell(row, column); },
                               icon("edit-delete")});
        m_anchor->setGeometry(visualItemRect(item(row, column)));
        m_anchor->setFocusProxy(this);
        SearchPopup::open(*m_anchor, std::move(choices));
    }

    Address list() const
    {
        const NodeRef root = m_document.tree()->root();
        const bool isBare = !root["magic"] && (root["interactions"] || root["namedFields"]);
        return {m_document.file(), (isBare ? Path() : Path{"magic"}) / "interactions"};
    }

    void addAction(int row, int column, const Value &action)
    {
        change(terrain::tr("Add an action"), [&](Transaction &transaction) {
            if (const auto present = interactionsAt(row, column); !present.empty()) {
                transaction.append(addressOf(*present.back()->record) / "actions", action);
                return;
            }
            transaction.append(
                list(),
                Value::map(
                    {{"effect",
                      Value::map({{"element", m_elements[static_cast<std::size_t>(column)]}})},
                     {"component", m_components[static_cast<std::size_t>(row)]},
                     {"actions", Value::list({action})}}));
        });
    }

    void clearCell(int row, int column)
    {
        change(terrain::tr("Remove"), [&](Transaction &transaction) {
            for (const Interaction *interaction : interactionsAt(row, column))
                transaction.remove(addressOf(*interaction->record));
        });
    }

    void change(const QString &label, const std::function<void(Transaction &)> &gather)
    {
        Project &project = m_document.project();
        project.finishChecking();
        refresh();
        Transaction transaction(project);
        gather(transaction);
        reportFailure(this, project.apply({label.toStdString(), m_document.file(), list().path},
                                          transaction));
    }

    FormDocument &m_document;
    bool m_isOrphan = false;
    QWidget *m_anchor; ///< Where choices are offered.
    std::shared_ptr<const Model> m_model;
    Names m_elements;
    Names m_components;
};

} // namespace

QWidget *makeSpellGrid(FormDocument &document)
{
    QFrame *panel = frame("briefing");
    auto *grid = new SpellGrid(document);
    QToolButton *add = linkButton(tr("Add an element"));
    QObject::connect(add, &QToolButton::clicked, grid, [grid] {
        askForName(grid, tr("New element"), tr("The word by which spells name it, such as acid:"),
                   "", std::bind_front(&SpellGrid::addElement, grid));
    });
    QBoxLayout *layout = column(panel, {18, 8, 18, 6}, 4);
    layout->addWidget(grid);
    layout->addWidget(add, 0, Qt::AlignRight);
    return panel;
}

} // namespace lw::terrain
