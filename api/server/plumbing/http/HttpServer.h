// Listens for HTTP or HTTPS, and turns what arrives into Request values.
#pragma once

#include "api/server/plumbing/http/FacadeSocket.h"
#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/http/Response.h"

#include <QSslConfiguration>

class QHttpServer;
class QHttpServerRequest;
class QTcpServer;

namespace orgdesk::server {

using Subnet = std::pair<QHostAddress, int>;

struct HttpOptions
{
    QHostAddress address;
    quint16 port = 0;
    std::optional<QSslConfiguration> tls = {};
    int maxConnections = 100;
    std::chrono::seconds requestTimeout{15};
    QList<Subnet> trustedProxies = {};
    RequestFramer::BodyLimit bodyLimit = [](const QByteArray &, const QByteArray &) { return MaxJsonBytes; };
};

class HttpServer
{
public:
    // Call it once, from any thread, while the server exists.
    using Respond = std::function<void(Response)>;
    using Handler = std::function<void(Request, Respond)>;

    // Throws StartupError if the address is taken.
    HttpServer(HttpOptions options, Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    void stopListening();
    int openConnections() const { return m_rules->openConnections; }

private:
    void take(const QHttpServerRequest &head, FacadeSocket *socket);
    bool isTrustedProxy(const QHostAddress &address) const;
    QHostAddress callerAddress(const QHostAddress &peer, const QByteArray &forwardedFor) const;

    HttpOptions m_options;
    Handler m_handler;
    std::shared_ptr<ConnectionRules> m_rules;
    std::unique_ptr<QHttpServer> m_server;
    QTcpServer *m_listener;
};

} // namespace orgdesk::server
