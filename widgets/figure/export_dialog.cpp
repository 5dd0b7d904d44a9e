#include "widgets/figure/export_dialog.h"

#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace wayglass {

namespace {

constexpr QSize previewSize{700, 480};

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, Figure figure, QString what, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_figure(std::move(figure)), m_what(std::move(what)),
      m_preset(makeComboBox(Tr::tr("Size"))), m_width(makeSpinBox("width", 60, 600, 180, Tr::tr("mm"))),
      m_height(makeSpinBox("height", 40, 600, 120, Tr::tr("mm"))),
      m_dpi(makeSpinBox("dpi", 72, 1200, 300, Tr::tr("dpi"))), m_preview(makeLabel()) {
    setWindowTitle(Tr::tr("Export figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_preset->setMinimumContentsLength(11);
    m_preset->addItem(Tr::tr("Two columns"), QSize(180, 120));
    m_preset->addItem(Tr::tr("One column"), QSize(88, m_figure.view->legend.size() > 6 ? 130 : 80));
    m_preset->addItem(Tr::tr("Slide"), QSize(254, 143));
    m_preset->addItem(Tr::tr("Custom"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(Tr::tr("Preview"));

    auto* settings = new QWidget;
    QFormLayout* form = makeForm(settings);
    form->addRow(Tr::tr("Size"), m_preset);
    form->addRow(Tr::tr("Width"), m_width);
    form->addRow(Tr::tr("Height"), m_height);
    form->addRow(Tr::tr("Resolution"), m_dpi);
    QPushButton* saveButton = makeButton(Tr::tr("Save as…"), [this] { save(); });
    makeRow({m_preview}, wideGap, wideGap, this)
        ->addLayout(
            makeStack({settings, makeLabel(Tr::tr("PDF and SVG keep lines and text sharp at any size."), "muted"),
                       nullptr, saveButton, makeButton(Tr::tr("Copy image"), [this] { copy(); }),
                       makeButton(Tr::tr("Cancel"), [this] { reject(); })},
                      gap));
    saveButton->setDefault(true);

    connect(m_preset, &QComboBox::activated, this, [this] {
        if (const QSize size = m_preset->currentData().toSize(); size.isValid()) {
            m_width->setValue(size.width());
            m_height->setValue(size.height());
        }
    });
    for (QSpinBox* box : {m_width, m_height, m_dpi})
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    updatePreview();
}

void ExportDialog::render(const Figure& figure, const std::function<void(const QImage&)>& done) {
    try {
        m_painting.start(
            [figure = recorded(figure)](const Progress& progress) { return renderFigure(figure, progress); }, done);
    } catch (const Error& error) {
        m_preview->setText(messageOf(error));
    }
}

void ExportDialog::updatePreview() {
    const QSize size(m_width->value(), m_height->value());
    const int preset = m_preset->findData(size);
    m_preset->setCurrentIndex(preset >= 0 ? preset : m_preset->count() - 1);
    m_figure.millimetres = size;
    m_figure.dpi = m_dpi->value();
    Figure preview = m_figure;
    preview.dpi =
        devicePixelRatioF() * 25.4 * QSizeF(size).scaled(previewSize, Qt::KeepAspectRatio).width() / size.width();
    render(preview, [this](const QImage& image) {
        QPixmap pixmap = QPixmap::fromImage(image);
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(pixmap);
    });
}

void ExportDialog::save() {
    const QString path = askSavePath(this, windowTitle(), QString(m_what).replace('/', '-'), figureFormats());
    if (path.isEmpty())
        return;
    const QString format = QFileInfo(path).suffix().toLower();
    try {
        m_workspace.exportTo(path, m_what, [figure = recorded(m_figure), format, path](const Progress& progress) {
            writeFile(path, [&](QIODevice& out) { out.write(encodeFigure(figure, format, progress)); });
        });
        accept();
    } catch (const Error& error) {
        m_preview->setText(messageOf(error));
    }
}

void ExportDialog::copy() {
    render(m_figure, [this](const QImage& image) {
        m_workspace.copy(m_what, [image] { return [image](QClipboard& clipboard) { clipboard.setImage(image); }; });
        accept();
    });
}

} // namespace wayglass
