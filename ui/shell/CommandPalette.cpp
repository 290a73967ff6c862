#include "ui/shell/CommandPalette.h"

#include "models/rows/Formats.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/basics/CellDelegate.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/forms/ChoiceListModel.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPainter>

namespace orgdesk {

CommandPalette::CommandPalette(QWidget *window, const QList<Entry> &commands, const QList<Source> &sources)
    : QDialog(window, Qt::Popup), m_commands(commands), m_sources(sources), m_field(new QLineEdit),
      m_list(new QListView), m_model(new ChoiceListModel(this))
{
    using namespace layouts;
    setObjectName("commandPalette");
    setAttribute(Qt::WA_DeleteOnClose);
    m_field->setObjectName("paletteSearch");
    m_field->setFrame(false);
    m_field->setFont(theme::font(1.15));
    m_field->setMaxLength(200);
    m_field->setPlaceholderText(tr("Find a member, an outlet, an organization or a command"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->installEventFilter(this);
    m_list->setObjectName("paletteResults");
    m_list->setAccessibleName(tr("Results"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new CellDelegate(CellDelegate::Density::Menu, this));
    m_list->setModel(m_model);
    setLayout(padded(1, column({padded({18, 8, 12, 8}, row({new IconMark(Icon::Search), m_field})), divider(),
                                padded(6, column({m_list}))},
                               0)));
    resize(620, 400);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 88)));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(120);
    connect(&m_typingPause, &QTimer::timeout, this, &CommandPalette::askSources);
    connect(m_field, &QLineEdit::textChanged, this, &CommandPalette::handleTyping);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex &index) { choose(index.row()); });
    showEntries();
    m_field->setFocus();
}

void CommandPalette::handleTyping()
{
    ++m_generation;
    m_found.clear();
    m_awaited = m_field->text().trimmed().isEmpty() ? 0 : m_sources.size();
    m_typingPause.start();
    m_list->setCurrentIndex({});
    showEntries();
}

void CommandPalette::askSources()
{
    if (m_awaited == 0)
        return;
    for (int source = 0; source < m_sources.size(); ++source) {
        const auto take = [this, source, generation = m_generation](const QList<Entry> &entries) {
            if (generation != m_generation)
                return;
            --m_awaited;
            m_found.insert(source, entries);
            showEntries();
        };
        m_sources[source](m_field->text().trimmed()).then(this, take, [take](const Failure &) { take({}); });
    }
}

void CommandPalette::showEntries()
{
    QList<Choice> numbered;
    // Only from the start of a word: "an" is on the way to Ana, not to "Change".
    const QString first = u' ' + formats::folded(m_field->text()).simplified().section(u' ', 0, 0);
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        const QString text = m_commands[index].choice.text;
        if (formats::folded(u' ' + text).contains(first))
            numbered.append({.text = text, .data = index});
    }
    m_shown.clear();
    for (const Choice &match : matchingChoices(numbered, m_field->text()))
        m_shown.append(m_commands[match.data.toInt()]);
    for (const QList<Entry> &entries : std::as_const(m_found))
        m_shown += entries;

    QList<Choice> choices;
    for (const Entry &entry : std::as_const(m_shown))
        choices.append(entry.choice);
    const int current = std::max(0, m_list->currentIndex().row());
    m_model->setChoices(choices, m_awaited > 0 ? tr("Searching…") : tr("Nothing matches"));
    m_list->setCurrentIndex(m_model->index(current));
}

void CommandPalette::choose(int row)
{
    if (row < 0 || row >= m_shown.size())
        return;
    // Later, so that a dialog that the entry opens does not open under this pop-up.
    QTimer::singleShot(0, parent(), m_shown[row].run);
    accept();
}

bool CommandPalette::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_field || event->type() != QEvent::KeyPress)
        return QDialog::eventFilter(watched, event);
    switch (static_cast<QKeyEvent *>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(m_list, event);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(m_list->currentIndex().row());
        return true;
    default:
        return false;
    }
}

void CommandPalette::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPanel(painter, rect(), theme::color(theme::Token::Surface), theme::color(theme::Token::StrongBorder),
               0);
}

} // namespace orgdesk

#include "moc_CommandPalette.cpp"
