#include "core/simulate/students.h"

#include "core/base/dice.h"
#include "core/base/ragged.h"

namespace wayglass {

namespace {

constexpr int classSize = 30;

/// Deals people into circles of two to six, in the order given.
void formCircles(Population& population, const std::vector<int>& people, Dice& dice) {
    for (std::size_t first = 0; first + 1 < people.size();) {
        std::size_t last = first + 2 + dice.below(5);
        last = last + 1 >= people.size() ? people.size() : last;
        for (std::size_t member = first; member < last; ++member)
            population.students[people[member]].circles.push_back(int(population.circles.size()));
        population.circles.emplace_back(people.begin() + std::ptrdiff_t(first), people.begin() + std::ptrdiff_t(last));
        first = last;
    }
}

void shuffle(std::vector<int>& values, Dice& dice) {
    for (int count = int(values.size()); count > 1; --count)
        std::swap(values[count - 1], values[dice.below(count)]);
}

} // namespace

Population enrol(const Campus& campus, int students, int days, int seed) {
    Dice dice{seed, 1};
    Population population;
    const std::vector<int>& dormitories = campus.buildingsFor(Use::Dormitory);
    std::vector<int> numbers(students);
    std::iota(numbers.begin(), numbers.end(), 1);
    shuffle(numbers, dice);
    std::vector<int> sociable;
    std::vector<int> clubbable;
    for (int index = 0; index < students; ++index) {
        const double lot = dice.unit();
        Student& student = population.students.emplace_back("S" + QByteArray::number(24'000'000 + numbers[index]));
        student.nature = lot < 0.03    ? Nature::Alone
                         : lot < 0.045 ? Nature::Withdraws
                         : lot < 0.09  ? Nature::RarelyOnline
                                       : Nature::Social;
        student.studyClass = index / classSize;
        student.dormitory = dormitories[(student.studyClass + 5 * dice.below(2)) % dormitories.size()];
        student.bedroom = dice.below(campus.buildings()[student.dormitory].accessPoints);
        student.onlineShare =
            student.nature == Nature::RarelyOnline ? 0.03 + 0.06 * dice.unit() : 0.75 + 0.24 * dice.unit();
        student.withdrawsOnDay = student.nature == Nature::Withdraws ? int(days * (0.4 + 0.2 * dice.unit())) : days;
        student.hasLaptop = dice.chance(0.35) && student.nature != Nature::RarelyOnline;
        student.changesAddress = dice.chance(0.2);
        if (student.nature == Nature::Alone)
            continue;
        sociable.push_back(index);
        if (dice.chance(0.2))
            clubbable.push_back(index);
    }
    // Most friends are classmates; clubs join people across classes.
    formCircles(population, sociable, dice);
    shuffle(clubbable, dice);
    formCircles(population, clubbable, dice);
    return population;
}

QByteArray Population::rosterCsv(const Campus& campus) const {
    QByteArray csv = "student,class,dormitory\n";
    for (const Student& student : students)
        csv += student.id + ",Class " + QByteArray::number(student.studyClass + 1) + ',' +
               campus.buildings()[student.dormitory].name.toUtf8() + '\n';
    return csv;
}

QByteArray Population::friendsCsv() const {
    std::vector<std::pair<int, int>> pairs;
    for (const std::vector<int>& circle : circles)
        for (const int a : circle)
            for (const int b : circle)
                if (a < b)
                    pairs.emplace_back(a, b);
    sortUnique(pairs);
    QByteArray csv = "a,b\n";
    for (const auto& [a, b] : pairs)
        csv += students[a].id + ',' + students[b].id + '\n';
    return csv;
}

QByteArray Population::truthCsv() const {
    const QByteArrayList natures{"social", "alone", "withdraws", "rarely_online"};
    QByteArray csv = "student,truth\n";
    for (const Student& student : students)
        csv += student.id + ',' + natures[int(student.nature)] + '\n';
    return csv;
}

} // namespace wayglass
