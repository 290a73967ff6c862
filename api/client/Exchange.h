// One trip over the network: a request out, and an answer or a failure back.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/ApiResponse.h"
#include "api/client/Reply.h"

class QNetworkAccessManager;
class QNetworkRequest;

namespace orgdesk {

// A write goes out at most once.
Reply<ApiResponse> exchange(QNetworkAccessManager &network, QNetworkRequest head, const ApiRequest &request);

} // namespace orgdesk
