#include "app/window/welcome_page.h"

#include "app/window/preferences.h"
#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace wayglass {

namespace {

QWidget* makeOffer(QPushButton* button, const QString& explanation) {
    auto* card = new QFrame;
    card->setObjectName("card");
    QLabel* text = makeLabel(explanation);
    text->setAlignment(Qt::AlignTop);
    makeStack({text, button}, wideGap, 2 * gap, card);
    return card;
}

} // namespace

WelcomePage::WelcomePage(const Actions& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(iconCalled("wayglass").pixmap(56));
    logo->setFixedSize(56, 56);
    QBoxLayout* masthead = makeRow({logo}, 2 * gap);
    masthead->addLayout(
        makeStack({makeLabel("Wayglass", "hero"),
                   makeLabel(Tr::tr("See how people move and keep company. Nothing leaves this computer."), "muted")},
                  0));

    auto* column = new QWidget;
    column->setFixedWidth(940);
    QBoxLayout* layout = makeStack({}, 3 * gap, 0, column);
    layout->addLayout(masthead);
    layout->addLayout(makeRow(
        {makeOffer(makeButton(Tr::tr("Open the sample campus"), actions.openSample, true),
                   Tr::tr("Four weeks of an invented campus, with a result on every page.")),
         makeOffer(makeButton(Tr::tr("Review a campus…"), actions.startReview),
                   Tr::tr("From a WiFi log to an overview and a report, step by step. No statistics needed.")),
         makeOffer(makeButton(Tr::tr("Import files…"), actions.importFiles),
                   Tr::tr("Start a project from a WiFi log, check-ins or contacts. You can also drop files here.")),
         makeOffer(makeButton(Tr::tr("Open project…"), actions.chooseProject),
                   Tr::tr("Go on where you left off. A project is one file, and is always saved."))},
        wideGap));
    if (const QStringList paths = recentProjects(); !paths.isEmpty()) {
        auto* recent = new QListWidget;
        recent->setAccessibleName(Tr::tr("Recent projects"));
        recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        recent->setTextElideMode(Qt::ElideMiddle);
        for (const QString& path : paths)
            (new QListWidgetItem(QFileInfo(path).completeBaseName() + "  ·  " +
                                     QDir::toNativeSeparators(QFileInfo(path).path()),
                                 recent))
                ->setData(Qt::UserRole, path);
        recent->setFixedHeight(int(paths.size()) * 28);
        const auto open = [open = actions.openProject](const QListWidgetItem* item) {
            open(item->data(Qt::UserRole).toString());
        };
        connect(recent, &QListWidget::itemClicked, this, open);
        connect(recent, &QListWidget::itemActivated, this, open);
        layout->addLayout(makeStack({makeLabel(Tr::tr("Recent projects"), "heading"), recent}, smallGap));
    }
    layout->insertStretch(0, 2);
    layout->addStretch(3);
    makeRow({nullptr, column, nullptr}, 0, wideGap, this);
}

} // namespace wayglass
