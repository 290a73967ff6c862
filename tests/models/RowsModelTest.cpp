#include "models/rows/ListModel.h"
#include "models/rows/RowText.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/SampleOutlets.h"
#include "tests/support/gui/TestApp.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

namespace orgdesk::test {
namespace {

// The test settles each request by hand, in whatever order it likes.
class ScriptedModel : public PagedModel<QString>
{
public:
    ScriptedModel() : PagedModel({{"Name"}}) {}

    Pending<Page<QString>> nextRequest()
    {
        waitFor("a request", [this] { return !m_requests.isEmpty(); });
        return m_requests.takeFirst();
    }

    QStringList names() const
    {
        QStringList all;
        for (int row = 0; row < rowCount(); ++row)
            all.append(at(row));
        return all;
    }

protected:
    Reply<Page<QString>> fetch(const PageQuery &) override { return m_requests.emplaceBack().reply(); }
    QString key(const QString &name) const override { return name; }
    Cell cell(const QString &name, int) const override { return {name}; }

private:
    QList<Pending<Page<QString>>> m_requests;
};

class WordsModel : public ListModel<QString>
{
public:
    explicit WordsModel(const QStringList &words) : ListModel({{"Word"}}), m_words(words)
    {
        waitFor("the words", [this] { return loadState().isReady(); });
    }

protected:
    Reply<QStringList> fetchAll() override { return Reply<QStringList>::ready(m_words); }
    QString key(const QString &word) const override { return word; }
    Cell cell(const QString &word, int) const override { return {word}; }

private:
    QStringList m_words;
};

} // namespace

class RowsModelTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRowPastTheFirstPageIsReachedAndAPlusIsSearchedLiterally()
    {
        const Caller owner = newOwner();
        const QJsonObject place{{"brandId", addBrand(owner)}, {"siteId", addSite(owner)}};
        for (int number = 0; number < 101; ++number) {
            QJsonObject outlet = place;
            outlet["name"] = number == 7 ? QStringLiteral("a+b") : QStringLiteral("a b %1").arg(number);
            addOutlet(owner, outlet);
        }
        TestApp app;
        TenantSession session(app.signIn(owner), OrganizationId::fromString(owner.organizationId));
        SampleOutletsModel model(session);
        QTRY_COMPARE_WITH_TIMEOUT(model.rowCount(), 100, 30000);
        waitFor("the last row", [&] {
            model.fetchMore({});
            return model.rowCount() == 101;
        });
        QVERIFY(!model.canFetchMore({}));

        model.setSearch("a+b");
        QTRY_COMPARE_WITH_TIMEOUT(model.rowCount(), 1, 30000);
        QCOMPARE(model.at(0).name, "a+b");
    }

    void anAnswerToAnOlderSearchIsDropped()
    {
        ScriptedModel model;
        const auto older = model.nextRequest();
        model.setSearch("new");
        model.nextRequest().resolve({{"new"}});
        older.resolve({{"old"}});
        QCOMPARE(model.names(), QStringList{"new"});
    }

    void aChangeDuringALoadIsReadAfterIt()
    {
        ScriptedModel model;
        const auto first = model.nextRequest();
        model.refresh();
        first.resolve({{"before"}});
        model.nextRequest().resolve({{"after"}});
        QCOMPARE(model.names(), QStringList{"after"});
    }

    void theEndReachedDuringARefreshIsReadAfterIt()
    {
        ScriptedModel model;
        model.nextRequest().resolve({{"first"}, "cursor"});
        model.refresh();
        model.fetchMore({});
        model.nextRequest().resolve({{"first"}, "cursor"});
        model.nextRequest().resolve({{"second"}});
        QCOMPARE(model.names(), QStringList({"first", "second"}));
    }

    void rowsOutliveALostConnectionButNotALostPermission()
    {
        ScriptedModel model;
        model.nextRequest().resolve({{"kept"}});
        model.refresh();
        model.nextRequest().reject({.kind = Failure::Kind::Offline});
        QCOMPARE(model.rowCount(), 1);
        model.refresh();
        model.nextRequest().reject({.status = 403});
        QCOMPARE(model.rowCount(), 0);
        QVERIFY(model.loadState().failure().isForbidden());
    }

    void aRefreshKeepsEverySurvivingRowsIndex()
    {
        QRandomGenerator random(8);
        ScriptedModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        model.nextRequest().resolve({});
        for (int round = 0; round < 200; ++round) {
            QHash<QString, QPersistentModelIndex> held;
            for (int row = 0; row < model.rowCount(); ++row)
                held.insert(model.at(row), model.index(row, 0));
            QStringList next;
            for (int name = 0; name < 12; ++name) {
                if (random.bounded(3) > 0)
                    next.insert(random.bounded(int(next.size()) + 1), QString::number(name));
            }
            model.refresh();
            model.nextRequest().resolve({next});
            QCOMPARE(model.names(), next);
            for (auto row = held.cbegin(); row != held.cend(); ++row)
                QCOMPARE(row->row(), next.indexOf(row.key()));
        }
        QCOMPARE(resets.size(), 0);
    }

    void aShortListIsSearchedWithoutAccentsAndSortedByNumber()
    {
        WordsModel model({"Café 10", "Bar", "CAFE 9"});
        model.setSearch("cafe");
        model.sort(0, Qt::AscendingOrder);
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.at(0), "CAFE 9");
    }

    void copiedRowsNeverBecomeFormulasOrExtraCells()
    {
        const WordsModel model({"=1+1", "+573001234567", "two\tcells\nand a line", "\"Quoted\" bar"});
        QCOMPARE(
            rowsAsText({model.index(0, 0), model.index(1, 0), model.index(2, 0), model.index(3, 0)}, {0}),
            "Word\n'=1+1\n'+573001234567\ntwo cells and a line\n\"\"\"Quoted\"\" bar\"\n");
    }
};

ORGDESK_TEST(RowsModelTest)

} // namespace orgdesk::test

#include "RowsModelTest.moc"
