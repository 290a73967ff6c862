#include "api/server/spreadsheets/team/RoleLabels.h"

#include "api/server/plumbing/routing/Transactions.h"
#include "api/server/spreadsheets/files/Spelling.h"

#include <QRegularExpression>

namespace orgdesk::server {

namespace {

QStringList usualWordsFor(const QString &roleCode)
{
    static const QHash<QString, QStringList> words{
        {"organization_owner",
         {"propietario", "propietaria", "dueño", "dueña", "proprietário", "dono", "dona"}},
        {"manager",
         {"store manager", "gerente", "gerente de tienda", "gerente de loja", "encargado", "encargada",
          "encarregado", "encarregada", "gestor", "gestora"}},
        {"cashier", {"cajero", "cajera", "caja", "caixa", "operador de caixa", "operadora de caixa"}},
        {"waiter",
         {"waitress", "server", "mesero", "mesera", "camarero", "camarera", "mozo", "moza", "garzón",
          "mesonero", "mesonera", "garçom", "garçon", "garçonete", "empregado de mesa", "empregada de mesa"}},
        {"kitchen",
         {"cook", "chef", "cocina", "cocinero", "cocinera", "cozinha", "cozinheiro", "cozinheira"}},
        {"bar", {"bartender", "barman", "barista", "barra", "cantinero", "cantinera"}},
        {"sales_associate",
         {"sales", "salesperson", "sales assistant", "vendedor", "vendedora", "ventas", "vendas",
          "asesor de ventas", "asesora de ventas", "asociado de ventas", "dependiente", "dependienta",
          "atendente de vendas", "assistente de vendas"}},
        {"stock_keeper",
         {"stock", "storekeeper", "bodeguero", "bodeguera", "bodega", "almacenista", "almacenero", "almacén",
          "encargado de almacén", "encargado de bodega", "encargado de inventario", "estoquista", "estoque",
          "almoxarife"}},
    };
    return words.value(roleCode);
}

} // namespace

RoleLabels::RoleLabels(TenantTransaction &tx)
{
    const Rows rows = tx.query(R"(
        SELECT id, code, name, organization_id IS NULL AS is_system, identity.is_administrative(id) AS is_owner
        FROM identity.roles WHERE status = 'active' ORDER BY organization_id NULLS FIRST, name)");
    const auto roleOf = [](const Row &row) { return Role{row.id<RoleId>("id"), row.text("name")}; };

    // A later label wins, so a role that an organization named Cajero is not taken for the built-in Cashier.
    for (const Row &row : rows) {
        for (const QString &word : row.boolean("is_system") ? usualWordsFor(row.text("code")) : QStringList())
            m_byLabel.insert(wordKey(word), roleOf(row));
        if (!row.boolean("is_owner"))
            m_offerableNames.append(row.text("name"));
    }
    for (const auto spelling : {wordKey, tidied}) {
        for (const char *column : {"name", "code"}) {
            for (const Row &row : rows)
                m_byLabel.insert(spelling(row.text(column)), roleOf(row));
        }
    }
    // An export names the retired roles that members still have.
    for (const Row &row : tx.query("SELECT id, name FROM identity.roles WHERE status = 'retired'")) {
        if (find(row.text("name")).isEmpty())
            m_byLabel.insert(tidied(row.text("name")), roleOf(row));
    }
    m_byLabel.remove(QString());
}

QList<RoleLabels::Role> RoleLabels::find(const QString &text) const
{
    static const QRegularExpression eitherGender(R"((\(a\)|/a)(?!\w))",
                                                 QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separators("[,;/+&]");
    const QString plain = QString(text).remove(eitherGender);
    for (const QString &label : {text, wordKey(text), wordKey(plain)}) {
        if (m_byLabel.contains(label))
            return {m_byLabel.value(label)};
    }

    QList<Role> roles;
    for (const QString &part : plain.split(separators, Qt::SkipEmptyParts)) {
        if (!m_byLabel.contains(wordKey(part)))
            return {};
        roles.append(m_byLabel.value(wordKey(part)));
    }
    return roles;
}

} // namespace orgdesk::server
