// Carries out one command for each of several people in turn, and shows what came of it for each.
#pragma once

#include "api/client/Reply.h"

#include <QList>

class QWidget;

namespace orgdesk {

class FormDialog;

struct PersonCommand
{
    QString person;
    std::function<Reply<Done>()> run;
};

// Takes the positions of the commands that succeeded, and is not called if none did.
using SucceededHandler = std::function<void(const QList<int> &)>;

// For one person, a refusal is a toast. For several, the dialog "results" opens under `title`.
void runForEachPerson(QWidget *parent, const QString &title, const QList<PersonCommand> &commands,
                      const SucceededHandler &onSucceeded = {});

// From a form's main button. For one person, a refusal shows in the form; for several, results replace it.
void submitForEachPerson(FormDialog *form, const QString &title, const QList<PersonCommand> &commands,
                         const SucceededHandler &onSucceeded = {});

} // namespace orgdesk
