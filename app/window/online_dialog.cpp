#include "app/window/online_dialog.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/map/online_map.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace wayglass {

namespace {

QString problemWith(const OnlineMap& online) {
    const QString& tiles = online.tileAddress;
    if (!tiles.isEmpty() &&
        !(isWebAddress(tiles) && tiles.contains("{z}") && tiles.contains("{x}") && tiles.contains("{y}")))
        return Tr::tr("The tiles' address must start with https:// or http://, and hold {z}, {x} and {y}.");
    if (!tiles.isEmpty() && online.credit.isEmpty())
        return Tr::tr("Say whom the maps must credit for these tiles.");
    if (!online.geocoderAddress.isEmpty() && !isWebAddress(online.geocoderAddress))
        return Tr::tr("The geocoder's address must start with https:// or http://.");
    return {};
}

} // namespace

QDialog* makeOnlineMapDialog(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Online map"));
    const OnlineMap saved = OnlineMap::load();
    auto* fields = new QWidget;
    QFormLayout* form = makeForm(fields);
    const auto addField = [&](const QString& title, const QString& text, const QString& hint) {
        auto* edit = new QLineEdit(text);
        edit->setAccessibleName(title);
        edit->setPlaceholderText(hint);
        edit->setClearButtonEnabled(true);
        form->addRow(title, edit);
        return edit;
    };
    QLineEdit* tiles = addField(Tr::tr("Tiles"), saved.tileAddress, Tr::tr("Off. An address with {z}/{x}/{y}"));
    QLineEdit* credit = addField(Tr::tr("Credit"), saved.credit, {});
    QLineEdit* geocoder =
        addField(Tr::tr("Geocoder"), saved.geocoderAddress, Tr::tr("Off. The address of a Nominatim server"));
    QLabel* problem = makeLabel({}, "problem");
    QPushButton* accept = makeButton(Tr::tr("OK"), [=] {
        const OnlineMap online{tiles->text().trimmed(), credit->text().trimmed(), geocoder->text().trimmed()};
        problem->setText(problemWith(online));
        if (!problem->text().isEmpty())
            return;
        online.save();
        dialog->accept();
    });
    QPushButton* preset = makeButton(Tr::tr("Use OpenStreetMap's tiles"), [=] {
        tiles->setText("https://tile.openstreetmap.org/{z}/{x}/{y}.png");
        credit->setText("© OpenStreetMap contributors");
    });
    makeStack(
        {makeLabel(Tr::tr(
             "A tile server learns which areas you look at, and a geocoder the names and places that you look up. "
             "Neither is sent any records. With both fields empty, Wayglass makes no connection.")),
         fields, problem},
        wideGap, 2 * gap, dialog)
        ->addLayout(
            makeRow({preset, nullptr, makeButton(Tr::tr("Cancel"), [dialog] { dialog->reject(); }), accept}, gap));
    accept->setDefault(true);
    dialog->resize(560, dialog->heightForWidth(560));
    return dialog;
}

} // namespace wayglass
