// The real application, driven and timed from inside. Each step prints one line of JSON.
//   prepare PAGE URL IDENTIFIER PASSWORD ORGANIZATION   signs in, and leaves PAGE to reopen
//   start                                               reopens it, until its rows are painted
//   use ROWS                                            then scrolls that far, and searches
#include "api/client/session/SessionApi.h"
#include "app/Application.h"
#include "models/session/Account.h"
#include "models/session/TenantSession.h"
#include "ui/shell/OrganizationWindow.h"
#include "ui/widgets/pages/PageView.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTimer>
#include <QTreeView>

#include <cstdio>

namespace {

using namespace orgdesk;

// The benchmark's throwaway session needs no keychain, whose speed is not the app's.
class TokenInSettings : public CredentialStore
{
public:
    Reply<QString> read(const QString &) override
    {
        return Reply<QString>::ready(QSettings().value("token").toString());
    }

    Reply<Done> write(const QString &, const QString &token) override
    {
        QSettings().setValue("token", token);
        return Reply<Done>::ready({});
    }
};

void report(const QJsonObject &figures)
{
    std::puts(QJsonDocument(figures).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

// Answers the longest that the event loop was kept from a 1 ms timer, in milliseconds.
double runUntil(const std::function<bool()> &isDone)
{
    QEventLoop loop;
    QElapsedTimer sinceTick;
    QTimer tick;
    double longest = 0;
    tick.setTimerType(Qt::PreciseTimer);
    QObject::connect(&tick, &QTimer::timeout, [&] {
        longest = std::max(longest, double(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
        if (isDone())
            loop.quit();
    });
    QTimer::singleShot(std::chrono::minutes(2), &loop, [] { qFatal("The app never got there."); });
    sinceTick.start();
    tick.start(1);
    loop.exec();
    return longest;
}

double runFor(int milliseconds)
{
    return runUntil([deadline = QDeadlineTimer(milliseconds)] { return deadline.hasExpired(); });
}

OrganizationWindow *windowOf(const Application &app)
{
    return app.windows().entries().isEmpty()
               ? nullptr
               : static_cast<OrganizationWindow *>(app.windows().entries().first().window.data());
}

QTreeView *awaitRows(const Application &app)
{
    QTreeView *table = nullptr;
    runUntil([&] {
        const OrganizationWindow *window = windowOf(app);
        table = window && window->currentPage() ? window->currentPage()->findChild<QTreeView *>("table")
                                                : nullptr;
        return table && table->isVisible() && table->model()->rowCount() > 0;
    });
    table->viewport()->repaint();
    return table;
}

int residentKilobytes()
{
    QFile status("/proc/self/status");
    status.open(QFile::ReadOnly);
    return QString::fromLatin1(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).trimmed().toInt();
}

void prepare(Application &app, const QStringList &words)
{
    app.servers().connectTo(QUrl(words[3])).then(&app, [&](Account *account) {
        SessionApi(account->client())
            .signIn(words[4], words[5])
            .andThen(&app, [account](const Tokens &tokens) { return account->signIn(tokens); })
            .then(&app,
                  [&, account] { app.openOrganization(*account, OrganizationId::fromString(words[6])); });
    });
    runUntil([&] { return windowOf(app) && windowOf(app)->currentPage(); });
    windowOf(app)->go({words[2] == u"team" ? PageId::Team : PageId::Outlets});
    awaitRows(app);
    report({});
}

void use(const Application &app, QTreeView &table)
{
    runFor(2000);
    const int kilobytes = residentKilobytes();
    const int goal = QCoreApplication::arguments().value(2).toInt();
    const double scrolling = runUntil([&] {
        table.verticalScrollBar()->triggerAction(QAbstractSlider::SliderPageStepAdd);
        return table.model()->rowCount() >= goal;
    });
    auto *search = windowOf(app)->currentPage()->findChild<QLineEdit *>("search");
    double searching = 0;
    for (const QString &text : QStringList{"a", "an", "ana", "12", "zzz", ""}) {
        search->setText(text);
        searching = std::max(searching, runFor(700));
    }
    report({{"kilobytes", kilobytes}, {"scrolling", scrolling}, {"searching", searching}});
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("orgdesk");
    QCoreApplication::setApplicationName("orgdesk");
    const QApplication qt(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    Application app(std::make_unique<TokenInSettings>());
    if (words.value(1) == u"prepare" && words.size() == 7) {
        prepare(app, words);
        return 0;
    }
    app.launch({});
    QTreeView *table = awaitRows(app);
    report({});
    // A renewal that is cut short would lose the session for the next start.
    runUntil([&] { return windowOf(app)->session().isLive(); });
    if (words.value(1) == u"use")
        use(app, *table);
}
