#pragma once

#include <QString>

#include <vector>

namespace wayglass {

/// What the campus template says of a view, in the reader's language. A pin stores only the id.
struct PinTopic {
    QString id;
    QString heading;
    QString caption;
};

std::vector<PinTopic> pinTopics();

/// Without words if there is none.
PinTopic pinTopicCalled(const QString& id);

} // namespace wayglass
