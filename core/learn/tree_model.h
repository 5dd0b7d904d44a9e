#pragma once

#include "core/base/progress.h"
#include "core/learn/features.h"

#include <QByteArray>
#include <QMap>

#include <memory>
#include <span>
#include <vector>

namespace wayglass {

/// Trees from XGBoost. Each is trained on one thread, which makes it the same on every machine; train several at once.
/// Any thread may use a trained one.
class TreeModel {
public:
    /// Gradient-boosted trees that give each class's probability.
    static TreeModel boostedClassifier(const Features& features, std::span<const float> labels, int classes, int rounds,
                                       int seed, const Progress& progress);
    /// The same from a random forest.
    static TreeModel forest(const Features& features, std::span<const float> labels, int classes, int trees, int seed,
                            const Progress& progress);
    /// Boosted trees whose scores, through a softmax over each group of rows, give the chance that a row is the chosen
    /// one. `groupEnds` rise, and `chosen` is a row of each group.
    static TreeModel chooser(const Features& features, std::span<const std::uint32_t> groupEnds,
                             std::span<const std::uint32_t> chosen, int rounds, int seed, const Progress& progress);

    /// Throws Error if the text is no model.
    static TreeModel fromText(const QString& text);
    QString toText() const;

    /// Row by row: a probability for each class, or one score.
    std::vector<float> predict(const Features& features) const;

private:
    using Settings = QMap<QByteArray, QByteArray>;
    /// Fills in the gradient and curvature of the loss at these scores.
    using Loss =
        std::function<void(std::span<const float> scores, std::span<float> gradients, std::span<float> curvatures)>;

    static TreeModel train(const Features& features, std::span<const float> labels, Settings settings, int rounds,
                           const Loss& loss, const Progress& progress);

    std::shared_ptr<void> m_booster;
};

/// Turns scores into probabilities.
void softmax(std::span<float> scores);

} // namespace wayglass
