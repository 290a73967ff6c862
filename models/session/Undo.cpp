#include "models/session/Undo.h"

#include "api/client/ApiClient.h"

namespace orgdesk {

// The client tells of a write before it answers its sender, so a step's own write does not end it.
Undo::Undo(ApiClient &client) : m_client(client)
{
    connect(&client, &ApiClient::changed, this, &Undo::lapse);
}

void Undo::offer(const QString &sentence, const QList<Reversal> &reversals)
{
    ++m_step;
    m_sentence = sentence;
    m_reversals = reversals;
    emit changed();
    emit offered(sentence);
}

void Undo::lapse()
{
    m_sentence.clear();
    m_reversals.clear();
    emit changed();
}

void Undo::run()
{
    if (!canRun())
        return;
    m_isRunning = true;
    emit changed();
    Reversal::applyAll(m_client, m_reversals)
        .then(
            this,
            [this, sentence = m_sentence] {
                m_isRunning = false;
                emit changed();
                emit undone(sentence);
            },
            [this, step = m_step](const Failure &failure) {
                m_isRunning = false;
                if (step == m_step && failure.kind != Failure::Kind::Offline)
                    lapse();
                else
                    emit changed();
                emit failed(failure);
            });
}

} // namespace orgdesk

#include "moc_Undo.cpp"
