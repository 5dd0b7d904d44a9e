#pragma once

#include "core/model/kind.h"
#include "core/model/table.h"

namespace wayglass {

/// What a file's column holds. Ids come first, then times and positions; the axes of a sensor stand together.
enum class Role {
    Person,
    Other,
    Device,
    Place,
    Date,
    Time,
    End,
    Duration,
    Event,
    Lat,
    Lon,
    X,
    Y,
    Building,
    Floor,
    Category,
    Type,
    Altitude,
    Accuracy,
    AccelerationX,
    AccelerationY,
    AccelerationZ,
    RotationX,
    RotationY,
    RotationZ,
    Activity,
    Shape,
    Ring,
    MapClass,
    Name,
    Credit,
    Mode
};

inline constexpr int roleCount = int(Role::Mode) + 1;

/// A role within one kind of data.
struct Field {
    Role role;
    /// The stored column's name, and the role's name in `--column`.
    QString name;
    /// Headers that mean this field, best first, as `headerKey` spells them.
    QStringList headers;
    /// Headers that mean it only for want of a better one.
    QStringList weakHeaders;
};

/// In the order of the stored columns. The first is what rows are sorted by.
const std::vector<Field>& fieldsOf(Kind kind);
const Field* findField(Kind kind, Role role);
QString fieldTitle(Kind kind, Role role);
/// Of a stored column; a roster's own columns keep their names.
QString columnTitle(Kind kind, const QString& column);
ColumnType columnTypeOf(Role role);

/// A header without case, spaces, punctuation or a unit in brackets.
QString headerKey(const QString& header);

} // namespace wayglass
