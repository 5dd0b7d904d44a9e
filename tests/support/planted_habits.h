#pragma once

#include <QByteArray>

#include <vector>

namespace wayglass {

/// Messages of p00000, p00001 and so on, each to the partners numbered in their stream.
QByteArray messagesOfStreams(const std::vector<std::vector<int>>& streams);

/// Person n has habit n modulo `habits`, out of: even, bursts, one partner, long tail, two in turn. The first two
/// differ only in order.
std::vector<std::vector<int>> plantHabits(int people, int habits, unsigned seed);

} // namespace wayglass
