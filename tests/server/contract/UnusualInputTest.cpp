#include "tests/server/contract/Operations.h"
#include "tests/support/DemoChain.h"
#include "tests/support/Fixtures.h"

#include <QTest>

namespace orgdesk::test {

class UnusualInputTest : public QObject
{
    Q_OBJECT

    // These would end the caller's own access, and with it the test of what follows.
    static bool endsAccess(const Operation &operation)
    {
        return QStringList{"DELETE /session", "DELETE /access-token", "POST /membership/termination",
                           "GET /changes"}
                   .contains(operation.name())
               || operation.name().contains(QRegularExpression("step|handover|hand-over|transfer|demotion"));
    }

    static QJsonArray unusualValues()
    {
        return {QJsonValue(),
                true,
                -1,
                0,
                1.5,
                1e308,
                2147483648.0,
                "",
                QString(300, 'x'),
                QString("a\0b").append(QChar(0)),
                QString::fromUtf16(u"\u202e\ufeff\U0001f354\u0301'\"\\%_"),
                QString(200, QChar(0xfdfa)),
                "2023-02-30",
                "0000-01-01",
                "9999-12-31",
                "9999-12-31T23:59:59-23:59",
                "00000000-0000-0000-0000-000000000000",
                QJsonArray(),
                QJsonArray{QJsonValue(), 1},
                QJsonObject()};
    }

private slots:
    void noRouteAnswers500AndEveryAnswerIsAsDescribed()
    {
        const DemoChain chain(contractServer());
        const DemoChain customer(contractServer());
        const Caller staff = newStaff(contractServer());
        const QMap<QString, QString> ownIds = idsOf(chain.owner.organizationId);
        const QMap<QString, QString> customerIds = idsOf(customer.owner.organizationId);

        QStringList faults;
        int succeeded = 0;
        for (const Operation &operation : operations()) {
            // Made-up mail settings would have the server dial a host that is not ours.
            if (endsAccess(operation) || (operation.route.writes() && operation.route.path.contains("mail")))
                continue;
            const bool isForStaff = operation.access == Operation::Access::Staff;
            if (operation.route.elevated)
                isForStaff ? elevate(staff) : chain.elevateOwner();
            const auto sample = [&] {
                return operation.sample([&](const QString &name, bool) {
                    return idNamed(name, isForStaff ? customerIds : ownIds);
                });
            };
            bool hasSucceeded = false;
            const auto check = [&](const Sample &sent, const QString &what) {
                const HttpReply reply = operation.send(isForStaff ? staff : chain.owner, sent);
                hasSucceeded = hasSucceeded || reply.status / 100 == 2;
                if (reply.status >= 500 || reply.status == 0)
                    faults.append(operation.name() + ' ' + what + ": " + reply.outcome());
            };

            for (const QJsonValue &value : unusualValues()) {
                const QString shown =
                    '=' + QString::fromUtf8(server::Json(QJsonArray{value}).bytes().left(40));
                const auto vary = [&](const QStringList &fields, const auto &set) {
                    for (const QString &field : fields) {
                        Sample sent = sample();
                        set(sent, field);
                        check(sent, field + shown);
                    }
                };
                vary(operation.bodyFields(),
                     [&](Sample &sent, const QString &field) { sent.body.insert(field, value); });
                if (value.isString() || value.isDouble()) {
                    vary(operation.parameterNames("query"), [&](Sample &sent, const QString &field) {
                        sent.query.insert(field, value.toVariant().toString());
                    });
                    vary(operation.parameterNames("path"), [&](Sample &sent, const QString &field) {
                        sent.path.insert(field, '-' + value.toVariant().toString());
                    });
                }
            }
            Sample plain = sample();
            check(plain, "as it is");
            plain.query.removeIf(
                [](const auto &entry) { return entry.key().endsWith("Id") || entry.key() == "scopeKind"; });
            check(plain, "unfiltered");
            succeeded += hasSucceeded ? 1 : 0;
        }
        if (!faults.isEmpty())
            qWarning("%s", qPrintable(faults.join('\n')));
        const QString differences = differencesFromDescription();
        if (!differences.isEmpty())
            qWarning("%s", qPrintable(differences));
        qInfo("%d of %d routes also gave a success", succeeded, int(operations().size()));
        QVERIFY(faults.isEmpty() && differences.isEmpty());
        QCOMPARE(chain.owner.get("/organization").status, 200);
        QVERIFY(succeeded > operations().size() / 2);
    }
};
ORGDESK_TEST(UnusualInputTest)

} // namespace orgdesk::test

#include "UnusualInputTest.moc"
