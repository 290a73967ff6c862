#include "models/session/UndoStack.h"

namespace orgdesk {

void UndoStack::push(const QString &sentence, Inverse inverse)
{
    constexpr int depth = 50;
    m_steps.append({sentence, std::move(inverse)});
    if (m_steps.size() > depth)
        m_steps.removeFirst();
    emit canUndoChanged();
    emit pushed(sentence);
}

void UndoStack::undo()
{
    if (!canUndo())
        return;
    const Step step = m_steps.takeLast();
    m_isUndoing = true;
    emit canUndoChanged();
    step.inverse().then(
        this,
        [this, step] {
            m_isUndoing = false;
            emit canUndoChanged();
            emit undone(step.sentence);
        },
        [this, step](const Failure &failure) {
            if (failure.kind == Failure::Kind::Offline)
                m_steps.append(step);
            m_isUndoing = false;
            emit canUndoChanged();
            emit undoFailed(failure);
        });
}

} // namespace orgdesk

#include "moc_UndoStack.cpp"
