// The request gate. The input is what a client sends on one connection.
#include "api/server/plumbing/http/Problem.h"
#include "api/server/plumbing/http/RequestFramer.h"
#include "api/server/plumbing/http/WireFormat.h"
#include "tests/fuzz/Property.h"

#include <QUrl>

namespace {

using namespace orgdesk::server;
using namespace orgdesk::test;

constexpr qint64 BodyLimit = 300; // small, so that inputs reach it

struct Framing
{
    QByteArrayList requests; // each written out again, with a Content-Length
    bool isRefused = false;
};

void checkQuery(const QByteArray &query)
{
    QMap<QString, QString> values;
    try {
        values = parseQuery(query);
    } catch (const Problem &) {
        return;
    }
    QByteArrayList pairs;
    for (const auto &[name, value] : values.asKeyValueRange()) {
        require((name + value).isValidUtf16() && !(name + value).contains(QChar::Null),
                "a query is text without NUL");
        pairs.append(QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value));
    }
    require(parseQuery(pairs.join('&')) == values, "a query that is encoded again reads the same");
}

QByteArray checkedAndWritten(const FramedRequest &request)
{
    require(request.body.size() <= BodyLimit, "a body is within its limit");
    require(request.headerLines.count("\r\n") <= MaxHeaderCount, "the headers are within their limit");
    const QByteArray lines = "\r\n" + request.headerLines;
    const QByteArray text = request.method + request.target + QByteArray(lines).replace("\r\n", "");
    require(!text.contains('\r') && !text.contains('\n') && !text.contains('\0'),
            "a head holds no NUL, and no line break but CR LF");
    for (const char *line : {"\r\n\r\n", "\r\n ", "\r\n\t",
                             "\r\n:", "\r\ncontent-length:", "\r\ntransfer-encoding:", "\r\nupgrade:"})
        require(!lines.contains(line), "QtHttpServer is shown nothing that it could frame in another way");
    require(lines.count("\r\nx-organization-id:") < 2 && lines.count("\r\nauthorization:") < 2,
            "a request names one tenant and one caller");
    if (const qsizetype question = request.target.indexOf('?'); question >= 0)
        checkQuery(request.target.sliced(question + 1));
    return request.method + ' ' + request.target + " HTTP/1.0\r\n" + request.headerLines
           + "content-length: " + QByteArray::number(request.body.size()) + "\r\n\r\n" + request.body;
}

Framing frame(const QByteArray &sent, qsizetype packetSize)
{
    RequestFramer framer([](const QByteArray &, const QByteArray &) { return BodyLimit; });
    Framing framing;
    try {
        for (qsizetype at = 0; at < sent.size(); at += packetSize) {
            for (auto request = framer.feed(sent.mid(at, packetSize)); request; request = framer.feed({}))
                framing.requests.append(checkedAndWritten(*request));
        }
    } catch (const Problem &problem) {
        require(problem.code().status() / 100 == 4, "a refusal is a 4xx");
        framing.isRefused = true;
    }
    return framing;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray sent = bytesOf(data, size);
    const Framing whole = frame(sent, sent.size());
    const Framing split = frame(sent, 1 + sent.size() % 7);
    require(split.requests == whole.requests && split.isRefused == whole.isRefused,
            "the same requests are found however the bytes arrive");

    // Writing a request out adds a header, which may take it past a limit.
    const Framing again = frame(whole.requests.join(), MaxHeadBytes);
    require(again.requests == whole.requests || (again.isRefused && sent.count('\n') > MaxHeaderCount),
            "a request that is written out is framed as itself");
    return 0;
}
