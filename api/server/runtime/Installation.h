// The database and the keys that a command works on, started and checked against each other.
#pragma once

#include "api/server/runtime/Module.h"

#include <memory>

namespace orgdesk::server {

class EmbeddedCluster;

// Where each role connects: the embedded cluster, which this starts and migrates if no other process runs
// it, or the URLs of an external one.
class Databases
{
public:
    explicit Databases(const Settings &settings);
    ~Databases();

    // Null for an external database.
    const EmbeddedCluster *cluster() const { return m_cluster.get(); }
    bool has(DatabaseRole role) const;
    DatabaseAddress address(DatabaseRole role) const;

    void prepareRoles() const;

    // Answers the names of what was applied. An embedded database that is in use is backed up first.
    QStringList migrate() const;

private:
    const Settings &m_settings;
    std::unique_ptr<EmbeddedCluster> m_cluster;
};

class Installation
{
public:
    // Throws StartupError if the schema, a role or the keys are not what they must be.
    explicit Installation(const Settings &settings);

    const Databases &databases() const { return m_databases; }
    const Services &services() const { return m_services; }

private:
    Databases m_databases;
    DatabaseAddress m_anyRole;
    std::unique_ptr<Keys> m_keys;
    AccessTokens m_tokens;
    std::unique_ptr<Counters> m_counters;
    Services m_services;
};

} // namespace orgdesk::server
