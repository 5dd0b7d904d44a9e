#include "core/model/person.h"

#include "core/base/ensure.h"

#include <QHash>

namespace wayglass {

namespace {

/// Sorts before every character that an id can have.
constexpr QChar populationMark(0x1F);

} // namespace

QString personKey(const QString& id, Population population) {
    ensure(population >= firstPopulation, "populations count from 1");
    const QString plain = QString(id).remove(populationMark);
    return population == firstPopulation ? plain : plain + populationMark + QString::number(population);
}

QString idInKey(const QString& key) {
    const qsizetype mark = key.lastIndexOf(populationMark);
    return mark < 0 ? key : key.first(mark);
}

Population populationOfKey(const QString& key) {
    const qsizetype mark = key.lastIndexOf(populationMark);
    return mark < 0 ? firstPopulation : std::max(QStringView(key).sliced(mark + 1).toInt(), firstPopulation);
}

bool isNumber(QStringView text) {
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
}

QString foldedId(const QString& id) {
    if (!isNumber(id))
        return id.toCaseFolded();
    qsizetype zeros = 0;
    while (zeros + 1 < id.size() && id[zeros] == u'0')
        ++zeros;
    return zeros == 0 ? id : id.sliced(zeros);
}

QStringList peopleInTable(const Table& table) {
    QStringList people;
    for (const Column& column : table.columns)
        if (column.type == ColumnType::Person)
            people += column.labels;
    people.sort();
    people.erase(std::unique(people.begin(), people.end()), people.end());
    return people;
}

void readAsAbout(Column& column, const QStringList& people) {
    if (people.isEmpty())
        return;
    const Population population = populationOfKey(people.first());
    const auto isOfThem = [&](const QString& key) { return populationOfKey(key) == population; };
    // One that has people of several populations says who is who.
    if (std::ranges::any_of(std::as_const(column.labels), isOfThem))
        return;
    QHash<QString, QString> keyOfId;
    for (const QString& key : people)
        keyOfId.insert(foldedId(idInKey(key)), key);
    for (QString& key : column.labels)
        key = keyOfId.value(foldedId(idInKey(key)), key);
    column.tidyLabels();
}

} // namespace wayglass
