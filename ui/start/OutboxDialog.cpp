#include "ui/start/OutboxDialog.h"

#include "models/start/OutboxModel.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/ListPage.h"
#include "ui/widgets/pages/TableView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace orgdesk {

OutboxDialog::OutboxDialog(const QString &folder, QWidget *parent) : QDialog(parent)
{
    using namespace layouts;
    setObjectName("outbox");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Outbox"));
    resize(860, 600);

    auto *page = new ListPage(tr("Outbox"));
    auto *model = new OutboxModel(folder, page);
    auto *copied = new Label({}, Label::Kind::Muted);
    page->setSubtitle(tr("Messages stay here, on this computer, until mail is set up."));
    page->filterBar().enableSearch(tr("Search by recipient"));
    page->setModel(model);
    page->setEmptyNotice(
        {Icon::Inbox, tr("No messages yet"), tr("Codes and invitations appear here in a moment.")});
    page->setDetail([model](DetailPane &pane, const QModelIndex &index) {
        const OutboxMessage &message = model->at(index.row());
        pane.setHeader(message.subject, message.recipient, Icon::Mail);
        pane.addKept(message.fileName, [&message] {
            auto *text = new QPlainTextEdit(message.text);
            text->setObjectName("messageText");
            text->setAccessibleName(tr("Message"));
            text->setReadOnly(true);
            text->setFrameShape(QFrame::NoFrame);
            text->setMinimumHeight(230);
            return text;
        });
    });

    const auto addCopy = [=](const QString &name, const QString &text,
                             QString (OutboxMessage::*part)() const) {
        const auto selected = [=] { return (model->at(page->selectedRows()).first().*part)(); };
        const auto copy = [=] {
            QGuiApplication::clipboard()->setText(selected());
            copied->setText(tr("Copied."));
        };
        page->addSingleRowCommand({name, text, Icon::Copy, {}, copy, [=] { return !selected().isEmpty(); }});
    };
    addCopy("copyCode", tr("Copy the code"), &OutboxMessage::code);
    addCopy("copyLink", tr("Copy the link"), &OutboxMessage::link);
    connect(&page->table(), &TableView::selectedRowsChanged, copied, &QLabel::clear);
    connect(model, &RowsModel::loaded, page, [page, model, newest = QString()]() mutable {
        const QString first = model->rowCount() > 0 ? model->at(0).fileName : QString();
        if (std::exchange(newest, first) != first)
            page->selectWhenLoaded(first);
    });

    auto *close = (new Button("cancel", tr("Close")))->onClick([this] { accept(); });
    setLayout(column({grow(page), divider(), padded({24, 14, 24, 14}, row({grow(copied), close}))}, 0));
}

} // namespace orgdesk

#include "moc_OutboxDialog.cpp"
