// How to take one write back, and how to tell that nobody has changed the thing since.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/Reply.h"

namespace orgdesk {

class ApiClient;

struct Reversal
{
    Q_DECLARE_TR_FUNCTIONS(Reversal)

public:
    ApiRequest read;
    // Takes the `data` of a fresh read.
    std::function<bool(const QJsonObject &)> isAsLeft;
    ApiRequest inverse;

    // Sends a write that answers fields of the thing. It is as left for as long as `read` answers the same.
    static Reply<Reversal> ofSending(ApiClient &client, const ApiRequest &write, const ApiRequest &read,
                                     const ApiRequest &inverse);
    // Reads every thing first, and sends no inverse at all if one of them has changed.
    static Reply<Done> applyAll(ApiClient &client, const QList<Reversal> &reversals);
};

} // namespace orgdesk
