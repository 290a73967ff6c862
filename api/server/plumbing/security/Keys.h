// The server's secret keys, which live in files outside the database and are made on first use.
#pragma once

#include <QDeadlineTimer>
#include <QMap>
#include <QString>

#include <mutex>
#include <optional>

namespace orgdesk::server {

struct SigningKey
{
    QString id;
    QByteArray privatePem;
    QByteArray publicPem;
    QByteArray modulus;
    QByteArray exponent;
};

// Keys come in numbered versions. Replicas share the folder, and each notices a rotation within a second.
class Keys
{
public:
    explicit Keys(QString directory);

    static bool existIn(const QString &directory);

    // 32 bytes for one purpose, such as "cursor" or "audit-chain". Rotation never changes them.
    QByteArray derive(const QByteArray &purpose) const;

    // Encrypts and authenticates with the newest key, whose version the result carries. `context` names the
    // row that will hold it, so that a sealed value cannot be moved to another.
    QByteArray seal(const QByteArray &plain, const QByteArray &context) const;
    std::optional<QByteArray> unseal(const QByteArray &sealed, const QByteArray &context) const;

    // Oldest first: the last one signs, and all of them verify.
    QList<SigningKey> signingKeys() const;
    std::optional<SigningKey> signingKey(const QString &id) const;

    // Adds a version, and answers its number.
    int rotate() const;

    // Removes every signing key but the newest, and answers how many went. Sealing keys stay.
    int retireSigningKeys() const;

private:
    struct Ring
    {
        QStringList files;
        QMap<int, QByteArray> sealing;
        QMap<int, SigningKey> signing;
    };

    Ring ring(bool fresh = false) const;
    void createVersion(int version) const;

    QString m_directory;
    QByteArray m_root;
    mutable std::mutex m_mutex;
    mutable Ring m_ring;
    mutable QDeadlineTimer m_nextLook;
};

} // namespace orgdesk::server
