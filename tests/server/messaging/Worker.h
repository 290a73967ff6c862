// `orgdesk-server worker`, running beside a test server that has none of its own.
#pragma once

#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

namespace orgdesk::test {

class Worker
{
public:
    explicit Worker(const TestServer &server, const QStringList &flags = {})
    {
        tieToThisProgram(m_process);
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(programPath("orgdesk-server"),
                        QStringList{"worker", "--public-url", "https://team.example.test"}
                            + server.replicaFlags() + flags);
    }

    ~Worker() { kill(); }
    Q_DISABLE_COPY_MOVE(Worker)

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

// The newest message to a recipient, as its state, its attempts and its failure: "pending 1
// provider_deferred".
inline QString outboxState(Sql &database, const QString &recipient)
{
    return database.text(R"(SELECT concat_ws(' ', publication_state, attempts, last_failure_class)
                            FROM identity.security_outbox_messages
                            WHERE normalized_value = $1 ORDER BY created_at DESC LIMIT 1)",
                         {recipient});
}

// A server without a worker, and an owner who signed up while one was lent to it.
struct IdleServer
{
    IdleServer()
    {
        const Worker lent(server);
        owner = newOwner(server, "unlimited");
        stateBecomes(owner.identifier, "published 1 no_provider");
    }

    void stateBecomes(const QString &recipient, const QString &wanted,
                      std::source_location where = std::source_location::current())
    {
        if (!eventually([&] { return outboxState(database, recipient) == wanted; }))
            abandonTest("the message stayed " + outboxState(database, recipient) + ", not " + wanted, where);
    }

    // Closes what a test left waiting, and keeps the owner signed in however far it moved the clock.
    void tidy()
    {
        database.query(R"(SELECT identity.finish_message(id, 'dead_lettered', 'message_expired')
                          FROM identity.security_outbox_messages WHERE finished_at IS NULL)");
        signIn(owner);
    }

    TestServer server{QStringList{"--no-worker"}};
    Sql database{"owner", server};
    Caller owner{server};
};

} // namespace orgdesk::test
