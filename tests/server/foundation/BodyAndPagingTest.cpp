#include "api/server/plumbing/http/Problem.h"
#include "api/server/plumbing/routing/Cursor.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class BodyAndPagingTest : public QObject
{
    Q_OBJECT

    static QString cursorOf(const HttpReply &page, const QString &direction)
    {
        return page.meta().value("page")[direction].toString();
    }

    static QStringList codesOf(const HttpReply &page)
    {
        QStringList codes;
        for (const QJsonValue &row : page.expect(200).list())
            codes.append(row["code"].toString());
        return codes;
    }

private slots:
    void bodiesAreStrict()
    {
        const Caller owner = newOwner();
        const auto faultIn = [&](const QByteArray &body) {
            return owner.send("POST", "/brands", body)
                .expect(400)
                .json()
                .value("errors")[0]["field"]
                .toString("body");
        };
        const auto named = [](const QByteArray &name) { return "{\"code\": \"a\", \"name\": " + name + '}'; };
        QCOMPARE(faultIn(named("\"A\", \"status\": \"active\"")), "status");
        for (const char *name : {"7", "null", "[]", "\" \"", "\"A\\u0000B\"", "\"A\\nB\"", "\"\\ud800\""})
            QCOMPARE(faultIn(named(name)), "name");
        QCOMPARE(faultIn(named('"' + QByteArray(201, 'a') + '"')), "name");
        for (const QByteArray &body :
             {QByteArray("[]"), QByteArray("{"), named("\"\xff\""),
              named(QByteArray(32, '[') + QByteArray(32, ']')), QByteArray(100'000, '[')})
            QCOMPARE(faultIn(body), "body");
        QCOMPARE(faultIn(named(QByteArray(31, '[') + QByteArray(31, ']'))), "name");
        QCOMPARE(owner.post("/brands", {{"code", "a"}, {"name", QString("🍔").repeated(200)}}).status, 201);
    }

    void aGuardRefusesBeforeTheInputIsJudged()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        QCOMPARE(member.get("/outlets", {{"limit", "0"}}).outcome(), "403 organization.action_forbidden");
        QCOMPARE(member.post("/brands", {{"nonsense", 1}}).outcome(), "403 organization.action_forbidden");
        QCOMPARE(owner.get("/outlets", {{"limit", "0"}}).outcome(), "400 foundation.validation_failed");
    }

    void aDryRunIsRefusedWhereThereIsNone()
    {
        const Caller person = signUp();
        QCOMPARE(person.call("DELETE", "/session", {}, {.query = {{"dryRun", "true"}}}).outcome(),
                 "400 foundation.validation_failed");
        QCOMPARE(person.get("/session/context").status, 200);
    }

    void pagesGoForwardAndBack()
    {
        const Caller owner = newOwner();
        for (const char *code : {"a", "b", "c", "d", "e"})
            addOutlet(owner, {{"code", QString::fromLatin1(code)}, {"name", QString::fromLatin1(code)}});
        const auto page = [&](const QString &direction, const QString &cursor) {
            return owner.get("/outlets", {{"sort", "name"}, {"limit", "2"}, {direction, cursor}});
        };

        const HttpReply first = owner.get("/outlets", {{"sort", "name"}, {"limit", "2"}});
        const HttpReply second = page("after", cursorOf(first, "next"));
        const HttpReply last = page("after", cursorOf(second, "next"));
        QCOMPARE(codesOf(first) + codesOf(second) + codesOf(last), QStringList({"a", "b", "c", "d", "e"}));
        QVERIFY(cursorOf(first, "previous").isEmpty() && cursorOf(last, "next").isEmpty());
        QCOMPARE(codesOf(page("before", cursorOf(last, "previous"))), QStringList({"c", "d"}));
        const HttpReply back = page("before", cursorOf(second, "previous"));
        QCOMPARE(codesOf(back), QStringList({"a", "b"}));
        QVERIFY(cursorOf(back, "previous").isEmpty());

        const QString cursor = cursorOf(first, "next");
        QCOMPARE(page("after", 'A' + cursor).outcome(), "400 collection.cursor_tampered");
        QCOMPARE(owner.get("/outlets", {{"sort", "-name"}, {"after", cursor}}).outcome(),
                 "400 collection.cursor_incompatible");
        QCOMPARE(owner.get("/sites", {{"sort", "name"}, {"after", cursor}}).outcome(),
                 "400 collection.cursor_incompatible");
        QCOMPARE(newOwner().get("/outlets", {{"sort", "name"}, {"after", cursor}}).outcome(),
                 "400 collection.cursor_incompatible");
    }

    void aCursorLastsADay()
    {
        const QDateTime made = QDateTime::fromSecsSinceEpoch(2'000'000'000);
        const QString text = server::Cursor{"key", "id"}.encode("secret", "list", made);
        QCOMPARE(server::Cursor::decode(text, "secret", "list", made.addSecs(86'400)).key, "key");
        QString code;
        try {
            server::Cursor::decode(text, "secret", "list", made.addSecs(86'401));
        } catch (const server::Problem &problem) {
            code = problem.code().code();
        }
        QCOMPARE(code, "collection.cursor_expired");
    }

    void aNameThatBeginsWithAByteOrderMarkIsPagedOnce()
    {
        const Caller owner = newOwner();
        QStringList ids;
        for (const char *name : {"a", "\\ufeffb", "\\ufeffc", "z", "\\uff5a\\uffe0"}) {
            ids << addBrand(owner);
            Sql("owner").query("UPDATE organization.brands SET name = E'" + QByteArray(name)
                                   + "' WHERE id = $1",
                               {ids.last()});
        }
        for (const char *sort : {"name", "-name"}) {
            QStringList seen;
            QueryValues query{{"sort", QString::fromLatin1(sort)}, {"limit", "1"}};
            do {
                const HttpReply page = owner.get("/brands", query).expect(200);
                seen << page.list().at(0)["brandId"].toString();
                query["after"] = page.meta().value("page")["next"].toString();
            } while (!query["after"].isEmpty() && seen.size() <= ids.size());
            QVERIFY2(std::ranges::is_permutation(seen, ids), sort);
        }
    }
};
ORGDESK_TEST(BodyAndPagingTest)

} // namespace orgdesk::test

#include "BodyAndPagingTest.moc"
