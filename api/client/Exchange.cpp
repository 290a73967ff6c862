#include "api/client/Exchange.h"

#include "api/contract/Compatibility.h"
#include "api/contract/Version.h"

#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslError>

#include <algorithm>

namespace orgdesk {
namespace {

// When a connection closes with no answer, Qt sends the request again unless its body cannot be rewound.
class OneShotBody : public QIODevice
{
public:
    explicit OneShotBody(const QByteArray &bytes) : m_bytes(bytes) { open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_bytes.size(); }
    bool reset() override { return false; }

protected:
    qint64 readData(char *data, qint64 capacity) override
    {
        const qint64 count = std::min(capacity, size() - pos());
        std::copy_n(m_bytes.constData() + pos(), count, data);
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_bytes;
};

struct Trip
{
    bool isRead = false;
    bool isWrite = false;
    bool wasSent = false;
    QList<QSslError> certificateErrors{};
};

QString explanationOf(const QSslError &error)
{
    switch (error.error()) {
    case QSslError::HostNameMismatch:
        return Failure::tr("It was issued for another address. Check the address.");
    case QSslError::CertificateExpired:
    case QSslError::CertificateNotYetValid:
        return Failure::tr(
            "It is out of date. Check this computer's clock, then tell whoever runs the server.");
    case QSslError::SelfSignedCertificate:
    case QSslError::SelfSignedCertificateInChain:
    case QSslError::UnableToGetLocalIssuerCertificate:
    case QSslError::UnableToVerifyFirstCertificate:
        return Failure::tr(
            "This computer does not know who issued it. If your company has its own certificate "
            "authority, add it in Preferences.");
    default:
        return error.errorString();
    }
}

Failure unanswered(const Trip &trip)
{
    if (!trip.certificateErrors.isEmpty())
        return {.kind = Failure::Kind::Certificate, .detail = explanationOf(trip.certificateErrors.first())};
    return {.kind = trip.isWrite && trip.wasSent ? Failure::Kind::OutcomeUnknown : Failure::Kind::Offline};
}

std::optional<Failure> versionMismatch(const QByteArray &versionHeader)
{
    const auto server = QVersionNumber::fromString(QString::fromLatin1(versionHeader));
    const Compatibility compatibility = compatibilityOf(QVersionNumber::fromString(version()), server);
    if (server.isNull() || compatibility == Compatibility::Compatible)
        return std::nullopt;
    const QString sentence =
        compatibility == Compatibility::AppTooOld
            ? Failure::tr(
                "This app (version %1) is too old for the server (version %2). Install the newer app.")
            : Failure::tr(
                "This app (version %1) is too new for the server (version %2). Ask whoever runs the "
                "server to upgrade it.");
    return Failure::local(sentence.arg(version(), server.toString()));
}

void settle(QNetworkReply &reply, const Trip &trip, const Pending<ApiResponse> &pending)
{
    ApiResponse response{.status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt()};
    const bool isSuccess = response.status / 100 == 2 || response.status == 304;
    if (response.status == 0 || (isSuccess && reply.error() != QNetworkReply::NoError))
        return pending.reject(unanswered(trip));

    for (const auto &[name, value] : reply.rawHeaderPairs())
        response.headers.insert(name.toLower(), value);
    response.body = reply.isOpen() ? reply.readAll() : QByteArray();
    const QByteArray type = response.headers.value("content-type");
    if (type.contains("json"))
        response.json = QJsonDocument::fromJson(response.body).object();

    // What such a server has already done, a renewal of the tokens above all, must not be lost.
    const std::optional<Failure> mismatch = versionMismatch(response.headers.value("x-orgdesk-version"));
    if (mismatch && (trip.isRead || !isSuccess))
        return pending.reject(*mismatch);
    if (isSuccess && !type.startsWith("text/html"))
        return pending.resolve(std::move(response));
    // A gateway answers for a server that is down, perhaps in this API's format, but never with its version.
    if (response.status >= 502 && !response.headers.contains("x-orgdesk-version"))
        return pending.reject(unanswered(trip));
    if (response.json.contains("code")) {
        Failure failure = Failure::fromProblem(response.status, response.json);
        failure.retryAfter = std::chrono::seconds(response.headers.value("retry-after").toInt());
        return pending.reject(failure);
    }
    pending.reject({.kind = Failure::Kind::NotOrgdesk});
}

} // namespace

Reply<ApiResponse> exchange(QNetworkAccessManager &network, QNetworkRequest head, const ApiRequest &request)
{
    QNetworkReply *reply = nullptr;
    if (request.isRead()) {
        reply = network.get(head);
    } else {
        auto *body = new OneShotBody(request.body());
        head.setHeader(QNetworkRequest::ContentLengthHeader, body->size());
        if (request.body().isEmpty() && !head.hasRawHeader("Content-Type"))
            head.setRawHeader("Content-Type", "application/json");
        reply = network.sendCustomRequest(head, request.method(), body);
        body->setParent(reply);
    }

    const Pending<ApiResponse> pending;
    const auto trip =
        std::make_shared<Trip>(Trip{.isRead = request.isRead(), .isWrite = bool(request.changedTopics())});
    pending.state().setAbortHandler([reply = QPointer(reply)] {
        if (reply)
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::requestSent, reply, [trip] { trip->wasSent = true; });
    QObject::connect(reply, &QNetworkReply::uploadProgress, reply,
                     [pending](qint64 sent, qint64 total) { pending.state().reportProgress(sent, total); });
    QObject::connect(reply, &QNetworkReply::sslErrors, reply,
                     [trip](const QList<QSslError> &errors) { trip->certificateErrors = errors; });
    QObject::connect(reply, &QNetworkReply::finished, reply, [reply, trip, pending] {
        reply->deleteLater();
        settle(*reply, *trip, pending);
    });
    return pending.reply();
}

} // namespace orgdesk
