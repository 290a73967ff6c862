// Why a request gave no result: the server's refusal, or the reason why it could not be asked.
#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QList>
#include <QString>

#include <chrono>

namespace orgdesk {

class ProblemCode;

struct FieldError
{
    QString field;
    QString sentence; // with %1 and so on for the arguments
    QStringList arguments{};

    // The server writes English; a sentence that is in the catalogue is shown in the user's language.
    QString translatedMessage() const;
};

struct Failure
{
    Q_DECLARE_TR_FUNCTIONS(Failure)

public:
    enum class Kind {
        Refused, // The server answered with a problem.
        Offline, // The server was not reached, and nothing changed. `detail` says why, if that is known.
        OutcomeUnknown, // A write was sent and its answer was lost.
        Certificate,    // The server could not prove who it is; `detail` says why.
        NotOrgdesk,     // Something answered, but not in this API's format.
        Local,          // The app itself refused; `detail` is the sentence to show.
    };

    Kind kind = Kind::Refused;
    int status = 0;
    QString code{};
    QString detail{};
    QString requestId{};
    QList<FieldError> fieldErrors{};
    std::chrono::seconds retryAfter{0};
    // The whole problem document, for members that only one route sends.
    QJsonObject members{};
    // The log of a server on this computer that would not start.
    QString logPath{};

    static Failure fromProblem(int status, const QJsonObject &problem);
    static Failure of(const ProblemCode &problem);
    static Failure local(const QString &sentence);

    bool is(const ProblemCode &problem) const;
    bool isOffline() const { return kind == Kind::Offline || kind == Kind::OutcomeUnknown; }
    bool isForbidden() const { return status == 403; }

    // What to tell the user, in their language.
    QString message() const;
};

} // namespace orgdesk
