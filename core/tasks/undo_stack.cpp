#include "core/tasks/undo_stack.h"

namespace wayglass {

namespace {

constexpr std::size_t mostSteps = 200;
/// Each holds a compressed entry in memory.
constexpr std::ptrdiff_t mostStepsThatShelve = 10;

std::vector<qint64> shelvedBy(const Change& change) {
    std::vector<qint64> ids;
    for (const Change::EntryStep& step : change.entrySteps())
        if (step.after.isEmpty())
            ids.push_back(step.id);
    return ids;
}

} // namespace

UndoStack::UndoStack(Project& project) : m_project(project) {
    project.keepChanges();
}

void UndoStack::record(const Label& label) {
    const Step step{label, m_project.takeChange()};
    noteShownEntry(step);
    if (step.change.canBeReverted()) {
        m_undone.clear();
        Step* const last = m_done.empty() ? nullptr : &m_done.back();
        if (label.continues && last && last->label.title == label.title && last->change.epoch == step.change.epoch)
            std::ranges::copy(step.change.steps, std::back_inserter(last->change.steps));
        else
            m_done.push_back(step);
    }
    dropWhatCannotStay();
}

void UndoStack::undo() {
    reverseLast(m_done, m_undone);
}

void UndoStack::redo() {
    reverseLast(m_undone, m_done);
}

void UndoStack::reverseLast(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty())
        return;
    try {
        m_project.revert(from.back().change);
    } catch (const StorageError&) {
        throw;
    } catch (const Error&) {
        from.pop_back();
        throw;
    }
    const Step reversal{from.back().label, m_project.takeChange()};
    from.pop_back();
    noteShownEntry(reversal);
    if (reversal.change.canBeReverted())
        to.push_back(reversal);
}

void UndoStack::noteShownEntry(const Step& step) {
    for (const Change::EntryStep& each : step.change.entrySteps()) {
        if (step.label.showsDataSet && !each.after.isEmpty()) {
            m_shownEntry = each.after;
            return;
        }
    }
}

void UndoStack::dropWhatCannotStay() {
    const qint64 epoch = m_project.revision().epoch;
    const auto shelves = [](const Step& step) { return !shelvedBy(step.change).empty(); };
    std::vector<qint64> needed;
    for (std::vector<Step>* steps : {&m_done, &m_undone}) {
        std::erase_if(*steps, [&](const Step& step) { return step.change.epoch != epoch; });
        while (steps->size() > mostSteps || std::ranges::count_if(*steps, shelves) > mostStepsThatShelve)
            steps->erase(steps->begin());
        for (const Step& step : *steps)
            std::ranges::copy(shelvedBy(step.change), std::back_inserter(needed));
    }
    m_project.clearShelf(needed);
}

} // namespace wayglass
