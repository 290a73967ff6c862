// The last answer to each read of one account in one organization, in an SQLite file that only this user can
// open. It is disposable: a file that is damaged, or in another format, is replaced.
#pragma once

#include "api/client/ResponseStore.h"

namespace orgdesk {

class OfflineCache : public ResponseStore
{
public:
    static constexpr qint64 DefaultCapacity = qint64(32) * 1024 * 1024;

    // Beyond `capacity` bytes, the answers that were stored longest ago go.
    OfflineCache(const QString &folder, const QString &name, qint64 capacity = DefaultCapacity);
    ~OfflineCache() override;
    Q_DISABLE_COPY_MOVE(OfflineCache)

    std::optional<Entry> find(const QByteArray &target) override;
    void store(const QByteArray &target, const ApiResponse &response) override;
    void forget(const QByteArray &target) override;

    void clear();
    // Removes the file. Nothing is found or stored afterwards.
    void destroy();

private:
    bool open();
    void close();
    void trim();

    QString m_path;
    QString m_connectionName;
    qint64 m_capacity;
    qint64 m_storedSinceTrim = 0;
    bool m_isOpen = false;
};

} // namespace orgdesk
