#include "tests/server/spreadsheets/SheetFixtures.h"

#include "api/server/spreadsheets/files/Table.h"
#include "api/server/spreadsheets/outlets/OutletFields.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

namespace orgdesk::test {

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        abandonTest("cannot read " + path);
    return file.readAll();
}

} // namespace

QByteArray zipOf(const PackageParts &parts)
{
    const QTemporaryDir folder;
    zip_t *archive = zip_open(qPrintable(folder.filePath("file.zip")), ZIP_CREATE, nullptr);
    for (const auto &[name, content] : parts.asKeyValueRange()) {
        zip_source_t *source =
            zip_source_buffer(archive, content.constData(), zip_uint64_t(content.size()), 0);
        const zip_int64_t index = zip_file_add(archive, qPrintable(name), source, 0);
        zip_set_file_compression(archive, zip_uint64_t(index), ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return contentOf(folder.filePath("file.zip"));
}

PackageParts workbookParts(const QList<std::pair<QString, QByteArray>> &sheets,
                           const QByteArray &sharedStrings, const QByteArray &styles)
{
    const QByteArray main = R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
    const QByteArray types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const auto link = [&](const QByteArray &id, const QByteArray &type,
                          const QByteArray &target) -> QByteArray {
        return "<Relationship Id=\"" + id + "\" Type=\"" + types + '/' + type + "\" Target=\"" + target
               + "\"/>";
    };

    PackageParts parts;
    QByteArray list;
    QByteArray links =
        link("strings", "sharedStrings", "sharedStrings.xml") + link("styles", "styles", "styles.xml");
    for (const auto &[name, rows] : sheets) {
        const QByteArray id = "sheet" + QByteArray::number(parts.size() + 1);
        parts.insert("xl/worksheets/" + QString::fromLatin1(id) + ".xml",
                     "<worksheet" + main + "><sheetData>" + rows + "</sheetData></worksheet>");
        list += "<sheet name=\"" + name.toUtf8() + "\" r:id=\"" + id + "\"/>";
        links += link(id, "worksheet", "worksheets/" + id + ".xml");
    }
    parts.insert("_rels/.rels",
                 "<Relationships>" + link("book", "officeDocument", "xl/workbook.xml") + "</Relationships>");
    parts.insert("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    parts.insert("xl/workbook.xml",
                 "<workbook" + main + " xmlns:r=\"" + types + "\"><sheets>" + list + "</sheets></workbook>");
    parts.insert("xl/sharedStrings.xml", "<sst" + main + '>' + sharedStrings + "</sst>");
    parts.insert("xl/styles.xml", "<styleSheet" + main + '>' + styles + "</styleSheet>");
    return parts;
}

QByteArray inlineRows(const Cells &rows)
{
    QByteArray xml;
    for (const QStringList &row : rows) {
        xml += "<row>";
        for (const QString &cell : row)
            xml += R"(<c t="inlineStr"><is><t>)" + cell.toHtmlEscaped().toUtf8() + "</t></is></c>";
        xml += "</row>";
    }
    return xml;
}

Cells cellsOf(const QByteArray &file)
{
    server::Table table(file, server::outletVocabulary());
    table.requireUnambiguous();
    Cells rows{table.header().cells};
    while (const auto row = table.next())
        rows.append(row->cells);
    return rows;
}

QByteArray throughLibreOffice(const QByteArray &file, const QString &extension, const QString &target)
{
    static const QTemporaryDir profile;
    const QTemporaryDir folder;
    QFile input(folder.filePath("table." + extension));
    if (!input.open(QIODevice::WriteOnly) || input.write(file) != file.size() || !input.flush())
        abandonTest("cannot write " + input.fileName());

    QStringList arguments{"-env:UserInstallation=" + QUrl::fromLocalFile(profile.path()).toString(),
                          "--headless"};
    if (extension == "csv")
        arguments << "--infilter=CSV:44,34,76"; // commas, quotation marks, UTF-8
    arguments << "--convert-to" << target << "--outdir" << folder.filePath("out") << input.fileName();
    runProgram("soffice", arguments);
    return contentOf(folder.filePath("out/table." + target.section(u':', 0, 0)));
}

HttpReply upload(const Caller &caller, const QString &kind, const QByteArray &file, const QueryValues &query)
{
    return caller.send("POST", "/imports/" + kind, file,
                       {.query = query, .headers = {{"Content-Type", "application/octet-stream"}}});
}

QString countsOf(const HttpReply &reply)
{
    if (reply.status != 200)
        return (reply.outcome() + u' ' + reply.json()["cause"].toString() + problemsOf(reply).join(", "))
            .trimmed();
    const QJsonObject report = reply.data();
    return QString("%1/%2/%3")
        .arg(report["created"].toInt())
        .arg(report["updated"].toInt())
        .arg(report["unchanged"].toInt());
}

QStringList problemsOf(const HttpReply &reply)
{
    QStringList lines;
    for (const QJsonValue problem :
         (reply.status == 200 ? reply.data() : reply.json()).value("problems").toArray())
        lines << QString::number(problem["row"].toInt()) + u' ' + problem["field"].toString() + u' '
                     + problem["code"].toString();
    return lines;
}

QHash<QString, QJsonObject> outletsByCode(const Caller &owner)
{
    QHash<QString, QJsonObject> outlets;
    for (const QJsonObject &outlet : owner.all("/outlets"))
        outlets.insert(outlet["code"].toString(), outlet);
    return outlets;
}

} // namespace orgdesk::test
