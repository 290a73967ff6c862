// Small painted things that stand beside text: a status chip, an avatar, an icon and a meter.
#pragma once

#include "models/rows/Cell.h"

#include <QWidget>

namespace orgdesk {

class Chip : public QWidget
{
public:
    explicit Chip(const QString &text = {}, Tone tone = Tone::Neutral, QWidget *parent = nullptr);

    void set(const QString &text, Tone tone);
    QString text() const { return accessibleName(); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
};

class Avatar : public QWidget
{
public:
    explicit Avatar(const QString &name = {}, int side = 32, QWidget *parent = nullptr);

    void setName(const QString &name);
    // Draws an organization's square badge in that colour, in place of a person's circle.
    void setBadgeColor(const QColor &color);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_name;
    QColor m_badgeColor;
};

// From a side of 32 up, the icon sits on a tile of its tone.
class IconMark : public QWidget
{
public:
    explicit IconMark(Icon icon, Tone tone = Tone::Neutral, int side = 18, QWidget *parent = nullptr);

    void set(Icon icon, Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Icon m_icon;
    Tone m_tone;
};

// How much of a limit is used: a sentence above a bar that turns amber near the limit and red at it.
class Meter : public QWidget
{
public:
    explicit Meter(QWidget *parent = nullptr);

    // `text` is the whole sentence, such as "2 of 20 seats". Without a limit there is no bar.
    void set(const QString &text, qint64 used, std::optional<qint64> limit);
    QString text() const { return accessibleName(); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<double> m_share;
};

} // namespace orgdesk
