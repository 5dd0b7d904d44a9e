#include "core/tasks/pin_topics.h"

#include "core/base/tr.h"

#include <algorithm>

namespace wayglass {

std::vector<PinTopic> pinTopics() {
    return {{"campus_use", Tr::tr("Campus use"), Tr::tr("When the busiest buildings are in use, on an average day.")},
            {"occupancy", {}, Tr::tr("The same for more buildings: the darker, the more people.")},
            {"main_routes", Tr::tr("Main routes"), Tr::tr("The routes that most people share.")},
            {"social_connection", Tr::tr("Social connection"),
             Tr::tr("How many people were seen with regular companions.")},
            {"cohorts", {}, Tr::tr("In a small group, one or two people make a large difference.")},
            {"change_by_week", Tr::tr("Change by week"),
             Tr::tr("A dip for the whole campus usually means a holiday or examinations.")}};
}

PinTopic pinTopicCalled(const QString& id) {
    const std::vector<PinTopic> topics = pinTopics();
    const auto found = std::ranges::find(topics, id, &PinTopic::id);
    return found == topics.end() ? PinTopic() : *found;
}

} // namespace wayglass
