#include "tests/support/EventStream.h"

namespace orgdesk::test {

EventStream::EventStream(const Caller &member)
{
    m_socket.connectToHost(QHostAddress::LocalHost, member.port);
    m_socket.write("GET /changes HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer "
                   + member.accessToken.toLatin1()
                   + "\r\nX-Organization-Id: " + member.organizationId.toLatin1() + "\r\n\r\n");
    if (!eventually([this] { return soFar().contains("event: ready"); }))
        abandonTest("the stream did not open: " + QString::fromUtf8(m_read));
}

bool EventStream::announces(const QByteArray &topic)
{
    return eventually([&] { return soFar().contains("event: changed\ndata: " + topic + '\n'); });
}

bool EventStream::ends()
{
    return eventually([this] { return m_socket.state() == QAbstractSocket::UnconnectedState; });
}

QByteArray EventStream::soFar()
{
    return m_read += m_socket.readAll();
}

} // namespace orgdesk::test
