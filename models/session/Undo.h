// A window's latest change, for as long as it can be taken back. Any other write in the window ends that.
#pragma once

#include "api/client/Reversal.h"

namespace orgdesk {

class Undo : public QObject
{
    Q_OBJECT

public:
    explicit Undo(ApiClient &client);

    // `sentence` says what was done ("Renamed Centro to Centro Norte."); the window shows it with Undo.
    void offer(const QString &sentence, const QList<Reversal> &reversals);
    // Empty while there is nothing to undo.
    QString sentence() const { return m_sentence; }
    bool canRun() const { return !m_reversals.isEmpty() && !m_isRunning; }
    // A step that is refused is dropped; one that could not be sent stays.
    void run();

signals:
    void offered(const QString &sentence);
    void undone(const QString &sentence);
    void failed(const orgdesk::Failure &failure);
    // sentence() or canRun() has changed.
    void changed();

private:
    void lapse();

    ApiClient &m_client;
    QString m_sentence;
    QList<Reversal> m_reversals;
    int m_step = 0;
    bool m_isRunning = false;
};

} // namespace orgdesk
