#include "models/session/Account.h"

#include "api/client/Connection.h"
#include "api/client/session/SessionApi.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace orgdesk {

QString Account::keyOf(const QUrl &serverUrl)
{
    const QByteArray address = serverUrl.toEncoded(QUrl::StripTrailingSlash);
    return QString::fromLatin1(
        QCryptographicHash::hash(address, QCryptographicHash::Sha256).toHex().left(16));
}

Account::Account(const QUrl &serverUrl, const QString &key, QObject *parent)
    : QObject(parent), m_key(key.isEmpty() ? keyOf(serverUrl) : key),
      m_connection(std::make_unique<Connection>(serverUrl)),
      m_client(std::make_unique<ApiClient>(*m_connection))
{
    connect(m_connection.get(), &Connection::sessionEnded, this, [this] { forgetSession(false); });
    connect(m_client.get(), &ApiClient::changed, this, [this] {
        if (isSignedIn())
            reloadPerson();
    });
}

Account::~Account() = default;

QUrl Account::serverUrl() const
{
    return m_connection->serverUrl();
}

Reply<Done> Account::signIn(const Tokens &tokens)
{
    m_connection->setTokens(tokens);
    return reloadPerson().then(this, [this] { emit signedIn(); });
}

void Account::resume(const QString &refreshToken, const SessionContext::Person &person)
{
    m_person = person;
    m_connection->setTokens({.refreshToken = refreshToken});
    emit signedIn();
    reloadPerson();
}

Reply<Done> Account::reloadPerson()
{
    return SessionApi(*m_client)
        .context()
        .then(this,
              [this](const SessionContext &context) {
                  if (!m_connection->hasTokens() || m_person == context.person)
                      return;
                  m_person = context.person;
                  emit personChanged();
              })
        .done();
}

void Account::signOut()
{
    SessionApi(*m_client).signOut().then(
        this, [this] { forgetSession(true); }, [this](const Failure &) { forgetSession(true); });
}

QString Account::cacheFolder() const
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/offline/" + m_key;
}

void Account::forgetSession(bool wasAsked)
{
    if (!isSignedIn())
        return;
    m_person = {};
    m_connection->setTokens({});
    emit signedOut(wasAsked);
    QDir(cacheFolder()).removeRecursively();
}

} // namespace orgdesk

#include "moc_Account.cpp"
