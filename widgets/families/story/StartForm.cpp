// The form that says what a game starts with in the preview. It writes a playtest's `state`.

#include "story/sim/engine/Compiler.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/StoryViews.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTreeWidget>

namespace lw::story {
namespace {

class StartForm final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StartForm)

public:
    StartForm(const sim::Model &model, PlayOptions &start)
        : m_start(start), m_usualParty(model.game["start"]["party"].texts())
    {
        auto *lists = new QGridLayout;
        m_party = addList(*lists, tr("Party"));
        m_items = addList(*lists, tr("Items"));
        m_flags = addList(*lists, tr("Flags"));
        fillLists(model);

        auto *numbers = new QFormLayout;
        const auto levelKey =
            std::ranges::find_if(start.state.members(), [](const Value::Member &each) {
                return each.key.ends_with(".level");
            });
        m_level = addNumber(*numbers, tr("Level"), 0,
                            levelKey == start.state.members().end() ? Value() : levelKey->value);
        m_gold = addNumber(*numbers, tr("Gold"), -1, start.state["gold"]);
        m_seed = addNumber(*numbers, tr("Seed"), 0, start.seed);
        m_seed->setSpecialValueText({});
        m_language->setAccessibleName(tr("Language"));
        m_language->addItem(tr("As in the game"), QString());
        for (const std::string &code : sim::languagesOf(model.game))
            m_language->addItem(QLocale::languageToString(QLocale(toQt(code)).language()),
                                toQt(code));
        m_language->setCurrentIndex(std::max(m_language->findData(toQt(start.language)), 0));
        numbers->addRow(m_language->accessibleName(), m_language);
        connect(m_language, &QComboBox::currentIndexChanged, this, &StartForm::write);
        for (QTreeWidget *list : {m_party, m_items, m_flags})
            connect(list, &QTreeWidget::itemChanged, this, &StartForm::write);

        QBoxLayout *layout = column(this, {}, 12);
        layout->addLayout(lists, 1);
        layout->addLayout(numbers);
        // What the content no longer has drops out.
        write();
    }

private:
    QTreeWidget *addList(QGridLayout &grid, const QString &name)
    {
        auto *list = new QTreeWidget;
        QLineEdit *filter = filterField(name);
        filter->setPlaceholderText(tr("Filter"));
        list->setColumnCount(2);
        preparePanelView(*list, name);
        list->setRootIsDecorated(false);
        list->setMinimumSize(200, 220);
        list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        connect(list, &QTreeWidget::itemClicked, list, [list](QTreeWidgetItem *item, int column) {
            if (column == 1 && item->flags().testFlag(Qt::ItemIsEditable))
                list->editItem(item, 1);
        });
        connect(filter, &QLineEdit::textChanged, list, [list](const QString &typed) {
            for (QTreeWidgetItemIterator item(list); *item; ++item)
                (*item)->setHidden(!(*item)->text(0).contains(typed, Qt::CaseInsensitive));
        });
        const int column = grid.count() / 3;
        grid.addWidget(plainLabel(name), 0, column);
        grid.addWidget(filter, 1, column);
        grid.addWidget(list, 2, column);
        return list;
    }

    static QTreeWidgetItem *addEntry(QTreeWidget &list, std::string_view name, std::string_view key,
                                     bool isOn)
    {
        auto *item = new QTreeWidgetItem(&list, {toQt(name)});
        item->setData(0, Qt::UserRole, toQt(key));
        item->setCheckState(0, isOn ? Qt::Checked : Qt::Unchecked);
        return item;
    }

    void fillLists(const sim::Model &model)
    {
        const Value &state = m_start.state;
        Names party = state["party"].isCollection() ? Names() : m_usualParty;
        for (const Value::Member &member : state["party"].members())
            party.push_back(member.value.text());
        for (const sim::Actor &actor : model.actors)
            addEntry(*m_party, actor.name, actor.id, contains(party, actor.id));
        for (const sim::Item &each : model.items) {
            const std::string key = fmt::format("item.{}", each.id);
            QTreeWidgetItem *item = addEntry(*m_items, each.name, key, numberOf(state[key]) > 0);
            item->setData(1, Qt::DisplayRole, static_cast<int>(numberOf(state[key], 1)));
            item->setForeground(1, theme().accent);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        for (const sim::Variable &variable : model.variables) {
            if (variable.name.starts_with("flag."))
                addEntry(*m_flags, variable.name.substr(variable.name.find('.') + 1), variable.name,
                         state[variable.name] == Value(true));
        }
        m_flags->sortItems(0, Qt::AscendingOrder);
    }

    /// Its least value leaves the game's own.
    QSpinBox *addNumber(QFormLayout &form, const QString &name, int least, const Value &value)
    {
        auto *box = new QSpinBox;
        box->setAccessibleName(name);
        box->setRange(least, 999'999'999);
        box->setSpecialValueText(tr("As in the game"));
        box->setValue(static_cast<int>(numberOf(value, least)));
        form.addRow(name, box);
        connect(box, &QSpinBox::valueChanged, this, &StartForm::write);
        return box;
    }

    void write()
    {
        const auto keyOf = [](const QTreeWidgetItemIterator &item) {
            return (*item)->data(0, Qt::UserRole).toString().toStdString();
        };
        Value state = Value::map();
        Names party;
        for (QTreeWidgetItemIterator item(m_party, QTreeWidgetItemIterator::Checked); *item; ++item)
            party.push_back(keyOf(item));
        std::ranges::stable_sort(party, {}, [this](const std::string &actor) {
            return sim::positionOf(m_usualParty, actor);
        });
        if (party != m_usualParty && !party.empty())
            state.set("party", Value::list({party.begin(), party.end()}));
        for (const std::string &actor : m_level->value() == 0 ? Names() : party)
            state.set(fmt::format("actor.{}.level", actor), m_level->value());
        if (m_gold->value() >= 0)
            state.set("gold", m_gold->value());
        for (QTreeWidgetItemIterator item(m_items, QTreeWidgetItemIterator::Checked); *item; ++item)
            state.set(keyOf(item), (*item)->data(1, Qt::DisplayRole).toInt());
        for (QTreeWidgetItemIterator item(m_flags, QTreeWidgetItemIterator::Checked); *item; ++item)
            state.set(keyOf(item), true);
        m_start.state = std::move(state);
        m_start.seed = static_cast<std::uint64_t>(m_seed->value());
        m_start.language = m_language->currentData().toString().toStdString();
    }

    PlayOptions &m_start;
    Names m_usualParty;
    QTreeWidget *m_party = nullptr;
    QTreeWidget *m_items = nullptr;
    QTreeWidget *m_flags = nullptr;
    QSpinBox *m_level = nullptr;
    QSpinBox *m_gold = nullptr;
    QSpinBox *m_seed = nullptr;
    QComboBox *m_language = new QComboBox;
};

} // namespace

QWidget *makeStartForm(const Index &index, PlayOptions &start)
{
    const auto model = sim::Compiler::compile(index, {});
    return model ? new StartForm(**model, start)
                 : static_cast<QWidget *>(plainLabel(toQt(model.error())));
}

} // namespace lw::story
