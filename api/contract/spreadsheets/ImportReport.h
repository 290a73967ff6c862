// What an import did, or in a dry run would do.
#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <optional>

namespace orgdesk {

struct RowProblem
{
    int row = 0; // as a spreadsheet shows it
    QString field;
    QString value;
    QString code;
    QString argument;
    QString message; // in English

    // Puts this problem's argument and row into its code's sentence.
    QString fill(const QString &sentence) const;
    QString translatedMessage() const;

    QJsonObject toJson() const;
    static RowProblem fromJson(const QJsonObject &json);
};

// An outlet or an invitation that is created, or an outlet that is updated.
struct RowChange
{
    struct Value
    {
        QString field;
        QString before;
        QString after;
    };

    int row = 0;
    bool isNew = false;
    QString subject; // an outlet's code, an email or a phone
    QList<Value> values;

    QJsonObject toJson() const;
    static RowChange fromJson(const QJsonObject &json);
};

// Brands, sites, legal entities or business units that an import creates along the way.
struct CreatedElements
{
    QString field;
    int count = 0;
    QStringList names; // the first few
};

struct ImportLimit
{
    QString code; // such as identity.pending_invitations
    int used = 0;
    int needed = 0;
    std::optional<int> limit;

    bool isExceeded() const { return limit && needed > 0 && used + needed > *limit; }
};

struct ImportReport
{
    QMap<QString, QString> columns; // field → header
    QStringList unreadColumns;
    QString sheet;
    int created = 0;
    int updated = 0;
    int unchanged = 0;
    int refused = 0;
    int leftOut = 0;            // rows that are hidden, or of people who do not work there now
    QList<RowProblem> problems; // the first MaxProblems, by row
    QList<RowChange> changes;   // the first MaxChanges of those created, and of those updated
    QList<CreatedElements> alsoCreated;
    QList<ImportLimit> limits;

    static constexpr int MaxProblems = 10'000;
    static constexpr int MaxChanges = 200;

    QJsonObject toJson() const;
    static ImportReport fromJson(const QJsonObject &json);
};

} // namespace orgdesk
