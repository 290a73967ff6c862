// The changes of one window that can be taken back, each by sending its real inverse command.
#pragma once

#include "api/client/Reply.h"

namespace orgdesk {

class UndoStack : public QObject
{
    Q_OBJECT

public:
    using Inverse = std::function<Reply<Done>()>;

    // `sentence` says what was done ("Renamed Centro to Centro Norte."); the window shows it with Undo.
    // `inverse` outlives the page, so it captures ids and the session, never a widget or a model.
    void push(const QString &sentence, Inverse inverse);

    bool canUndo() const { return !m_steps.isEmpty() && !m_isUndoing; }
    // A step that the server refuses is dropped; one that could not be sent stays.
    void undo();

signals:
    void pushed(const QString &sentence);
    void undone(const QString &sentence);
    void undoFailed(const orgdesk::Failure &failure);
    void canUndoChanged();

private:
    struct Step
    {
        QString sentence;
        Inverse inverse;
    };

    QList<Step> m_steps;
    bool m_isUndoing = false;
};

} // namespace orgdesk
