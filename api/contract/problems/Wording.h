// A sentence of a refusal, kept apart from its values so that a client can translate it.
#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace orgdesk {

// Puts the arguments for %1 to %9, in one pass: a value that holds "%2" stays as it is.
inline QString withArguments(const QString &sentence, const QStringList &arguments)
{
    static const QRegularExpression placeholder("%([1-9])");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(sentence)) {
        filled += sentence.sliced(done, match.capturedStart() - done)
                  + arguments.value(match.captured(1).toInt() - 1, match.captured());
        done = match.capturedEnd();
    }
    return filled + sentence.sliced(done);
}

} // namespace orgdesk
