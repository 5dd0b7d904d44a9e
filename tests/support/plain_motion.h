#pragma once

#include <QByteArray>

namespace wayglass {

/// People who sit for 20 s, walk for 20 s and lie for 20 s, as a file of any sensor would have it.
struct PlainMotion {
    int people = 3;
    int firstPerson = 0;
    int hertz = 50;
    /// What a reading of 1 is in m/s² and in rad/s.
    double accelerationUnit = 1;
    double rotationUnit = 1;
    bool hasRotation = true;
    bool hasGravity = true;
    bool hasLabels = true;

    static constexpr qint64 startSecond = 1'725'264'000;

    QByteArray csv() const;
};

} // namespace wayglass
