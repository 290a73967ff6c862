// The wizard's first step: a file is chosen or dropped, or cells are pasted.
#pragma once

#include "api/client/spreadsheets/SpreadsheetsApi.h"

#include <QWidget>

class QComboBox;
class QMimeData;

namespace orgdesk {

// The encodings that spreadsheets are saved in, the usual one first. currentData() is the name.
QComboBox *createEncodingChoice(const QString &encoding = {});

class ImportFileStep : public QWidget
{
    Q_OBJECT

public:
    explicit ImportFileStep(ImportSubject subject, QWidget *parent = nullptr);

    // For a file that is not in the encoding in which it was read.
    void offerEncodings(bool isOffered);

signals:
    void chosen(const QString &name, const QByteArray &content);
    void refused(const QString &reason);
    void encodingChosen(const QString &encoding);
    void templateWanted();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void askForFile();
    void take(const QMimeData *data);
    void readFile(const QString &path);
    void offer(const QString &name, const QByteArray &content);

    QWidget *m_dropArea;
    QWidget *m_encodings;
    bool m_isUnderDrag = false;
};

} // namespace orgdesk
