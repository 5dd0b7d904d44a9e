#pragma once

#include "core/model/entry.h"

#include <QFrame>

class QBoxLayout;

namespace wayglass {

/// A data set's main figures in a row: people, period, extent, and what became of the last import's rows.
class DataFigures : public QFrame {
public:
    explicit DataFigures(const std::function<void()>& openRejected);
    void setEntry(const EntryInfo& data);

private:
    QWidget* addFigure(const QString& caption, const QString& value, const QString& tip = {});

    std::function<void()> m_openRejected;
    QBoxLayout* m_row;
};

} // namespace wayglass
