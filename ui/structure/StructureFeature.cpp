#include "ui/structure/StructureFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installStructure(Workspace &) {}

} // namespace orgdesk
