// The owners' and support agents' manual, read from the app's own resources.
#pragma once

#include <QWidget>

namespace orgdesk {

class ManualText;

class ManualWindow : public QWidget
{
    Q_OBJECT

public:
    ManualWindow();

    // As "owners/team". It raises the window.
    void showPage(const QString &page);

private:
    ManualText *m_text;
};

} // namespace orgdesk
