// The legal entities, business units, brands, sites or sales channels of an organization.
#pragma once

#include "api/contract/organization/StructureElement.h"
#include "models/rows/PagedModel.h"

namespace orgdesk {

class ElementsModel : public PagedModel<StructureElement>
{
    Q_DECLARE_TR_FUNCTIONS(ElementsModel)

public:
    ElementsModel(TenantSession &session, StructureKind kind, QObject *parent);

protected:
    Reply<Page<StructureElement>> fetch(const PageQuery &query) override;
    QString key(const StructureElement &element) const override { return element.id.toString(); }
    Cell cell(const StructureElement &element, int column) const override;

private:
    struct Field
    {
        Column column;
        Cell (*cell)(const StructureElement &);
    };

    ElementsModel(TenantSession &session, StructureKind kind, const QList<Field> &fields, QObject *parent);

    static QList<Field> fieldsOf(StructureKind kind);
    static QList<Field> ownFieldsOf(StructureKind kind);
    static QList<Column> columnsOf(const QList<Field> &fields);

    TenantSession &m_session;
    StructureKind m_kind;
    QList<Field> m_fields;
};

} // namespace orgdesk
