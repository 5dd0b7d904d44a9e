#include "app/window/failure_banner.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QLabel>
#include <QToolButton>

namespace wayglass {

FailureBanner::FailureBanner(Workspace& workspace) : m_text(makeLabel({}, "problem")) {
    setObjectName("banner");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    makeRow({m_text, makeIconButton("close", Tr::tr("Dismiss"), [this] { setFailure({}); })}, gap, gap, this);
    connect(&workspace, &Workspace::failed, this, &FailureBanner::setFailure);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        m_failures.clear();
        hide();
    });
}

void FailureBanner::showFailureOf(const QString& page) {
    m_page = page;
    m_text->setText(withoutOptionHints(m_failures.value(page)));
    setVisible(!m_text->text().isEmpty());
}

void FailureBanner::setFailure(const QString& message) {
    m_failures.insert(m_page, message);
    showFailureOf(m_page);
}

} // namespace wayglass
