#pragma once

#include "core/views/view_input.h"

namespace wayglass {

/// Filtered samples, in m/s² and rad/s.
inline const struct SignalSamples : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField time{this, "time"};
    /// Acceleration, and rotation if there is a gyroscope.
    std::array<RealField, 6> axes{{{this, "ax"},
                                   {this, "ay"},
                                   {this, "az"},
                                   {this, "gx", Presence::Optional},
                                   {this, "gy", Presence::Optional},
                                   {this, "gz", Presence::Optional}}};
    TextField labelled{this, "labelled"};
    TextField predicted{this, "predicted"};
} signalSamples{"signal", Grain::PerPerson};

/// The amplitudes of the filtered acceleration in one window.
inline const struct WindowAmplitudes : TableSchema {
    using TableSchema::TableSchema;
    PersonField person{this, "person"};
    StartField start{this, "start"};
    RealField hertz{this, "hertz"};
    std::array<RealField, 3> axes{{{this, "ax"}, {this, "ay"}, {this, "az"}}};
} windowAmplitudes{"spectrum", Grain::PerPerson};

/// `signalSamples` of the shown recording, within the page's frame or else at the selected times.
std::vector<Table> signalNumbers(const ViewInput& input);
/// `windowAmplitudes` at the middle of the marked stretch or the selected times, or else of the first window.
std::vector<Table> spectrumNumbers(const ViewInput& input);

} // namespace wayglass
