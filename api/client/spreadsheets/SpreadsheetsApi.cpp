#include "api/client/spreadsheets/SpreadsheetsApi.h"

#include "api/client/ApiClient.h"
#include "api/contract/problems/ProblemCode.h"
#include "api/contract/problems/Wording.h"

namespace orgdesk {
namespace {

// The server is silent for as long as it works on a large file.
constexpr std::chrono::seconds BulkPatience = std::chrono::minutes(15);

QString importPath(ImportSubject subject)
{
    return subject == ImportSubject::Outlets ? QStringLiteral("/imports/outlets")
                                             : QStringLiteral("/imports/team");
}

ApiRequest uploadTo(const char *suffix, const ImportUpload &upload)
{
    ApiRequest request = ApiRequest::post(importPath(upload.subject) + QLatin1String(suffix));
    request.bytes(upload.file, "application/octet-stream").timeout(BulkPatience).changes(Topic::Nothing);
    request.query("encoding", upload.encoding).query("sheet", upload.sheet);

    // A request leaves an empty value out, and the server trims this one to empty.
    for (const auto &[field, header] : upload.columns.asKeyValueRange())
        request.query("column." + field, header.isEmpty() ? QStringLiteral(" ") : header);
    for (const auto &[field, value] : upload.defaults.asKeyValueRange())
        request.query("default." + field, value);
    return request;
}

Reply<QByteArray> downloadSheet(ApiClient &client, ApiRequest request, SheetFormat format)
{
    request.query("format", extensionOf(format)).timeout(BulkPatience).uncached();
    return client.send(request).map([](const ApiResponse &response) { return response.body; });
}

} // namespace

Reply<FileLayout> SpreadsheetsApi::layoutOf(const ImportUpload &upload) const
{
    return m_client.one<FileLayout>(uploadTo("/layout", upload));
}

Reply<ImportReport> SpreadsheetsApi::preview(const ImportUpload &upload) const
{
    return m_client.one<ImportReport>(uploadTo("/preview", upload));
}

Reply<ImportReport> SpreadsheetsApi::store(const ImportUpload &upload, bool skipsInvalid) const
{
    return m_client.one<ImportReport>(
        uploadTo("", upload)
            .query("skipInvalid", skipsInvalid ? QStringLiteral("true") : QString())
            .changes(upload.subject == ImportSubject::Outlets ? Topic::Structure : Topic::Invitations));
}

Reply<QByteArray> SpreadsheetsApi::refusedRows(const ImportUpload &upload, SheetFormat format) const
{
    return downloadSheet(m_client, uploadTo("/refused-rows", upload), format);
}

Reply<QByteArray> SpreadsheetsApi::templateFor(ImportSubject subject, SheetFormat format) const
{
    return downloadSheet(m_client, ApiRequest::get(importPath(subject) + "/template"), format);
}

Reply<QByteArray> SpreadsheetsApi::exportOf(const QString &list, const Filters &filters,
                                            SheetFormat format) const
{
    return downloadSheet(m_client, ApiRequest::get("/exports/%1", list).query(filters), format);
}

QString extensionOf(SheetFormat format)
{
    return format == SheetFormat::Csv ? QStringLiteral("csv") : QStringLiteral("xlsx");
}

QString importFailureMessage(const Failure &failure)
{
    const ProblemCode *cause = ProblemCode::find(failure.members["cause"].toString());
    return cause ? withArguments(cause->translatedMessage(), {failure.members["argument"].toString()})
                 : failure.message();
}

} // namespace orgdesk
