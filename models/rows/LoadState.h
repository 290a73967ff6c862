// Whether something has loaded yet, for a StateView to show.
#pragma once

#include "api/client/Failure.h"

#include <QObject>

namespace orgdesk {

class LoadState : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Loading, Ready, Failed };

    using QObject::QObject;

    Phase phase() const { return m_phase; }
    bool isReady() const { return m_phase == Phase::Ready; }
    const Failure &failure() const { return m_failure; }

    // Not for a refresh in place, which leaves the old data on show.
    void begin();
    void succeed();
    void fail(const Failure &failure);

signals:
    void changed();
    // The user pressed Retry.
    void retryRequested();

private:
    Phase m_phase = Phase::Loading;
    Failure m_failure;
};

} // namespace orgdesk
