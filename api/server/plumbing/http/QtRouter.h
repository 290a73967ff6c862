// QHttpServer and its router, behind one face for Qt 6.4 and 6.8.
#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

#include <functional>
#include <memory>

class QHttpServer;
class QTcpServer;

namespace orgdesk::server {

class QtRouter
{
public:
    using Headers = QList<std::pair<QByteArray, QByteArray>>;
    using Handler = std::function<void(const QStringList &captured, const Headers &headers)>;

    // It takes the listener, which must be listening. `onMissing` gets the requests that no rule matches.
    QtRouter(QTcpServer *listener, const Handler &onMissing);
    ~QtRouter();
    Q_DISABLE_COPY_MOVE(QtRouter)

    // The first rule that matches wins. Each {name} in the path captures a segment, and no method means any.
    void add(const QByteArray &method, const QByteArray &path, const Handler &handler);

    // The request line from which Qt reads that method, and that path with its percent signs as they are.
    static QByteArray requestLine(const QByteArray &method, const QByteArray &path);

private:
    std::unique_ptr<QHttpServer> m_server;
};

} // namespace orgdesk::server
