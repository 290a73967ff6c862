// A bordered group with a heading, such as a section of Settings or of Overview.
#pragma once

#include <QAbstractButton>
#include <QBoxLayout>

namespace orgdesk {

class Card : public QWidget
{
public:
    explicit Card(const QString &title = {}, const QString &description = {}, QWidget *parent = nullptr);

    QVBoxLayout *body() const { return m_body; }
    // At the right of the heading: usually a Button.
    void addToHeader(QWidget *widget);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QHBoxLayout *m_header;
    QVBoxLayout *m_body;
};

// A large button with a mark, a title and a line of explanation, for one of a few ways to go on.
class CardButton : public QAbstractButton
{
public:
    CardButton(const QString &objectName, QWidget *mark, const QString &title, const QString &description);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace orgdesk
