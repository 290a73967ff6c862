// A person's sign-in on one server. Every window of that server shares it.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/session/SessionContext.h"
#include "api/contract/session/Tokens.h"

#include <QUrl>

namespace orgdesk {

class Account : public QObject
{
    Q_OBJECT

public:
    // `key` names the server in the settings, the keychain and the cache; by default its address does.
    explicit Account(const QUrl &serverUrl, const QString &key = {}, QObject *parent = nullptr);
    ~Account() override;

    static QString keyOf(const QUrl &serverUrl);

    QUrl serverUrl() const;
    QString key() const { return m_key; }
    // The owner of an invented chain, whom nothing remembers after quitting.
    bool isDemo() const { return m_key.startsWith(u"demo"); }
    Connection &connection() const { return *m_connection; }
    // For the routes that name no organization.
    ApiClient &client() const { return *m_client; }

    bool isSignedIn() const { return !m_person.id.isNull(); }
    const SessionContext::Person &person() const { return m_person; }

    // Takes the tokens of a new session and reads whose they are.
    Reply<Done> signIn(const Tokens &tokens);
    // Carries on a remembered session without asking the server, so that it also works offline.
    void resume(const QString &refreshToken, const SessionContext::Person &person);
    // Reads the person again, as after they change their name. It follows every write through client().
    Reply<Done> reloadPerson();
    // Signs out here even when the server cannot be told.
    void signOut();

    // The folder of this server's offline caches, which signing out removes.
    QString cacheFolder() const;

signals:
    void signedIn();
    void personChanged();
    // `wasAsked` is false when the server ended the session.
    void signedOut(bool wasAsked);

private:
    void forgetSession(bool wasAsked);

    QString m_key;
    std::unique_ptr<Connection> m_connection;
    std::unique_ptr<ApiClient> m_client;
    SessionContext::Person m_person;
};

} // namespace orgdesk
