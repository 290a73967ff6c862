#include "models/rows/LoadState.h"

namespace orgdesk {

void LoadState::begin()
{
    m_phase = Phase::Loading;
    emit changed();
}

void LoadState::succeed()
{
    m_phase = Phase::Ready;
    emit changed();
}

void LoadState::fail(const Failure &failure)
{
    m_phase = Phase::Failed;
    m_failure = failure;
    emit changed();
}

} // namespace orgdesk

#include "moc_LoadState.cpp"
