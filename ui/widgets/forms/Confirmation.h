// Asks before something that is hard to take back. It names the thing and the consequence; its button is the
// verb.
#pragma once

#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

struct Confirmation
{
    QString title{};       // "End Ana's membership?"
    QString consequence{}; // "Ana loses access at once, and…"
    QString verb{};        // "End membership"
    QString codeToType{};  // When set, the button waits until this is typed in the field "confirmationCode".
    bool isDangerous = true;
};

// Opens the dialog, whose object name is "confirmation", and returns it: add a reason field or a preview to
// its form(). `run` sends the command; a refusal shows in the dialog. Without `run`, use onSubmit().
FormDialog *confirm(QWidget *parent, const Confirmation &confirmation, std::function<Reply<Done>()> run = {});

} // namespace orgdesk
