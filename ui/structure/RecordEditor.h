// Saves a form's edits of a record. Where someone else changed the same field meanwhile, it shows both
// values.
#pragma once

#include "api/client/organization/StructureRecord.h"

#include <QObject>

namespace orgdesk {

class Form;

class RecordEditor : public QObject
{
    Q_OBJECT

public:
    // `fields` are lines and pickers of `form`, which owns the editor.
    RecordEditor(Form &form, StructureRecord record, QStringList fields);

    // Shows these values, except in fields where the user has typed something else.
    void take(const RecordSnapshot &stored);
    FieldValues changes() const;
    void save();

signals:
    // `earlier` holds the values that were replaced.
    void saved(const orgdesk::RecordSnapshot &stored, const orgdesk::FieldValues &earlier);

private:
    void showClashes(const RecordSaving &saving);
    void setValue(const QString &field, const QString &value);
    QString shownText(const QString &field, const QString &value);

    Form &m_form;
    StructureRecord m_record;
    QStringList m_fields;
    RecordSnapshot m_base;
    bool m_hasBase = false;
};

} // namespace orgdesk
