#include "ui/shell/ServerLog.h"

#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/forms/FormDialog.h"

#include <QClipboard>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTimer>

namespace orgdesk {
namespace {

QString lastLinesOf(const QString &path)
{
    constexpr qint64 mostBytes = 64'000;
    QFile log(path);
    if (!log.open(QFile::ReadOnly))
        return log.errorString();
    if (log.size() > mostBytes && log.seek(log.size() - mostBytes))
        log.readLine();
    return QString::fromUtf8(log.readAll()).trimmed();
}

class ServerLogDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(ServerLogDialog)

public:
    ServerLogDialog(QWidget *parent, const QString &path) : FormDialog(parent, tr("The server's log"), {})
    {
        setObjectName("serverLog");
        setContentWidth(800);
        setIntroduction(tr("These are the last lines of %1").arg(QDir::toNativeSeparators(path)));
        QPlainTextEdit *lines = form().addParagraph("log", {}, lastLinesOf(path));
        lines->setAccessibleName(windowTitle());
        lines->setReadOnly(true);
        lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        lines->setFixedHeight(fontMetrics().height() * 20);
        lines->setLineWrapMode(QPlainTextEdit::NoWrap);
        // The cause is at the end, and the text has no height until it is shown.
        QTimer::singleShot(
            0, lines, [lines] { lines->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
        addToFooter((new Button("copyLog", tr("Copy"), ButtonKind::Secondary, Icon::Copy))->onClick([lines] {
            QGuiApplication::clipboard()->setText(lines->toPlainText());
        }));
    }
};

} // namespace

void offerServerLog(Banner &banner, const Failure &failure)
{
    if (failure.logPath.isEmpty())
        return;
    banner.setAction(ServerLogDialog::tr("Show the log"), [&banner, path = failure.logPath] {
        (new ServerLogDialog(banner.window(), path))->open();
    });
}

} // namespace orgdesk
