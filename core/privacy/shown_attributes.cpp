#include "core/privacy/shown_attributes.h"

#include "core/base/tr.h"
#include "core/model/kind.h"
#include "core/store/project.h"

namespace wayglass {

namespace {

/// An outdated result may hold the only copy of a roster that has since changed or gone.
bool holdsRosterColumns(const EntryInfo& entry) {
    if (!entry.isResult)
        return entry.type == kindId(Kind::Roster);
    return entry.isOutdated && entry.inputs.contains("roster") &&
           std::ranges::contains(entry.tables, "people", &TableSummary::name);
}

bool keepsRostersName(const Column& column) {
    return column.type == ColumnType::Attribute &&
           (column.labels.isEmpty() || attributeAt(column, 0).text == column.labels.first());
}

/// As an analysis names the halves that it splits a measure into.
bool isRangeOfMeasure(const QString& text) {
    return (text.startsWith(u"< ") || text.startsWith(u"≥ ")) && numberInLabel(text.sliced(2));
}

} // namespace

QString ColumnRuling::describe() const {
    if (usersWord)
        return *usersWord ? Tr::tr("Shown, as you chose") : Tr::tr("Hidden, as you chose");
    if (content == RosterContent::Personal)
        return Tr::tr("Hidden: names, ids or personal details");
    if (content == RosterContent::FreeText)
        return Tr::tr("Hidden: notes or sensitive matters");
    if (content == RosterContent::Unknown)
        return Tr::tr("Hidden: not known to be harmless");
    if (hiddenValues == 0)
        return Tr::tr("Shown");
    return Tr::tr("Rare values hidden: %1 of %2").arg(countText(hiddenValues), countText(values));
}

std::shared_ptr<const ShownAttributes> ShownAttributes::of(const Project& project) {
    const auto shown = project.attached<ShownAttributes>();
    project.reading([&] { shown->update(project); });
    return shown;
}

bool ShownAttributes::contains(const AttributeValue& value) const {
    const std::shared_ptr<const Judgement> judged = judgement();
    const QString key = rosterColumnKey(value.rosterColumn);
    if (judged->care.showsColumn.contains(key))
        return judged->care.showsColumn[key];
    const auto values = judged->byColumn.constFind(key);
    if (values == judged->byColumn.cend() || values->barred.contains(value.text))
        return false;
    return values->harmless.contains(value.text) || (values->areMeasures && isRangeOfMeasure(value.text));
}

std::vector<ColumnRuling> ShownAttributes::rulings() const {
    return judgement()->rulings;
}

void ShownAttributes::Judgement::add(const EntryInfo& entry, const Table& people) {
    if (std::ranges::none_of(people.columns, keepsRostersName))
        return;
    const RosterContents contents(people);
    for (const Column& column : people.columns) {
        if (!keepsRostersName(column))
            continue;
        const QString key = rosterColumnKey(column.name);
        const RosterContent content = contents.of(column);
        const QSet<QString> harmless = contents.harmlessValues(column, content, care.smallestGroup);
        Values& values = byColumn[key];
        values.harmless += harmless;
        values.areMeasures &= content == RosterContent::Measures;
        if (content == RosterContent::Personal || content == RosterContent::FreeText)
            values.barred += QSet<QString>(column.labels.begin(), column.labels.end());
        if (entry.isResult)
            continue;
        ColumnRuling& ruling = rulings.emplace_back(entry.name, column.name, content);
        ruling.values = column.labels.size();
        ruling.hiddenValues = ruling.values - harmless.size();
        if (care.showsColumn.contains(key)) {
            ruling.usersWord = care.showsColumn.value(key);
            ruling.hiddenValues = care.showsColumn.value(key) ? 0 : ruling.values;
        }
    }
}

void ShownAttributes::update(const Project& project) {
    std::vector<EntryInfo> entries = project.entries(INT64_MIN);
    std::erase_if(entries, std::not_fn(holdsRosterColumns));
    const auto fresh = std::make_shared<Judgement>(Care::load(project));
    fresh->basis << QString::number(project.revision().epoch);
    for (const EntryInfo& entry : entries)
        fresh->basis << QString::number(entry.id) << entry.name;
    if (const auto judged = judgement(); judged->care == fresh->care && judged->basis == fresh->basis)
        return;
    for (const EntryInfo& entry : entries) {
        try {
            fresh->add(entry, project.loadWhole(entry, {}, entry.isResult ? "people" : "records").records());
        } catch (const Error&) {
            // A damaged roster must not keep the rest from being shown. Its values stay hidden, and it is tried again.
            fresh->basis.clear();
        }
    }
    const std::scoped_lock lock(m_mutex);
    m_judgement = fresh;
}

std::shared_ptr<const ShownAttributes::Judgement> ShownAttributes::judgement() const {
    const std::scoped_lock lock(m_mutex);
    return m_judgement;
}

QString describeHiddenColumns(const Project& project, const EntryInfo& dataSet) {
    if (!holdsRosterColumns(dataSet))
        return {};
    QStringList hidden;
    QStringList partlyHidden;
    for (const ColumnRuling& ruling : ShownAttributes::of(project)->rulings()) {
        if (ruling.roster != dataSet.name || ruling.hiddenValues == 0)
            continue;
        QStringList& columns = ruling.hiddenValues == ruling.values ? hidden : partlyHidden;
        columns << ruling.column;
    }
    QStringList sentences;
    if (!hidden.isEmpty())
        sentences << Tr::tr("Columns that are hidden, as they may identify somebody: %1.").arg(hidden.join(", "));
    if (!partlyHidden.isEmpty())
        sentences << Tr::tr("Columns whose rare values are hidden: %1.").arg(partlyHidden.join(", "));
    return sentences.join(' ');
}

} // namespace wayglass
