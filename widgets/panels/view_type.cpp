#include "widgets/panels/view_type.h"

#include "core/base/error.h"
#include "core/base/ragged.h"
#include "core/base/tr.h"

#include <QCoreApplication>

namespace wayglass {

namespace {

/// What a request's view is derived from.
struct LoadedRequest {
    LoadedRequest(const ViewRequest& request, const Progress& progress)
        : focus(narrowedTo(request.entry, request.focus, *request.library)),
          entry(request.view.needsTables ? request.library->load(request.entry)
                                         : std::make_shared<Entry>(request.entry)),
          input{*request.library, *entry, focus, progress} {
        const EntryInfo& info = request.entry;
        if (!info.isResult && info[dataSchema.withheldRows] > 0 && info[dataSchema.rows] == 0)
            throw Error(Tr::tr("Every record of \"%1\" has expired, and is withheld.").arg(info.name));
        // A panel may be in sight for a moment before its deck learns that the entry has no such view.
        if (!request.view.isOfferedFor(info))
            throw Error(Tr::tr("\"%1\" has nothing to show here.").arg(info.name));
        if (request.focus.people.size() < request.view.people)
            throw UsageError(request.view.people == 1 ? Tr::tr("Select a person (--person).")
                                                      : Tr::tr("Select two people (--person twice)."));
        if (focus.people.size() < request.view.people)
            throw Error(Tr::tr("The selected person is not in \"%1\".").arg(info.name));
    }

    Focus focus;
    EntryPtr entry;
    ViewInput input;
};

} // namespace

ViewContext::ViewContext(const ViewInput& input, const ViewRequest& request)
    : ViewInput(input), disclosure(request.disclosure), m_request(request) {}

const Entry& ViewContext::numbers() const {
    if (m_numbers)
        return *m_numbers;
    std::vector<Table> tables = m_request.view.derive(*this);
    const Exporter exporter(disclosure, entry.info, focus.people.size());
    for (Table& table : tables) {
        if (!m_request.isExport || exporter.smallestGroupIn(table) == 0)
            continue;
        table = exporter.withoutSmallGroups(table);
        m_withheldNote = exporter.withheldNote();
    }
    m_numbers.emplace(entry.info, std::move(tables));
    return *m_numbers;
}

QString ViewContext::withheldNote() const {
    return m_withheldNote;
}

QString ViewContext::describe(const Selection& selection) const {
    return describeSelection(selection, Clock(entry.info.zone), disclosure);
}

ViewPtr buildView(const ViewRequest& request, const Progress& progress) {
    const LoadedRequest loaded(request, progress);
    const ViewContext context(loaded.input, request);
    const std::shared_ptr<View> view = request.view.build(context);
    view->addNote(context.withheldNote());
    view->remark = whatIsNotFollowed(request.focus, loaded.focus, followedIn(request.entry, request.view.follows));
    return view;
}

ListedRows listNumbers(const ViewRequest& request, const Progress& progress) {
    const LoadedRequest loaded(request, progress);
    ListedRows listed = allRowsOf(request.entry, std::move(request.view.derive(loaded.input).front()));
    listed.selectedPeople = loaded.focus.people.size();
    listed.remark = whatIsNotFollowed(request.focus, loaded.focus, followedIn(request.entry, request.view.follows));
    return listed;
}

QString describeSelection(Selection selection, const Clock& clock, const Disclosure& disclosure) {
    QStringList parts{selection.people.size() == 1 ? disclosure.person(selection.people.takeFirst()) : QString()};
    parts << selection.describe(clock);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString describeMethod(const EntryInfo& entry) {
    QStringList parts{QString("Wayglass %1: %2").arg(QCoreApplication::applicationVersion(), entry.type)};
    for (const auto& [input, name] : entry.inputs.asKeyValueRange())
        parts << input + '=' + name;
    for (const QString& parameter : entry.parameters.keys())
        parts << parameter + '=' + entry.parameters[parameter].toVariant().toString();
    if (anyResult.selection.isIn(entry))
        parts << "selection=" + Selection::fromJson(entry[anyResult.selection]).describe(Clock(entry.zone));
    parts << "timezone=" + QString::fromUtf8(entry.zone);
    return parts.join(", ");
}

} // namespace wayglass
