#pragma once

#include "core/views/table_type.h"
#include "widgets/panels/view_type.h"

class QWidget;

namespace wayglass {

class Workspace;

/// The widgets of an analysis's page. The page gives the shown result to every EntryPanel within them.
struct ResultPane {
    QWidget* main = nullptr;
    /// About the selection, for the side of the page.
    QWidget* details = nullptr;
};

/// How an analysis's results are shown.
struct Presentation {
    std::vector<ViewType> views;
    ResultPane (*makePane)(Workspace&) = nullptr;
    /// Those that are derived. A stored table is listed as it is unless one of these has its name.
    std::vector<TableType> tables;
    /// The result with the facts that it has under its page's state, for the summary. The input's entry has only its
    /// info.
    EntryInfo (*factsOnPage)(const ViewInput&) = nullptr;
};

} // namespace wayglass
