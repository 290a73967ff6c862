// Keeps one app running for a user: a later launch hands its arguments to the first and ends.
#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace orgdesk {

class SingleInstance : public QObject
{
    Q_OBJECT

public:
    SingleInstance();

    // True for the first launch, which from then on receives the others.
    bool claim();
    // False if the first launch did not take them.
    bool handOver(const QStringList &arguments);

signals:
    void received(const QStringList &arguments);

private:
    QString m_socketName;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace orgdesk
