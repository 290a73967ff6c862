#include "api/server/plumbing/http/QtRouter.h"

#include "api/contract/QtVersions.h"

#include <QHttpServer>
#include <QTcpServer>

namespace orgdesk::server {
namespace {

using Method = QHttpServerRequest::Method;

const QHash<QByteArray, Method> &routedMethods()
{
    static const QHash<QByteArray, Method> methods{{"GET", Method::Get},
                                                   {"POST", Method::Post},
                                                   {"PUT", Method::Put},
                                                   {"PATCH", Method::Patch},
                                                   {"DELETE", Method::Delete}};
    return methods;
}

#if ORGDESK_QT_HTTP_SERVER_IS_STABLE

using Output = QHttpServerResponder &;

QtRouter::Headers headersOf(const QHttpServerRequest &request)
{
    return request.headers().toListOfPairs();
}

template <typename Rule, typename OnMatch>
auto makeRule(QHttpServer &server, const QString &pattern, Method method, OnMatch onMatch)
{
    return std::make_unique<Rule>(pattern, method, &server, std::move(onMatch));
}

void start(QHttpServer &server, QTcpServer *listener, const QtRouter::Handler &onMissing)
{
    server.setMissingHandler(&server, [onMissing](const QHttpServerRequest &request, Output) {
        onMissing({}, headersOf(request));
    });
    server.bind(listener);
}

#else

using Output = QTcpSocket *;

QtRouter::Headers headersOf(const QHttpServerRequest &request)
{
    return request.headers();
}

template <typename Rule, typename OnMatch>
auto makeRule(QHttpServer &, const QString &pattern, Method method, OnMatch onMatch)
{
    return std::make_unique<Rule>(pattern, method, std::move(onMatch));
}

void start(QHttpServer &server, QTcpServer *listener, const QtRouter::Handler &onMissing)
{
    server.setMissingHandler([onMissing](const QHttpServerRequest &request, QHttpServerResponder &&) {
        onMissing({}, headersOf(request));
    });
    server.bind(listener);
}

#endif

// Qt tries the rules one after another, and a regular expression for each would cost more than a small read
// does.
class PrefixedRule : public QHttpServerRouterRule
{
public:
    using QHttpServerRouterRule::QHttpServerRouterRule;

    Method method = Method::AnyKnown;
    QString prefix; // the path up to its first {name}

protected:
    bool matches(const QHttpServerRequest &request, QRegularExpressionMatch *match) const override
    {
        return (method == Method::AnyKnown || method == request.method())
               && request.url().path(QUrl::PrettyDecoded).startsWith(prefix)
               && QHttpServerRouterRule::matches(request, match);
    }
};

// Qt learns what to capture from the types of a handler's arguments.
template <typename... Segments>
bool addCapturing(QHttpServerRouter &router, std::unique_ptr<PrefixedRule> rule)
{
    const auto shape = [](Segments...) {};
    return static_cast<bool>(router.addRule<std::remove_const_t<decltype(shape)>>(std::move(rule)));
}

} // namespace

QtRouter::QtRouter(QTcpServer *listener, const Handler &onMissing) : m_server(std::make_unique<QHttpServer>())
{
    start(*m_server, listener, onMissing);
}

QtRouter::~QtRouter() = default;

void QtRouter::add(const QByteArray &method, const QByteArray &path, const Handler &handler)
{
    static const QRegularExpression parameter(R"(\{\w+\})");
    static constexpr std::array adders{addCapturing<>, addCapturing<QString>, addCapturing<QString, QString>};
    const QString text = QString::fromLatin1(path);
    const Method wanted = routedMethods().value(method, Method::AnyKnown);
    auto rule = makeRule<PrefixedRule>(
        *m_server, QString(text).replace(parameter, "<arg>"), wanted,
        [handler](const QRegularExpressionMatch &match, const QHttpServerRequest &request, Output) {
            handler(match.capturedTexts().sliced(1), headersOf(request));
        });
    rule->method = wanted;
    rule->prefix = text.section(u'{', 0, 0);
    if (!adders.at(size_t(path.count('{')))(*m_server->router(), std::move(rule)))
        throw std::logic_error("QtHttpServer refused the route " + path.toStdString());
}

// Qt decodes a path before it matches it, so that %2F would begin a segment, and takes //x for a host. It
// drops a method that it does not know, which must still get its 405.
QByteArray QtRouter::requestLine(const QByteArray &method, const QByteArray &path)
{
    return (routedMethods().contains(method) ? method : "OPTIONS") + " /"
           + path.sliced(1).toPercentEncoding(path.startsWith("//") ? "" : "/") + " HTTP/1.1\r\n";
}

} // namespace orgdesk::server
