// JSON that is already serialized, so that what PostgreSQL builds reaches the client unparsed.
#pragma once

#include <QByteArray>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orgdesk::server {

class Json
{
public:
    Json(const QJsonObject &object) : m_bytes(QJsonDocument(object).toJson(QJsonDocument::Compact)) {}
    Json(const QJsonArray &array) : m_bytes(QJsonDocument(array).toJson(QJsonDocument::Compact)) {}
    explicit Json(QByteArray serialized) : m_bytes(std::move(serialized)) {}

    const QByteArray &bytes() const { return m_bytes; }
    QJsonObject toObject() const { return QJsonDocument::fromJson(m_bytes).object(); }
    QJsonArray toArray() const { return QJsonDocument::fromJson(m_bytes).array(); }

private:
    QByteArray m_bytes;
};

} // namespace orgdesk::server
