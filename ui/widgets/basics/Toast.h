// A short message that floats at the foot of a window and goes by itself. A new one replaces the last.
#pragma once

#include "api/client/Reply.h"

#include <functional>

class QWidget;

namespace orgdesk {

// `anywhere` is any widget of the window. From a dialog, the toast shows in the window under it.
QWidget *showToast(QWidget *anywhere, const QString &text, const QString &actionText = {},
                   std::function<void()> action = {});

void showWarningToast(QWidget *anywhere, const QString &text);

// For a command that has no form to show its refusal in:  reply.then(this, onDone, toastFailure(this))
FailureHandler toastFailure(QWidget *anywhere);

} // namespace orgdesk
