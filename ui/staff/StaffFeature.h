// What support staff and plans add to the app.
#pragma once

class QWidget;

namespace orgdesk {

class Account;
class Desktop;
class Workspace;

void installStaff(Workspace &workspace);

// A top-level window. The application shows it, keeps one for each account, and deletes it on close or
// sign-out.
QWidget *createSupportWindow(Account &account, Desktop &desktop);

} // namespace orgdesk
