#include "core/io/sheet/flaw.h"

#include "core/base/tr.h"

namespace wayglass {

const QStringList& flawIds() {
    static const QStringList ids =
        QString("none repeated_header broken_quote cut_off extra_cells no_record bad_text no_id rounded_id no_place "
                "no_time bad_time time_out_of_range bad_duration end_before_start bad_event bad_number bad_map_class "
                "no_position null_island swapped projected outside_system off_the_globe")
            .split(' ');
    return ids;
}

QString describeFlaw(Flaw flaw) {
    return QStringList{{},
                       {},
                       Tr::tr("a quote is not closed"),
                       Tr::tr("the last line is cut off"),
                       Tr::tr("more cells than the header has"),
                       Tr::tr("a note or a total, not a record"),
                       Tr::tr("the text is in another encoding than the rest"),
                       Tr::tr("no id"),
                       Tr::tr("a spreadsheet has rounded the id, as in 2.024E+09"),
                       Tr::tr("no place"),
                       Tr::tr("no time"),
                       Tr::tr("the time cannot be read"),
                       Tr::tr("the time is not between 1971 and 2099"),
                       Tr::tr("the duration cannot be read"),
                       Tr::tr("the end is before the start"),
                       Tr::tr("the event is neither a join nor a leave"),
                       Tr::tr("a number cannot be read"),
                       Tr::tr("the class is not one of a base map's"),
                       Tr::tr("no position"),
                       Tr::tr("the position is 0, 0"),
                       Tr::tr("latitude and longitude seem to be swapped"),
                       Tr::tr("the coordinates seem to be projected, not degrees"),
                       Tr::tr("the position is far outside the area of its coordinate system"),
                       Tr::tr("the position is not on the globe")}
        .at(int(flaw));
}

} // namespace wayglass
