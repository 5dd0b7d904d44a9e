#include "core/tasks/annotating.h"

#include "core/base/tr.h"
#include "core/people/erased_people.h"

#include <QJsonArray>

namespace wayglass {

namespace {

struct Renaming {
    QHash<QString, QString> newNames;
    QSet<QString> namesStillUsed;

    QStringList renamed(QStringList names) const {
        for (QString& name : names)
            name = newNames.value(name, name);
        return names;
    }

    QJsonObject withListsRenamed(QJsonObject value) const {
        for (const QString& field : value.keys()) {
            const QStringList names = value[field].isArray() ? value[field].toVariant().toStringList() : QStringList();
            QStringList listed = renamed(names);
            if (listed == names)
                continue;
            std::ranges::copy_if(names, std::back_inserter(listed),
                                 [&](const QString& name) { return namesStillUsed.contains(name); });
            listed.removeDuplicates();
            value[field] = QJsonArray::fromStringList(listed);
        }
        return value;
    }

    bool leavesNobody(const QStringList& names) const {
        return std::ranges::any_of(
            names, [&](const QString& name) { return newNames.contains(name) && !namesStillUsed.contains(name); });
    }
};

/// Two spellings of one person may each have one. The later decision stands, with both notes.
Annotation mergedWithItsLike(const Project& project, const Annotation& moved) {
    for (const Annotation& other : project.annotations(moved.kind)) {
        if (other.subject != moved.subject || other.people != moved.people)
            continue;
        Annotation merged = other.time > moved.time ? other : moved;
        QStringList notes{other.value["note"].toString(), moved.value["note"].toString()};
        notes.removeAll(QString());
        notes.removeDuplicates();
        if (!notes.isEmpty())
            merged.value["note"] = notes.join(" / ");
        return merged;
    }
    return moved;
}

} // namespace

void refuseErased(const Project& project, const QStringList& pseudonyms) {
    const ErasedPeople erased = ErasedPeople::of(project);
    if (std::ranges::any_of(pseudonyms, [&](const QString& name) { return erased.hasPseudonym(name); }))
        throw Error(Tr::tr("That person has been erased in the meantime."));
}

void annotate(Project& project, Annotation annotation) {
    annotation.author = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
    annotation.time = now();
    project.atomically([&] {
        refuseErased(project, annotation.people);
        project.putAnnotation(annotation);
    });
}

void followKeys(Project& project, const QHash<QString, QString>& newKeys, const QSet<QString>& keysStillUsed,
                const QStringList& movedEntries) {
    const Pseudonyms pseudonyms(project.key());
    Renaming renaming;
    for (const auto& [key, newKey] : newKeys.asKeyValueRange()) {
        if (newKey.isEmpty() || newKey == key)
            continue;
        renaming.newNames.insert(pseudonyms.person(key), pseudonyms.person(newKey));
        if (keysStillUsed.contains(key))
            renaming.namesStillUsed << pseudonyms.person(key);
    }
    for (const Annotation& annotation : project.annotations()) {
        Annotation moved = annotation;
        moved.people = renaming.renamed(annotation.people);
        moved.value = renaming.withListsRenamed(annotation.value);
        const bool isPin = annotation.kind == annotations::pin;
        if (moved == annotation || (isPin && !movedEntries.contains(annotation.value["entry"].toString())))
            continue;
        if (moved.people == annotation.people || isPin || renaming.leavesNobody(annotation.people))
            project.removeAnnotation(annotation);
        project.putAnnotation(mergedWithItsLike(project, moved));
    }
}

} // namespace wayglass
