// Cursors. The input's lines are a sort value, an id, a collection, and text to write over the cursor.
#include "api/server/plumbing/routing/Cursor.h"

#include "api/contract/QtVersions.h"
#include "api/server/plumbing/http/Problem.h"
#include "tests/fuzz/Property.h"

namespace {

using namespace orgdesk::server;
using namespace orgdesk::test;

const QDateTime Now = QDateTime::fromSecsSinceEpoch(2'000'000'000, orgdesk::Utc);

bool isAccepted(const QString &text, const QByteArray &key, const QByteArray &collection)
{
    try {
        Cursor::decode(text, key, collection, Now);
        return true;
    } catch (const Problem &problem) {
        require(problem.code().status() == 400, "a refusal is a 400");
        return false;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArrayList lines = bytesOf(data, size).split('\n');
    // A space first, since fromUtf8() drops a byte-order mark at the start and a sort value may have one.
    const auto line = [&](int index) { return QString::fromUtf8(' ' + lines.value(index)).sliced(1); };
    const Cursor cursor{line(0), line(1)};
    const QByteArray collection = lines.value(2);
    const QString text = cursor.encode("key", collection, Now);

    const Cursor read = Cursor::decode(text, "key", collection, Now);
    require(read.key == cursor.key && read.id == cursor.id, "a cursor reads back as it was made");
    require(!isAccepted(text, "other key", collection), "another server refuses it");
    require(!isAccepted(text, "key", collection + lines.value(3) + '.'), "another collection refuses it");

    const QString edit = line(3);
    const qsizetype at = qsizetype(size) % text.size();
    for (const QString &altered :
         {edit, text + edit, edit + text, text.left(at), QString(text).replace(at, edit.size(), edit),
          QString(text).insert(at, edit)})
        require(isAccepted(altered, "key", collection) == (altered == text), "an altered cursor is refused");
    return 0;
}
