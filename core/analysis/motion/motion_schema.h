#pragma once

#include "core/model/data_schema.h"

namespace wayglass {

/// The records of phone sensors, apart from their axes.
inline const struct MotionRecords : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    TimeField time{this, "time"};
    TextField activity{this, "activity", Presence::Optional};
    /// Only the labels that the user has given.
    TextField userActivity{this, "user_activity", Presence::Optional};
} motionRecords{"records", Grain::PerPerson};

/// Times during which somebody did one thing.
struct EpisodesTable : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField start{this, "start"};
    EndField end{this, "end"};
    TextField activity{this, "activity"};
};

inline const EpisodesTable anyEpisodes{"episodes", Grain::PerPerson};

/// What a result has that provides episodes, which are its first table.
struct EpisodesSchema : ResultSchema {
    /// That of the recordings in which they were found.
    Fact<QString> episodeZone{this, "episode_zone", {}};
};

inline const EpisodesSchema anyResultWithEpisodes;

/// The zone in which the hours of an entry's episodes count.
inline QByteArray zoneOfEpisodes(const EntryInfo& entry) {
    const QString zone = entry[anyResultWithEpisodes.episodeZone];
    return zone.isEmpty() ? entry.zone : zone.toUtf8();
}

} // namespace wayglass
