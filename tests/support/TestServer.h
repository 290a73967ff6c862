// The real orgdesk-server, with its real PostgreSQL, in a temporary folder.
#pragma once

#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QSet>
#include <QTemporaryDir>
#include <QUrl>

#include <chrono>

namespace orgdesk::test {

quint16 freePort();

// Waits, with the event loop running, for a condition that another process will bring about.
bool eventually(const std::function<bool()> &condition,
                std::chrono::seconds patience = std::chrono::seconds(60));

// Has the system end the process if the test program dies first.
void tieToThisProgram(QProcess &process);

struct CommandResult
{
    int exitCode = 0;
    QString output;
    QString errors;
};

CommandResult runProgram(const QString &program, const QStringList &arguments);

class TestServer
{
public:
    // Starts `serve` with these extra flags, and waits until it is ready.
    explicit TestServer(QStringList flags = {});
    ~TestServer();
    Q_DISABLE_COPY_MOVE(TestServer)

    // One for the whole program. Tests share it, so each makes people and organizations of its own.
    static TestServer &shared();
    static QByteArray sharedErrors();
    static void stopShared();

    void start();
    int stop(); // SIGTERM; answers the exit code
    void kill();
    qint64 processId() const { return m_process.processId(); }

    quint16 port() const { return m_port; }
    QUrl url() const;
    QString dataDirectory() const;
    QByteArray log() const;

    // Another command on the same data folder. command() answers its output, and insists that it succeeds.
    CommandResult run(const QStringList &words) const;
    QString command(const QStringList &words) const;

    // For runtime, worker, owner, or postgres (the superuser).
    QString databaseUrl(const QString &role) const;

    // The flags that make another server a replica of this one, with the same outbox folder.
    QStringList replicaFlags() const;

    // Moves the database's clock forward. Access tokens last 15 minutes by it, and sharing tests see it too.
    void advanceClock(std::chrono::seconds by) const;
    void resetClock() const;

    // Waits for an unread message to `recipient` whose text matches, and answers the pattern's first group.
    QString takeFromMessage(const QString &recipient, const QString &pattern);
    QString codeSentTo(const QString &recipient);
    QString tokenSentTo(const QString &recipient);

private:
    QTemporaryDir m_home;
    quint16 m_port = freePort();
    QStringList m_flags;
    QProcess m_process;
    mutable QString m_runtimeUrl;
    QSet<QString> m_readFiles;
    QList<QString> m_unreadMessages;
};

} // namespace orgdesk::test
