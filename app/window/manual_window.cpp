#include "app/window/manual_window.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace wayglass {

namespace {

constexpr int manualWidth = 860;

/// Reads only what is compiled into the program.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setAccessibleName(Tr::tr("Manual"));
        setFrameShape(NoFrame);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.isRelative())
                setSource(source().resolved(link));
        });
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image = QImage(":/docs/images/" + name.fileName())
                           .scaledToWidth(qRound((manualWidth - 80) * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(3 * gap);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                restyle(*table);
        // Markdown's headings have no anchors of their own.
        static const QRegularExpression punctuation(R"([^\w -])");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == name.fragment())
                verticalScrollBar()->setValue(int(document()->documentLayout()->blockBoundingRect(block).top()));
    }

private:
    static void restyle(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorderBrush(currentTheme().border);
        format.setCellPadding(smallGap);
        format.setBottomMargin(wideGap);
        table.setFormat(format);
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* window = parent->findChild<QDialog*>("manual");
    if (!window) {
        window = new QDialog(parent);
        window->setObjectName("manual");
        window->setWindowTitle(Tr::tr("Manual"));
        auto* browser = new ManualBrowser;
        makeStack({browser}, 0, 0, window)
            ->insertLayout(0, makeRow({makeIconButton("back", Tr::tr("Back"), [browser] { browser->backward(); }),
                                       makeIconButton("report", Tr::tr("Contents"),
                                                      [browser] { browser->setSource(QUrl("qrc:/docs/README.md")); }),
                                       nullptr},
                                      smallGap, smallGap));
        window->resize(manualWidth, 660);
    }
    window->show();
    window->findChild<QTextBrowser*>()->setSource(QUrl("qrc:/docs/" + page));
    window->raise();
    window->activateWindow();
}

} // namespace wayglass
