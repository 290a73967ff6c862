#include "models/rows/RowText.h"

#include "models/rows/Cell.h"

#include <QRegularExpression>

namespace orgdesk {
namespace {

// A spreadsheet would run "=1+1", and read "+57…" as a number; the apostrophe marks them as text.
QString asSpreadsheetCell(const QString &text)
{
    static const QRegularExpression formula("^\"*\\s*[=+@-]");
    QString cell = text.simplified();
    if (formula.match(cell).hasMatch())
        cell.prepend(u'\'');
    return cell.startsWith(u'"') ? u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"' : cell;
}

} // namespace

QString rowsAsText(const QModelIndexList &rows, const QList<int> &columns)
{
    if (rows.isEmpty())
        return {};
    QList<QStringList> lines(rows.size() + 1);
    for (const int column : columns) {
        QStringList texts{rows.first().model()->headerData(column, Qt::Horizontal).toString()};
        QStringList subtitles{QString()};
        for (const QModelIndex &row : rows) {
            texts.append(row.siblingAtColumn(column).data().toString());
            subtitles.append(row.siblingAtColumn(column).data(CellRole).value<Cell>().subtitle);
        }
        const bool hasSubtitles = !subtitles.join(QString()).isEmpty();
        for (qsizetype line = 0; line < lines.size(); ++line) {
            lines[line].append(asSpreadsheetCell(texts[line]));
            if (hasSubtitles)
                lines[line].append(asSpreadsheetCell(subtitles[line]));
        }
    }
    QString text;
    for (const QStringList &line : std::as_const(lines))
        text += line.join(u'\t') + u'\n';
    return text;
}

} // namespace orgdesk
