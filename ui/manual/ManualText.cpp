#include "ui/manual/ManualText.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace orgdesk {
namespace {

// As GitHub makes it, so that a link works in both.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

void restyleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isHeading = format.headingLevel() > 0;
    const int gap = cursor.currentTable() ? 0 : block.textList() ? 2 : 8;
    format.setTopMargin(isHeading ? 24 : gap);
    format.setBottomMargin(gap);
    cursor.setBlockFormat(format);
    if (!isHeading)
        return;
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({anchorOf(block.text())});
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

void restyleTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme::color(theme::Token::Border));
    format.setCellSpacing(0);
    format.setCellPadding(8);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

ManualText::ManualText()
{
    setObjectName("manualText");
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(32);
}

// Qt's reader gives headings no anchors, and sets everything close together.
void ManualText::doSetSource(const QUrl &url, QTextDocument::ResourceType)
{
    QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
    restyle();
    scrollToAnchor(url.fragment());
}

// Links and borders take their colours as the page is read.
void ManualText::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && source().isValid())
        reload();
}

void ManualText::restyle()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        restyleBlock(block);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            restyleTable(*table);
    }
    edit.endEditBlock();
}

QVariant ManualText::loadResource(int type, const QUrl &url)
{
    QVariant content = QTextBrowser::loadResource(type, url);
    QImage picture =
        type == QTextDocument::ImageResource ? QImage::fromData(content.toByteArray()) : QImage();
    if (picture.isNull())
        return content;
    const qreal ratio = devicePixelRatioF();
    picture =
        picture.convertToFormat(QImage::Format_RGB32)
            .scaledToWidth(qRound(std::min(picture.width(), PictureWidth) * ratio), Qt::SmoothTransformation);
    {
        QPainter painter(&picture);
        painter.setPen(QPen(theme::color(theme::Token::StrongBorder), 2 * ratio));
        painter.drawRect(QRectF(picture.rect()));
    }
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace orgdesk
