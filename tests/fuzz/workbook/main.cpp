// The table reader, past a zip file's checksums: the input's lines are the XML parts of a workbook.
#include "tests/fuzz/Property.h"
#include "tests/fuzz/TableProperties.h"

#include <QList>

#include <zip.h>

#include <array>

namespace {

using namespace orgdesk::test;

constexpr std::array PartNames{"xl/sheet1.xml",   "xl/strings.xml", "xl/styles.xml",
                               "xl/workbook.xml", "xl/sheet2.xml",  "xl/_rels/workbook.xml.rels"};

QByteArray zipped(const QByteArrayList &parts)
{
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (qsizetype index = 0; index < std::min<qsizetype>(parts.size(), std::ssize(PartNames)); ++index) {
        zip_file_add(archive, PartNames[index],
                     zip_source_buffer(archive, parts[index].constData(), parts[index].size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_stat_t written;
    require(zip_close(archive) == 0 && zip_source_stat(memory, &written) == 0 && zip_source_open(memory) == 0,
            "the parts can be zipped");
    QByteArray file(qsizetype(written.size), '\0');
    zip_source_read(memory, file.data(), written.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return file;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    checkTable(zipped(bytesOf(data, size).split('\n')));
    return 0;
}
