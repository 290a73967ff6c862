// Asks for the password again when the server wants it, after which the refused request is sent once more.
#pragma once

class QWidget;

namespace orgdesk {

class Account;
class ApiClient;

// From now on, a request through `client` that needs elevation opens the dialog "elevation" over `window`, or
// over the dialog that is open on it. An organization's window has done this for its session's client. Any
// other window makes a client of its own:  m_client(account.connection());  askForElevationIn(this, m_client,
// account);
void askForElevationIn(QWidget *window, ApiClient &client, Account &account);

} // namespace orgdesk
