#include "api/server/spreadsheets/files/NumberFormat.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace orgdesk::server {

NumberFormat::NumberFormat(int id, const QString &code)
{
    if (code.isEmpty()) {
        m_isText = id == 49;
        m_isDate = (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
        return;
    }

    static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mask(R"(^[+#]?0[0 -]*$)");
    const QString positive = code.section(u';', 0, 0);
    m_isText = code == "@";
    m_isDate = QString(positive).remove(literals).contains(datePart);
    if (const QString shown = QString(positive).remove(u'\\').remove(u'"');
        shown.contains(mask) && !positive.startsWith(u'#')) {
        m_digitMask = shown;
    }
}

QString NumberFormat::show(double number) const
{
    QString digits = QString::number(number, 'f', QLocale::FloatingPointShortest);
    if (m_digitMask.isEmpty() || number < 0 || number != std::floor(number))
        return digits;

    QString shown = m_digitMask;
    for (qsizetype at = shown.size() - 1; at >= 0 && !digits.isEmpty(); --at) {
        if (m_digitMask[at] == u'0') {
            shown[at] = digits.back();
            digits.chop(1);
        }
    }
    return shown.insert(m_digitMask.indexOf(u'0'), digits);
}

} // namespace orgdesk::server
