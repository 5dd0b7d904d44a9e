#include "core/simulate/messages.h"

#include "core/base/dice.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <cmath>

namespace wayglass {

namespace {

enum class Messaging { OnePartner, Even, Bursts, LongTail, TwoInTurn };
constexpr std::array messagingNames{"one partner", "even", "bursts", "long tail", "two in turn"};
constexpr int messagingKey = 77;
constexpr int mostPartners = 40;

Messaging messagingOf(int student, int seed) {
    return Messaging(Dice{seed, messagingKey, student}.below(int(messagingNames.size())));
}

std::vector<int> partnersOf(const Population& population, int student, Dice& dice) {
    const int everyone = int(population.students.size());
    std::vector<int> partners;
    const auto add = [&](int other) {
        if (other != student && !std::ranges::contains(partners, other))
            partners.push_back(other);
    };
    for (const int circle : population.students[student].circles)
        std::ranges::for_each(population.circles[circle], add);
    while (std::ssize(partners) < std::min(mostPartners, everyone - 1))
        add(dice.below(everyone));
    return partners;
}

/// By position among the student's partners.
int nextPartner(Messaging habit, int last, int regulars, Dice& dice) {
    switch (habit) {
    case Messaging::OnePartner:
        return dice.chance(0.72) ? 0 : dice.below(regulars);
    case Messaging::Even:
        return dice.below(regulars);
    case Messaging::Bursts:
        return dice.chance(0.72) ? last : dice.below(regulars);
    case Messaging::LongTail:
        return int(std::pow(mostPartners, std::pow(dice.unit(), 1.4))) - 1;
    case Messaging::TwoInTurn:
        return dice.chance(0.85) ? int(last == 0) : dice.below(regulars);
    }
    return 0;
}

} // namespace

QByteArray messagesCsv(const Population& population, int days, int seed) {
    QByteArray csv = "sender,receiver,time\n";
    for (int student = 0; student < std::ssize(population.students); ++student) {
        Dice dice{seed, messagingKey, student, 1};
        const std::vector<int> partners = partnersOf(population, student, dice);
        const int regulars = 6 + dice.below(4);
        const int usual = population.students[student].nature == Nature::Alone ? 1 : 4 + dice.below(5);
        int last = 0;
        for (int day = 0; day < days && !partners.empty(); ++day) {
            const QByteArray date = QDate(2024, 9, 2).addDays(day).toString(Qt::ISODate).toLatin1();
            const int count = dice.below(2 * usual + 1);
            for (int message = 0; message < count; ++message) {
                last = nextPartner(messagingOf(student, seed), last, regulars, dice);
                const QTime time = QTime(8, 0).addSecs(int((message + dice.unit()) * 15 * 3600 / count));
                csv += population.students[student].id + ',' +
                       population.students[partners[last % partners.size()]].id + ',' + date + ' ' +
                       time.toString(Qt::ISODate).toLatin1() + '\n';
            }
        }
    }
    return csv;
}

QByteArray habitsCsv(const Population& population, int seed) {
    QByteArray csv = "student,habit\n";
    for (int student = 0; student < std::ssize(population.students); ++student)
        csv += population.students[student].id + ',' + messagingNames[int(messagingOf(student, seed))] + '\n';
    return csv;
}

} // namespace wayglass
