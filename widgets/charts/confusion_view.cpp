#include "widgets/charts/confusion_view.h"

#include "core/base/tr.h"

#include <cmath>

namespace wayglass {

QString confusionCellTitle(const QStringList& classes, int actual, int predicted) {
    return actual == predicted ? classes[actual] : Tr::tr("%1, taken for %2").arg(classes[actual], classes[predicted]);
}

std::shared_ptr<MatrixView> makeConfusionView(const ConfusionCells& cells, const QStringList& classes,
                                              const QString& countLine, bool showsCounts) {
    const Confusion& confusion = cells.confusion;
    const auto shareText = [](double share) { return std::isnan(share) ? QString("–") : percentText(share); };
    auto matrix = std::make_shared<MatrixView>();
    matrix->rows = matrix->columns = classes;
    matrix->rowTitle = Tr::tr("Actual");
    matrix->columnTitle = Tr::tr("Predicted");
    matrix->rowEnds = {Tr::tr("Recall")};
    matrix->columnEnds = {Tr::tr("Precision")};
    for (int row = 0; row < confusion.classes; ++row) {
        matrix->rowEnds.values << shareText(cells.recall(row));
        matrix->columnEnds.values << shareText(cells.precision(row));
        for (int column = 0; column < confusion.classes; ++column) {
            const double count = cells.has(row, column) ? double(confusion.at(row, column)) : notANumber;
            matrix->values.push_back(showsCounts ? count : cells.shareOfRow(row, column));
        }
    }
    matrix->note = showsCounts ? QString() : Tr::tr("Each row adds up to 100%.");
    matrix->cellText = [showsCounts](double value) {
        return showsCounts ? countText(qint64(value)) : percentText(value);
    };
    matrix->describe = [=](int row, int column, double) {
        const QString name = confusionCellTitle(classes, row, column);
        return cells.has(row, column) ? name + '\n' + countLine.arg(countText(cells.confusion.at(row, column))) : name;
    };
    return matrix;
}

void makeCellsSelectable(MatrixView& matrix, const Focus& focus, const Selector& follow) {
    if (const auto cell = chosenCell(focus, matrix.rows.size()))
        matrix.isSelected = [cell](int row, int column) { return cell == std::pair(row, column); };
    matrix.select = [follow](const QRect& cells) {
        return [follow, cell = std::pair(cells.top(), cells.left())](Focus& changed) {
            const bool wasChosen = changed.page[chosenCellKey] == cell;
            changed.page.set(chosenCellKey, wasChosen ? std::nullopt : std::optional(cell));
            if (follow)
                follow(changed);
        };
    };
}

} // namespace wayglass
