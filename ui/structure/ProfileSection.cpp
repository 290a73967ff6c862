#include "ui/structure/ProfileSection.h"

#include "models/rows/Loader.h"
#include "models/rows/ReferenceChoices.h"
#include "ui/structure/RecordEditor.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Form.h"
#include "ui/widgets/pages/StateView.h"

#include <QLineEdit>

namespace orgdesk {

ProfileSection::ProfileSection(TenantSession &session)
    : Card(tr("Profile"), tr("How the organization appears to its team and in its invitations."))
{
    using namespace layouts;
    const QStringList fields{"name", "defaultLocale", "defaultCurrency"};
    auto *form = new Form;
    QLineEdit *name = form->addText("name", tr("Name"));
    name->setMaxLength(200);
    form->beginRow();
    form->addPicker("defaultLocale", tr("Language"), reference::languages());
    form->addPicker("defaultCurrency", tr("Currency"), reference::currencies());
    form->endRow();
    form->beginRow();
    form->add("code", tr("Code"), (new Label(session.organization().code))->selectable());
    Label *country = form->add("countryCode", tr("Country"), new Label);
    form->endRow();
    form->require(fields);
    form->setHint("defaultLocale", tr("Invitations are written in it."));
    form->setHint("code", tr("The code and the country cannot be changed."));

    const StructureRecord record = StructureRecord::profile(session.client());
    auto *editor = new RecordEditor(*form, record, fields);
    auto *save = new Button("saveProfile", tr("Save changes"), ButtonKind::Primary);
    const auto updateButton = [=] { save->setEnabled(!form->isBusy() && !editor->changes().isEmpty()); };
    save->onClick([=] {
        if (form->validate())
            editor->save();
    });
    connect(name, &QLineEdit::returnPressed, save, &Button::click);
    connect(form, &Form::edited, save, updateButton);
    connect(form, &Form::busyChanged, save, updateButton);
    connect(editor, &RecordEditor::saved, this, [=, this] {
        updateButton();
        showToast(this, tr("Saved the profile."));
    });

    auto *profile = new Loader<RecordSnapshot>(
        this, [record] { return record.read(); },
        [=](const RecordSnapshot &stored) {
            editor->take(stored);
            country->setText(reference::countryName(stored.values["countryCode"]));
            updateButton();
        });
    profile->follow(session, Topic::Organization);
    auto *content = new StateView(widgetOf(column({form, row({Stretch, save})}, 16)), profile);
    content->setCompact();
    body()->addWidget(content);
}

} // namespace orgdesk
