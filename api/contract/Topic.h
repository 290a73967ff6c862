// The kinds of thing that can change in an organization. Writes and the live stream both name them.
#pragma once

#include <QFlags>
#include <QStringList>

namespace orgdesk {

enum class Topic {
    Nothing = 0,
    Organization = 1 << 0,
    Structure = 1 << 1,
    Team = 1 << 2,
    Invitations = 1 << 3,
    Roles = 1 << 4,
    Audit = 1 << 5,
    Plan = 1 << 6,
    Integrations = 1 << 7,
    Everything = 0xff,
};
Q_DECLARE_FLAGS(Topics, Topic)

// As the live stream writes them. A name that is not known means everything.
QStringList topicNames(Topics topics);
Topic topicNamed(const QString &name);

} // namespace orgdesk

// Inside the namespace, these would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(orgdesk::Topics)
