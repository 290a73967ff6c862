#include "api/server/plumbing/http/Request.h"

#include "api/server/plumbing/http/Problem.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace orgdesk::server {
namespace {

constexpr int MaxJsonDepth = 32;

bool isDeeperThan(const QJsonValue &value, int levels)
{
    const auto anyDeeper = [&](const auto &container) {
        return levels == 0 || std::any_of(container.begin(), container.end(), [&](const QJsonValue &inner) {
                   return isDeeperThan(inner, levels - 1);
               });
    };
    return (value.isObject() && anyDeeper(value.toObject()))
           || (value.isArray() && anyDeeper(value.toArray()));
}

Field textField(const QString &name, bool isPresent, const QString &text)
{
    return {name, isPresent ? QJsonValue(text) : QJsonValue(QJsonValue::Undefined), Field::Origin::Text};
}

} // namespace

Fields Request::body(const QStringList &allowed) const
{
    m_bodyWasRead = true;
    if (rawBody.isEmpty())
        return {{}, allowed};

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(rawBody, &error);
    if (error.error != QJsonParseError::NoError)
        throw Problem(
            problems::ValidationFailed,
            QString("The body is not JSON: %1 at byte %2.").arg(error.errorString()).arg(error.offset));
    if (!document.isObject())
        throw Problem(problems::ValidationFailed, "The body must be a JSON object.");
    if (isDeeperThan(document.object(), MaxJsonDepth))
        throw Problem(problems::ValidationFailed,
                      QString("The body is nested deeper than %1 levels.").arg(MaxJsonDepth));
    return {document.object(), allowed};
}

Field Request::query(const QString &name) const
{
    return textField(name, queryValues.contains(name), queryValues.value(name));
}

Field Request::pathValue(const QString &name) const
{
    return textField(name, pathValues.contains(name), pathValues.value(name));
}

Field Request::headerValue(const QString &name) const
{
    const QByteArray key = name.toLatin1().toLower();
    return textField(name, headers.contains(key), QString::fromUtf8(headers.value(key)));
}

} // namespace orgdesk::server
