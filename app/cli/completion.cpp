#include "app/cli/completion.h"

#include "app/cli/declarations.h"
#include "core/analysis/analysis.h"

namespace wayglass {

namespace {

const Analysis* analysisAmong(const QStringList& words) {
    // The first, since a result is often called after an analysis.
    for (const QString& word : words)
        if (const auto found = std::ranges::find(allAnalyses(), word, &Analysis::id); found != allAnalyses().end())
            return &*found;
    return nullptr;
}

QStringList optionWords(const Declaration& declaration) {
    QStringList words{"--help"};
    for (const QCommandLineOption& option : declaration.options)
        words << "--" + option.names().constFirst();
    return words;
}

QStringList wordsThatMayFollow(const QStringList& typed, bool wantsOption) {
    if (typed.isEmpty())
        return wantsOption ? QStringList{"--help", "--version"} : verbNames();
    const QString& verb = typed.first();
    if (!verbNames().contains(verb))
        return {};
    const Analysis* analysis = verb == "analyze" ? analysisAmong(typed) : nullptr;
    if (wantsOption)
        return optionWords(declarationOf(verb, analysis ? QStringList{analysis->id} : QStringList()));

    QStringList words;
    if (analysis) {
        for (const Parameter& parameter : analysis->parameters)
            if (typed.last() == "--" + parameter.id)
                std::ranges::transform(parameter.choices, std::back_inserter(words), &Choice::id);
    } else if (verb == "analyze" && typed.size() == 2) {
        std::ranges::transform(allAnalyses(), std::back_inserter(words), &Analysis::id);
    }
    return words;
}

} // namespace

QStringList completions(const QStringList& words) {
    QStringList typed = words;
    const QString begun = typed.isEmpty() ? QString() : typed.takeLast();
    QStringList found = wordsThatMayFollow(typed, begun.startsWith('-'));
    found.removeIf([&](const QString& word) { return !word.startsWith(begun); });
    return found;
}

} // namespace wayglass
