#include "ui/structure/RecordEditor.h"

#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/forms/Form.h"
#include "ui/widgets/forms/Picker.h"

namespace orgdesk {

RecordEditor::RecordEditor(Form &form, StructureRecord record, QStringList fields)
    : QObject(&form), m_form(form), m_record(std::move(record)), m_fields(std::move(fields))
{}

void RecordEditor::take(const RecordSnapshot &stored)
{
    // An edited field keeps its base, and with it the old tag, so that saving finds any clash.
    const FieldValues typed = changes();
    if (typed.isEmpty())
        m_base.etag = stored.etag;
    for (const QString &field : std::as_const(m_fields)) {
        if (typed.contains(field))
            continue;
        m_base.values[field] = stored.values[field];
        setValue(field, stored.values[field]);
    }
    m_hasBase = true;
}

FieldValues RecordEditor::changes() const
{
    FieldValues changed;
    for (const QString &field : m_fields) {
        if (m_hasBase && m_form.value(field) != m_base.values[field])
            changed.insert(field, m_form.value(field));
    }
    return changed;
}

void RecordEditor::save()
{
    const FieldValues sent = changes();
    m_form.submit(m_record.save(m_base, sent), [this, sent](const RecordSaving &saving) {
        if (!saving.clashingFields.isEmpty())
            return showClashes(saving);
        FieldValues earlier;
        for (const QString &field : sent.keys())
            earlier.insert(field, std::exchange(m_base.values[field], sent[field]));
        take(saving.stored);
        emit saved(saving.stored, earlier);
    });
}

void RecordEditor::showClashes(const RecordSaving &saving)
{
    take(saving.stored);
    m_base = saving.stored;
    for (const QString &field : saving.clashingFields) {
        const QString theirs = shownText(field, m_base.values[field]);
        m_form.setError(field, theirs.isEmpty() ? tr("Someone else has cleared this.")
                                                : tr("Someone else has changed this to “%1”.").arg(theirs));
    }
    m_form.banner().showMessage(
        Tone::Warning, tr("Someone else changed the same thing while you were editing, so nothing was saved. "
                          "Save again to keep yours."));
    m_form.banner().setAction(tr("Use theirs"), [this, fields = saving.clashingFields] {
        for (const QString &field : fields)
            setValue(field, m_base.values[field]);
        m_form.clearErrors();
    });
}

void RecordEditor::setValue(const QString &field, const QString &value)
{
    auto *line = m_form.findChild<QLineEdit *>(field);
    auto *picker = qobject_cast<Picker *>(line);
    if (m_form.value(field) == value)
        return;
    if (!picker)
        return line->setText(value);
    picker->setValue(value);
    // The server knows more than the picker offers, such as the old names of time zones.
    if (picker->value() != value)
        picker->setChoice({value, value});
}

// What the field would show for `value`: a picker has a name for it.
QString RecordEditor::shownText(const QString &field, const QString &value)
{
    auto *picker = m_form.findChild<Picker *>(field);
    if (!picker)
        return value;
    const QSignalBlocker unchanged(picker);
    const Choice mine = picker->choice();
    setValue(field, value);
    QString text = picker->text();
    picker->setChoice(mine);
    return text;
}

} // namespace orgdesk

#include "moc_RecordEditor.cpp"
