#include "core/analysis/activity/window_features.h"

#include "core/base/ragged.h"

#include <unsupported/Eigen/FFT>

namespace wayglass {

namespace {

using Signal = Eigen::Map<const Eigen::ArrayXf>;

/// The last band reaches half the rate.
constexpr std::array bandStartsHertz{0.0, 1.0, 2.2, 3.7, 6.0, 10.0, 16.0};
constexpr double nearSeconds = 4;
constexpr double farSeconds = 15;
/// Below any sensor's noise; it keeps logarithms and ratios finite.
constexpr float leastSpread = 1e-4F;

class Spectrometer {
public:
    explicit Spectrometer(std::size_t samples) : m_bins(samples / 2 + 1), m_power(samples / 2) {
        m_fft.SetFlag(Eigen::FFT<float>::HalfSpectrum);
    }

    /// Squared amplitudes, without that of frequency zero.
    Eigen::ArrayXf& power(const float* samples) {
        m_fft.fwd(m_bins.data(), samples, 2 * m_power.size());
        return m_power = m_bins.tail(m_power.size()).abs2();
    }

private:
    Eigen::FFT<float> m_fft;
    Eigen::ArrayXcf m_bins;
    Eigen::ArrayXf m_power;
};

/// The axes, then what lies along gravity and across it.
QStringList signalIds(Sensors sensors) {
    QStringList ids(motionAxes.begin(), motionAxes.begin() + sensors.axisCount());
    ids << "vertical" << "horizontal";
    return sensors.hasRotation ? ids << "turning" << "tilting" : ids;
}

/// In the order in which WindowDescriber writes them. Those that are followed over many windows come first.
QStringList ownFeatureIds(const WindowRecipe& recipe) {
    QStringList ids;
    const auto add = [&](const QStringList& signalNames, const QStringList& measures) {
        for (const QString& signal : signalNames)
            for (const QString& measure : measures)
                ids << signal + '/' + measure;
    };
    const QStringList all = signalIds(recipe.sensors);
    const QStringList axes = all.first(qsizetype(recipe.sensors.axisCount()));
    if (recipe.method == ActivityMethod::Paper) {
        add(axes, {"mean", "deviation", "maximum", "minimum", "above_mean", "spectrum_mean", "spectrum_deviation",
                   "spectrum_kurtosis"});
        return ids;
    }
    QStringList measures{"mean",     "deviation", "maximum",       "minimum",      "above_mean",
                         "skewness", "kurtosis",  "jerk_skewness", "jerk_kurtosis"};
    for (const double hertz : bandStartsHertz)
        measures << "band:" + QString::number(hertz);
    add(all, {"jerk"});
    add(all, measures);
    for (qsizetype first = 0; first <= axes.size(); ++first)
        for (qsizetype second = 0; second < first; ++second)
            ids << all[first] + "/with:" + all[second];
    return ids;
}

/// Holds the scratch space of one thread.
class WindowDescriber {
public:
    explicit WindowDescriber(const WindowRecipe& recipe)
        : m_recipe(recipe), m_length(recipe.windowSamples), m_axes(int(recipe.sensors.axisCount())),
          m_spectrometer(m_length), m_signals(m_length, m_axes / 3 * 5), m_scratch(m_length), m_jerk(m_length - 1),
          m_taper(Eigen::ArrayXf::LinSpaced(m_length, 0, std::numbers::pi_v<float>).sin().square()) {}

    void describe(const Recording& recording, std::size_t first, float* out) {
        m_out = out;
        if (m_recipe.method == ActivityMethod::Paper) {
            for (int axis = 0; axis < m_axes; ++axis)
                putPublished(Signal(&recording.axes[axis][first], m_length));
            return;
        }
        for (int axis = 0; axis < m_axes; ++axis)
            m_signals.col(axis) = Signal(&recording.axes[axis][first], m_length);
        alignWithGravity();
        m_out += m_signals.cols();
        for (int signal = 0; signal < m_signals.cols(); ++signal)
            out[signal] = putShape(signal);
        for (int one = 0; one <= m_axes; ++one)
            for (int other = 0; other < one; ++other)
                put({(m_signals.col(one) * m_signals.col(other)).mean()});
    }

private:
    void put(std::initializer_list<float> values) { m_out = std::ranges::copy(values, m_out).out; }

    float shareAboveZero(const float* values) const {
        int above = 0;
        for (Eigen::Index sample = 0; sample < m_length; ++sample)
            above += int(values[sample] > 0);
        return float(above) / float(m_length);
    }

    void putPublished(const Signal& signal) {
        const float mean = signal.mean();
        m_scratch = signal - mean;
        put({mean, std::sqrt(m_scratch.square().mean()), signal.maxCoeff(), signal.minCoeff(),
             shareAboveZero(m_scratch.data())});
        Eigen::ArrayXf& amplitudes = m_spectrometer.power(m_scratch.data());
        amplitudes = amplitudes.sqrt();
        const float level = amplitudes.mean();
        const float variance = (amplitudes -= level).square().mean();
        put({level, std::sqrt(variance), variance > 1e-12F ? (amplitudes.square() / variance).square().mean() - 3 : 0});
    }

    void alignWithGravity() {
        const Eigen::Vector3f down = m_recipe.sensors.hasGravity
                                         ? Eigen::Vector3f(m_signals.leftCols<3>().colwise().mean()).normalized()
                                         : Eigen::Vector3f::UnitZ();
        for (int sensor = 0; 3 * sensor < m_axes; ++sensor) {
            const auto axis = [&](int index) { return m_signals.col(3 * sensor + index); };
            auto along = m_signals.col(m_axes + 2 * sensor);
            along = axis(0) * down[0] + axis(1) * down[1] + axis(2) * down[2];
            m_signals.col(m_axes + 2 * sensor + 1) =
                ((axis(0) - along * down[0]).square() + (axis(1) - along * down[1]).square() +
                 (axis(2) - along * down[2]).square())
                    .sqrt();
        }
    }

    /// Sizes are logarithms and shapes are free of size, which suits the linear model. Leaves the signal standardised,
    /// and returns the size of its jerk.
    float putShape(int index) {
        auto signal = m_signals.col(index);
        const float mean = signal.mean();
        const float spread = std::sqrt((signal -= mean).square().mean()) + leastSpread;
        signal /= spread;
        m_jerk = signal.tail(m_length - 1) - signal.head(m_length - 1);
        const float jerk = std::sqrt(m_jerk.square().mean()) + leastSpread;
        m_jerk /= jerk;
        put({mean, std::log(spread), signal.maxCoeff(), signal.minCoeff(), shareAboveZero(signal.data()),
             std::asinh(signal.cube().mean()), std::log1p(signal.square().square().mean()),
             std::asinh(m_jerk.cube().mean()), std::log1p(m_jerk.square().square().mean())});
        m_scratch = signal * m_taper;
        const Eigen::ArrayXf& power = m_spectrometer.power(m_scratch.data());
        const auto binOf = [&](std::size_t band) {
            return band == bandStartsHertz.size()
                       ? power.size()
                       : std::min(Eigen::Index(bandStartsHertz[band] * double(m_length) / m_recipe.rateHertz),
                                  power.size());
        };
        const float total = power.sum() + 1e-2F;
        for (std::size_t band = 0; band < bandStartsHertz.size(); ++band)
            put({std::log(power.segment(binOf(band), binOf(band + 1) - binOf(band)).sum() / total + 1e-6F)});
        return std::log(jerk * spread);
    }

    const WindowRecipe& m_recipe;
    Eigen::Index m_length;
    int m_axes;
    Spectrometer m_spectrometer;
    Eigen::ArrayXXf m_signals;
    Eigen::ArrayXf m_scratch;
    Eigen::ArrayXf m_jerk;
    Eigen::ArrayXf m_taper;
    float* m_out = nullptr;
};

/// `windows` has a column for each window of a recording, of which the first `own` rows are filled.
void addContext(Eigen::Map<Eigen::ArrayXXf> windows, Eigen::Index window, Eigen::Index own, double hopSeconds) {
    const Eigen::Index followed = windows.rows() / 2 - own;
    const auto around = [&](double seconds, Eigen::Index rows) {
        const auto reach = Eigen::Index(std::round(seconds / hopSeconds));
        const Eigen::Index first = std::max<Eigen::Index>(window - reach, 0);
        return windows.block(0, first, rows, std::min(window + reach + 1, windows.cols()) - first);
    };
    windows.col(window).segment(own, own) = around(nearSeconds, own).rowwise().mean();
    const Eigen::ArrayXf usual = around(farSeconds, followed).rowwise().mean();
    windows.col(window).segment(2 * own, followed) = usual;
    windows.col(window).tail(followed) =
        (around(farSeconds, followed).colwise() - usual).square().rowwise().mean().sqrt();
}

} // namespace

WindowRecipe WindowRecipe::of(const ActivitySettings& settings, double rateHertz, Sensors sensors) {
    // The FFT of real values is fastest on multiples of four.
    const auto samples = std::uint32_t(4 * std::max(std::lround(settings.windowSeconds * rateHertz / 4), 2L));
    return {{rateHertz, settings.noiseRatio, sensors},
            settings.method,
            samples,
            std::max(samples * (100 - settings.overlapPercent) / 100, 1U)};
}

QStringList featureIds(const WindowRecipe& recipe) {
    const QStringList own = ownFeatureIds(recipe);
    QStringList ids = own;
    if (recipe.method == ActivityMethod::Paper)
        return ids;
    for (const QString& id : own)
        ids << id + "/near";
    for (const char* context : {"/far", "/varying"})
        for (const QString& id : own.first(signalIds(recipe.sensors).size()))
            ids << id + context;
    return ids;
}

Features describeWindows(std::span<const Recording> recordings, const WindowRecipe& recipe, const Progress& progress) {
    constexpr std::size_t windowsAtOnce = 256;
    std::vector<std::size_t> firsts{0};
    for (const Recording& recording : recordings)
        firsts.push_back(firsts.back() + recipe.windowsIn(recording));
    const auto ownerOf = [&](std::size_t row) { return std::ranges::upper_bound(firsts, row) - firsts.begin() - 1; };
    Features features{std::size_t(featureIds(recipe).size())};
    features.values.resize(firsts.back() * features.width);
    forEachBatch(features.rows(), windowsAtOnce, progress.part(0, 0.9), [&](std::size_t begin, std::size_t end) {
        WindowDescriber describer(recipe);
        for (std::size_t row = begin; row < end; ++row) {
            const auto owner = ownerOf(row);
            describer.describe(recordings[owner], (row - firsts[owner]) * recipe.hopSamples, features[row].data());
        }
    });
    if (recipe.method == ActivityMethod::Paper)
        return features;
    const qsizetype own = ownFeatureIds(recipe).size();
    forEachIndex(features.rows(), windowsAtOnce, progress.part(0.9, 1), [&](std::size_t row) {
        const auto owner = ownerOf(row);
        addContext({features[firsts[owner]].data(), Eigen::Index(features.width),
                    Eigen::Index(firsts[owner + 1] - firsts[owner])},
                   Eigen::Index(row - firsts[owner]), own, recipe.hopSeconds());
    });
    return features;
}

std::vector<float> amplitudeSpectrum(std::span<const float> window) {
    Eigen::ArrayXf amplitudes = Spectrometer(window.size()).power(window.data()).sqrt() * 2 / float(window.size());
    // The highest frequency has no mirror image.
    amplitudes.tail(1) /= 2;
    return {amplitudes.begin(), amplitudes.end()};
}

} // namespace wayglass
