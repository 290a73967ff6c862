// One page of the manual, laid out from its Markdown. Links lead to the others.
#pragma once

#include <QTextBrowser>

namespace orgdesk {

class ManualText : public QTextBrowser
{
public:
    static constexpr int PictureWidth = 720;

    ManualText();

protected:
    void doSetSource(const QUrl &url, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent *event) override;
    QVariant loadResource(int type, const QUrl &url) override;

private:
    void restyle();
};

} // namespace orgdesk
