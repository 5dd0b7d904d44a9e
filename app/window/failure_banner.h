#pragma once

#include <QFrame>
#include <QMap>

class QLabel;

namespace wayglass {

class Workspace;

/// Shows a failure on the page that was in sight when it came, until it is dismissed.
class FailureBanner : public QFrame {
public:
    explicit FailureBanner(Workspace& workspace);

    void showFailureOf(const QString& page);

private:
    void setFailure(const QString& message);

    QLabel* m_text;
    QString m_page;
    QMap<QString, QString> m_failures;
};

} // namespace wayglass
