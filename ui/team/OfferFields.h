// The fields of a form that say where a role applies, which role it is, and until when.
#pragma once

#include "api/contract/team/Offer.h"

#include <QCoreApplication>
#include <QObject>

class QWidget;

namespace orgdesk {

class ApiClient;
class Form;
class Label;
class Picker;
class ScopePicker;
struct Role;

// The scope comes first, since it decides which roles are offered.
class OfferFields : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(OfferFields)

public:
    enum class Asks { Scope, WholeOffer };

    // Each field's name starts with `prefix`, such as "roles[1].". `heading` stands above them.
    OfferFields(Form &form, ApiClient &client, Asks asks, const QString &prefix = {},
                QWidget *heading = nullptr);

    std::optional<Scope> scope() const;
    // Meaningful once the form is valid.
    Offer offer() const;
    ScopePicker &scopePicker() const { return *m_scope; }

    bool isShown() const { return m_isShown; }
    void setShown(bool isShown);

private:
    QString field(const QString &name) const { return m_prefix + name; }
    void handleEdit(const QString &name);
    void showWhatApplies();
    void loadRoles();
    void explainMissingRoles(const QList<Role> &here, const QList<Role> &anywhere);

    Form &m_form;
    ApiClient &m_client;
    QString m_prefix;
    QWidget *m_heading;
    ScopePicker *m_scope;
    Picker *m_role = nullptr;
    Label *m_missingRoles = nullptr;
    bool m_isShown = true;
    int m_generation = 0;
};

} // namespace orgdesk
