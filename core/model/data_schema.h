#pragma once

#include "core/model/schema.h"

namespace wayglass {

/// What data sets of all kinds may have. The columns of their records are the user's, so only those that are read by
/// name are declared, in the tables below.
struct DataSchema : EntrySchema {
    TableSchema records{this, "records", Grain::PerPerson};

    TableSchema rejected{this, "rejected", Grain::PerPerson, Presence::Optional};
    TableSchema unplaced{this, "unplaced", Grain::Impersonal, Presence::Optional};
    TableSchema sensitive{this, sensitiveTable.data(), Grain::PerPerson, Presence::Optional};

    struct Coverage : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
        IntegerField records{this, "records"};
        IntegerField days{this, "days"};
        RealField shareOfDays{this, "share_of_days"};
        TimeField first{this, "first"};
        TimeField last{this, "last"};
    } coverage{this, "coverage", Grain::PerPerson, Presence::Optional};

    Fact<qint64> rows{this, "rows", 0};
    Fact<qint64> people{this, "people", 0};
    Fact<qint64> places{this, "places", 0};
    Fact<qint64> rowsWithPosition{this, "rows_with_position", 0};
    Fact<qint64> withheldRows{this, "withheld_rows", 0};
    /// ISO times in the data set's zone.
    Fact<QString> first{this, "first", {}};
    Fact<QString> last{this, "last", {}};
    /// West, south, east and north.
    Fact<std::vector<double>> extent{this, "extent", {}};

    // What became of the rows of the last import.
    Fact<qint64> rowsRead{this, "read", 0};
    Fact<qint64> rowsKept{this, "kept", 0};
    Fact<qint64> rowsDuplicate{this, "duplicate", 0};
    Fact<qint64> rowsRejected{this, "rejected", 0};
    Fact<qint64> sheetsLeftOut{this, "sheets_left_out", 0};
    Fact<qint64> idsErasedElsewhere{this, "ids_erased_elsewhere", 0};

    Fact<std::vector<int>> planPixels{this, "plan_pixels", {}};
    /// The lowest and the highest.
    Fact<std::vector<int>> tileLevels{this, "tile_levels", {}};
};

inline const DataSchema dataSchema;

/// The records of a WiFi log, check-ins, tracks or phone sensors. Each kind has some of these.
inline const struct LogRecords : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    TimeField time{this, "time", Presence::Optional};
    TextField place{this, "place", Presence::Optional};
    RealField lat{this, "lat", Presence::Optional};
    RealField lon{this, "lon", Presence::Optional};
    TextField mode{this, "mode", Presence::Optional};
} logRecords{"records", Grain::PerPerson};

inline const struct PlaceRecords : TableSchema {
    using TableSchema::TableSchema;
    TextField id{this, "id"};
    TextField building{this, "building", Presence::Optional};
} placeRecords{"records", Grain::Impersonal};

/// A base map's points, shape by shape.
inline const struct MapRecords : TableSchema {
    using TableSchema::TableSchema;
    IntegerField shape{this, "shape"};
    IntegerField ring{this, "ring"};
    TextField mapClass{this, "class"};
    TextField title{this, "name"};
    TextField credit{this, "credit"};
} mapRecords{"records", Grain::Impersonal};

inline const struct AccessLogTable : TableSchema {
    using TableSchema::TableSchema;
    TimeField time{this, "time"};
    TextField action{this, "action"};
    TextField detail{this, "detail"};
} accessLogTable{"access_log", Grain::Impersonal};

/// What every result has, beside what its analysis declares.
struct ResultSchema : EntrySchema {
    /// The people who were selected, so that it can run again.
    struct SelectedPeople : TableSchema {
        using TableSchema::TableSchema;
        PersonField person{this, "person"};
    } selectedPeople{this, "selection", Grain::PerPerson, Presence::Optional};

    /// The kind of the log that it rests on.
    Fact<QString> sourceKind{this, "source_kind"};
    /// As Selection::toJson gives it, if only a part was analysed.
    Fact<QJsonObject> selection{this, "selection", {}};
    /// ISO dates.
    Fact<QStringList> holidays{this, "holidays", {}};
    Fact<QString> lastRecord{this, "last_record", {}};
};

inline const ResultSchema anyResult;

/// The day of an ISO time, as facts hold them.
inline QDate dayOfFact(const QString& time) {
    return QDate::fromString(time.left(10), Qt::ISODate);
}

/// The id of a data set's kind, or of that of the log that a result rests on.
inline QString sourceKindOf(const EntryInfo& entry) {
    return entry.isResult ? entry[anyResult.sourceKind] : entry.type;
}

} // namespace wayglass
