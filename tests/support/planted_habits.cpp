#include "tests/support/planted_habits.h"

#include "core/base/dice.h"

#include <array>
#include <cmath>

namespace wayglass {

QByteArray messagesOfStreams(const std::vector<std::vector<int>>& streams) {
    QByteArray csv = "sender,receiver,time\n";
    for (std::size_t person = 0; person < streams.size(); ++person) {
        const QByteArray sender = 'p' + QByteArray::number(person).rightJustified(5, '0');
        for (std::size_t event = 0; event < streams[person].size(); ++event)
            csv += sender + ",q" + QByteArray::number(person + streams[person][event]) + ',' +
                   QByteArray::number(1'700'000'000 + 600 * event) + '\n';
    }
    return csv;
}

std::vector<std::vector<int>> plantHabits(int people, int habits, unsigned seed) {
    std::vector<std::vector<int>> streams(people);
    for (int person = 0; person < people; ++person) {
        Dice dice{seed, person};
        int last = 0;
        for (int left = 80 + dice.below(160); left > 0; --left) {
            const int any = dice.below(7);
            const std::array next{any, dice.chance(0.75) ? last : any, dice.chance(0.75) ? 0 : any,
                                  int(std::pow(50, std::pow(dice.unit(), 1.5))) - 1,
                                  dice.chance(0.85) ? int(last == 0) : any};
            streams[person].push_back(last = next.at(person % habits));
        }
    }
    return streams;
}

} // namespace wayglass
