// A libpq URL or keyword string, taken apart so that its password can travel by itself.
#pragma once

#include <QString>

namespace orgdesk::server {

struct ConnectionString
{
    QString withoutPassword; // safe to show, and to pass on a command line
    QString password;
    QString user;

    static ConnectionString parse(const QString &text);
};

} // namespace orgdesk::server
