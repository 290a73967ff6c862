// The table reader. The input is an uploaded file.
#include "tests/fuzz/Property.h"
#include "tests/fuzz/TableProperties.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    orgdesk::test::checkTable(orgdesk::test::bytesOf(data, size));
    return 0;
}
