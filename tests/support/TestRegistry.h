// Lets one program hold many Qt Test classes: PROGRAM [CLASS [Qt Test arguments]].
#pragma once

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <source_location>

namespace orgdesk::test {

bool registerTest(const QString &name, std::function<std::unique_ptr<QObject>()> make);
int runTests();

// Fails the current test from a function that cannot return, and skips the rest of its class.
[[noreturn]] void abandonTest(const QString &message,
                              std::source_location where = std::source_location::current());

// A path in the source tree, and one of the built programs.
QString sourcePath(const QString &relative);
QString programPath(const QString &name);

} // namespace orgdesk::test

// Put it after the class, inside namespace orgdesk::test.
#define ORGDESK_TEST(Class)                                                                                  \
    [[maybe_unused]] static const bool is##Class##Registered =                                               \
        ::orgdesk::test::registerTest(#Class, [] { return std::make_unique<Class>(); });
