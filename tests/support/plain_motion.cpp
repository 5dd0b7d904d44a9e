#include "tests/support/plain_motion.h"

#include "core/base/dice.h"

#include <array>
#include <cmath>
#include <numbers>

namespace wayglass {

QByteArray PlainMotion::csv() const {
    QByteArray text =
        QByteArray("person,time,ax,ay,az") + (hasRotation ? ",gx,gy,gz" : "") + (hasLabels ? ",activity\n" : "\n");
    for (int person = firstPerson; person < firstPerson + people; ++person) {
        Dice dice{person};
        for (int sample = 0; sample < 60 * hertz; ++sample) {
            const double seconds = (sample + 0.3 * dice.unit()) / hertz;
            const int activity = sample / hertz / 20;
            const double wave = std::sin(2 * std::numbers::pi * seconds * std::array{6, 2, 0}.at(activity)) *
                                std::array{0.4, 3.0, 0.0}.at(activity);
            const double gravity = hasGravity ? 9.81 : 0;
            const std::array readings{activity == 2 ? 0 : gravity + wave,
                                      0.3 * wave,
                                      activity == 2 ? gravity : 0,
                                      0.4 * wave,
                                      0.0,
                                      0.1 * wave};
            text += "subject" + QByteArray::number(person) + ',' +
                    QByteArray::number(double(startSecond) + seconds, 'f', 4);
            for (int axis = 0; axis < (hasRotation ? 6 : 3); ++axis)
                text += ',' + QByteArray::number((readings.at(axis) + 0.05 * dice.unit()) /
                                                     (axis < 3 ? accelerationUnit : rotationUnit),
                                                 'f', 5);
            text += hasLabels ? std::array{",sit\n", ",walk\n", ",lie\n"}.at(activity) : "\n";
        }
    }
    return text;
}

} // namespace wayglass
