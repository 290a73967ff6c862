// How a fuzz target states what must hold for every input.
#pragma once

#include <QByteArray>

#include <cstdint>

namespace orgdesk::test {

// libFuzzer keeps the input that ends the program.
inline void require(bool holds, const char *property)
{
    if (!holds)
        qFatal("It does not hold that %s.", property);
}

inline QByteArray bytesOf(const uint8_t *data, size_t size)
{
    return {reinterpret_cast<const char *>(data), qsizetype(size)};
}

} // namespace orgdesk::test
