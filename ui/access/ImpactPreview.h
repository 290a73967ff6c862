// Shows in a dialog who would gain and who would lose access, by a dry run of the dialog's own command.
//
//     addImpactPreview(*dialog, session.client(), [=] { return OutletsApi::closing(outlet.id); });
#pragma once

#include "api/client/ApiRequest.h"

#include <functional>
#include <optional>

namespace orgdesk {

class ApiClient;
class FormDialog;

// The command as it would be sent now, without dryRun; nothing while the form is not filled in.
using PreviewedCommand = std::function<std::optional<ApiRequest>()>;

// Call it after the last field. It asks when the dialog opens and whenever Form::edited makes the command
// differ. It never holds up the main button. Its object name is "impact".
void addImpactPreview(FormDialog &dialog, ApiClient &client, PreviewedCommand command);

// For a dialog that sends one command for each of several people. Their effects are shown together.
using PreviewedCommands = std::function<QList<ApiRequest>()>;
void addImpactPreview(FormDialog &dialog, ApiClient &client, PreviewedCommands commands);

} // namespace orgdesk
