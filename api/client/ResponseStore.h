// Where a client keeps the last answer to each read, for when the server is away.
#pragma once

#include "api/client/ApiResponse.h"

#include <QDateTime>

#include <optional>

namespace orgdesk {

class ResponseStore
{
public:
    struct Entry
    {
        ApiResponse response;
        QDateTime storedAt;
    };

    virtual ~ResponseStore() = default;

    virtual std::optional<Entry> find(const QByteArray &target) = 0;
    virtual void store(const QByteArray &target, const ApiResponse &response) = 0;
    virtual void forget(const QByteArray &target) = 0;
};

} // namespace orgdesk
