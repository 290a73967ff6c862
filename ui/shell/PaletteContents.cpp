#include "ui/shell/PaletteContents.h"

#include "api/client/session/MyOrganizationsApi.h"
#include "models/session/Account.h"
#include "models/session/TenantSession.h"
#include "ui/shell/CommandPalette.h"
#include "ui/shell/Desktop.h"

#include <algorithm>

namespace orgdesk {
namespace {

using PaletteEntries = QList<CommandPalette::Entry>;

PaletteEntries entriesOfActions(const QList<QAction *> &actions)
{
    PaletteEntries entries;
    for (QAction *action : actions) {
        if (!action->isVisible() || !action->isEnabled())
            continue;
        const auto icon = Icon(action->data().toInt());
        const Choice choice{action->objectName(), action->text().replace("&&", "&"),
                            action->shortcut().toString(QKeySequence::NativeText),
                            icon == Icon::None ? Icon::Forward : icon};
        entries.append({choice, [action = QPointer(action)] {
                            if (action)
                                action->trigger();
                        }});
    }
    return entries;
}

// A page that has not been shown has no actions yet, and making it would send its requests.
void addCommandsOfOtherPages(PaletteEntries &entries, Workspace &workspace)
{
    const QList<std::pair<PageId, Choice>> commands{
        {PageId::Invitations, {"invite", CommandPalette::tr("Invite someone"), {}, Icon::AddPerson}},
        {PageId::Outlets, {"addOutlet", CommandPalette::tr("Add outlet"), {}, Icon::Add}},
        {PageId::Outlets, {"importOutlets", CommandPalette::tr("Import outlets…"), {}, Icon::Import}},
        {PageId::Team, {"importTeam", CommandPalette::tr("Import a team…"), {}, Icon::Import}},
    };
    for (const auto &command : commands) {
        const Destination destination{.page = command.first, .command = command.second.value};
        const auto isSame = [&](const CommandPalette::Entry &entry) {
            return entry.choice.value == destination.command;
        };
        if (workspace.session().isWritable() && workspace.hasPage(destination.page)
            && std::none_of(entries.cbegin(), entries.cend(), isSame))
            entries.append({command.second, [&workspace, destination] { workspace.go(destination); }});
    }
}

CommandPalette::Source sourceOfFinder(Workspace &workspace, const Finder &finder)
{
    return [&workspace, finder](const QString &text) {
        return finder(text).map([&workspace](const QList<Finding> &findings) {
            PaletteEntries entries;
            for (const Finding &finding : findings) {
                const auto go = [&workspace, finding] { workspace.go(finding.destination); };
                entries.append({finding.choice, finding.run ? finding.run : go});
            }
            return entries;
        });
    };
}

CommandPalette::Source sourceOfOrganizations(Desktop &desktop, Account &account)
{
    return [&desktop, &account, all = MyOrganizationsApi(account.client()).all()](const QString &text) {
        return all.map([&desktop, &account, text](const QList<MyOrganization> &organizations) {
            QList<Choice> choices;
            for (const MyOrganization &organization : organizations)
                choices.append(
                    {organization.id.toString(), organization.name, organization.code, Icon::Organization});
            PaletteEntries entries;
            for (const Choice &choice : matchingChoices(choices, text)) {
                const auto id = OrganizationId::fromString(choice.value);
                entries.append({choice, [&desktop, &account, id] { desktop.openOrganization(account, id); }});
            }
            return entries;
        });
    };
}

} // namespace

void showCommandPalette(Workspace &workspace, const QList<QAction *> &actions,
                        const QList<SettingsSection> &settings, const QList<Finder> &finders)
{
    PaletteEntries commands = entriesOfActions(actions);
    addCommandsOfOtherPages(commands, workspace);
    for (const SettingsSection &section : settings) {
        commands.append(
            {{.text = CommandPalette::tr("Settings: %1").arg(section.title), .icon = Icon::Settings},
             [&workspace, name = section.name] {
                 workspace.go({PageId::Settings, name});
             }});
    }
    QList<CommandPalette::Source> sources;
    for (const Finder &finder : finders)
        sources.append(sourceOfFinder(workspace, finder));
    sources.append(sourceOfOrganizations(workspace.desktop(), workspace.session().account()));
    (new CommandPalette(workspace.widget(), commands, sources))->show();
}

} // namespace orgdesk
