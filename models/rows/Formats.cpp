#include "models/rows/Formats.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace orgdesk::formats {
namespace {

struct Formats
{
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

} // namespace

// Qt has a long and a short pattern only; the long one without its weekday and its "de" is the one between.
QString datePattern()
{
    static const QRegularExpression weekday("[, ]*dddd[, ]*");
    return QLocale().dateFormat(QLocale::LongFormat).remove(weekday).remove(" 'de'").replace("MMMM", "MMM");
}

QString date(QDate date)
{
    return QLocale().toString(date, datePattern());
}

QString date(const QDateTime &moment)
{
    return date(moment.toLocalTime().date());
}

QString dateTime(const QDateTime &moment)
{
    if (!moment.isValid())
        return {};
    return date(moment) + ", " + QLocale().toString(moment.toLocalTime().time(), QLocale::ShortFormat);
}

QString relative(const QDateTime &moment)
{
    if (!moment.isValid())
        return {};
    const qint64 seconds = QDateTime::currentDateTimeUtc().secsTo(moment);
    const bool isPast = seconds <= 0;
    const int minutes = int((qAbs(seconds) + 30) / 60);
    const int hours = (minutes + 30) / 60;
    const int days = (hours + 12) / 24;
    if (minutes == 0)
        return isPast ? Formats::tr("just now") : Formats::tr("in a moment");
    if (minutes < 60) {
        return isPast ? Formats::tr("%n minute(s) ago", nullptr, minutes)
                      : Formats::tr("in %n minute(s)", nullptr, minutes);
    }
    if (hours < 24)
        return isPast ? Formats::tr("%n hour(s) ago", nullptr, hours)
                      : Formats::tr("in %n hour(s)", nullptr, hours);
    if (days <= 30)
        return isPast ? Formats::tr("%n day(s) ago", nullptr, days)
                      : Formats::tr("in %n day(s)", nullptr, days);
    return date(moment);
}

QString number(qint64 value)
{
    return QLocale().toString(value);
}

QString list(const QStringList &items)
{
    return QLocale().createSeparatedList(items);
}

QString initials(const QString &name)
{
    static const QRegularExpression firstLetter("(?<![\\p{L}\\p{M}'’])\\p{L}");
    QStringList letters;
    for (const QRegularExpressionMatch &match : firstLetter.globalMatch(name.section(u'@', 0, 0)))
        letters.append(match.captured());
    return letters.mid(0, 2).join(QString()).toUpper();
}

QString folded(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar character) { return character.isMark(); });
    return plain.toCaseFolded();
}

} // namespace orgdesk::formats
