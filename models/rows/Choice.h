// One thing that a picker, a filter or a search offers.
#pragma once

#include "models/rows/Icon.h"

#include <QList>
#include <QString>
#include <QVariant>

namespace orgdesk {

struct Choice
{
    QString value{}; // What goes on the wire. Empty means that nothing is chosen.
    QString text{};
    QString subtitle{}; // Shown beside the text, and searched too.
    Icon icon = Icon::None;
    QVariant data{}; // Anything else that the owner wants back.
};

// Those whose text or subtitle holds every word of `search`, whatever the case and accents; best first.
QList<Choice> matchingChoices(const QList<Choice> &choices, const QString &search);

} // namespace orgdesk
