#include "api/contract/Topic.h"

#include <QMap>

namespace orgdesk {
namespace {

const QMap<QString, Topic> &topicsByName()
{
    static const QMap<QString, Topic> topics{
        {"organization", Topic::Organization},
        {"structure", Topic::Structure},
        {"team", Topic::Team},
        {"invitations", Topic::Invitations},
        {"roles", Topic::Roles},
        {"audit", Topic::Audit},
        {"plan", Topic::Plan},
        {"integrations", Topic::Integrations},
    };
    return topics;
}

} // namespace

QStringList topicNames(Topics topics)
{
    QStringList names = topicsByName().keys();
    names.removeIf([topics](const QString &name) { return !topics.testFlag(topicNamed(name)); });
    return names;
}

Topic topicNamed(const QString &name)
{
    return topicsByName().value(name, Topic::Everything);
}

} // namespace orgdesk
