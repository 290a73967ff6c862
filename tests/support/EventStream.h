// An open GET /changes, read as a test needs it.
#pragma once

#include "tests/support/Caller.h"

#include <QTcpSocket>

namespace orgdesk::test {

class EventStream
{
public:
    // Returns once the server has said `ready`.
    explicit EventStream(const Caller &member);

    // Whether a change of that kind is announced, in the end.
    bool announces(const QByteArray &topic);
    bool ends();
    QByteArray soFar();

private:
    QTcpSocket m_socket;
    QByteArray m_read;
};

} // namespace orgdesk::test
