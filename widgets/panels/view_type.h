#pragma once

#include "core/privacy/exporter.h"
#include "core/views/table_type.h"
#include "core/views/view_input.h"
#include "widgets/panels/base_map.h"

namespace wayglass {

class ViewContext;

/// A view is numbers, which core derives, and a painter of them.
struct ViewType {
    /// As `people`: the view is about one person, whom it picks if nobody is selected.
    static constexpr int anyOnePerson = -1;

    /// The VIEW in NAME/VIEW.
    QString id;
    QString title;
    std::shared_ptr<View> (*build)(const ViewContext&);
    /// How many people must be selected.
    int people = 0;
    /// Without it, every entry of the type has this view.
    bool (*isOffered)(const EntryInfo&) = nullptr;
    /// Without it, the context's entry has only its info.
    bool needsTables = true;
    DeriveNumbers derive = nullptr;
    Follows follows;

    bool isOfferedFor(const EntryInfo& entry) const { return !isOffered || isOffered(entry); }
};

struct ViewRequest {
    LibraryPtr library;
    EntryInfo entry;
    ViewType view;
    Disclosure disclosure;
    Focus focus;
    /// The view is to leave the window, so the small-group rule holds.
    bool isExport = false;
};

/// What a painter is given, on a worker thread.
class ViewContext : public ViewInput {
public:
    ViewContext(const ViewInput& input, const ViewRequest& request);

    /// The tables that the view derives. For an export they lack the rows that are withheld, and whatever a view says
    /// of several people must come from here.
    const Entry& numbers() const;
    /// Says that small groups are withheld, if the numbers were read and fall under the rule.
    QString withheldNote() const;
    QString describe(const Selection& selection) const;

    const Disclosure& disclosure;

private:
    const ViewRequest& m_request;
    mutable std::optional<Entry> m_numbers;
    mutable QString m_withheldNote;
};

/// For a worker thread. Throws UsageError if too few people are selected.
ViewPtr buildView(const ViewRequest& request, const Progress& progress);
/// The main table of a view's numbers, before any rule for exports.
ListedRows listNumbers(const ViewRequest& request, const Progress& progress);

/// In words, with the name of a single person.
QString describeSelection(Selection selection, const Clock& clock, const Disclosure& disclosure);
/// An entry's inputs and parameters in one line, for metadata and reports.
QString describeMethod(const EntryInfo& entry);

} // namespace wayglass
