#include "core/learn/discriminant.h"

#include <Eigen/Cholesky>

namespace wayglass {

Discriminant Discriminant::fit(const Examples& examples, double shrinkage) {
    constexpr Eigen::Index rowsAtOnce = 256;
    const auto width = Eigen::Index(examples.features.width);
    const auto count = Eigen::Index(examples.rows.size());
    const auto example = [&](Eigen::Index row) {
        return Eigen::Map<const Eigen::VectorXf>(examples.features[examples.rows[row]].data(), width);
    };
    Eigen::MatrixXd means = Eigen::MatrixXd::Zero(width, examples.classes);
    Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(examples.classes);
    for (Eigen::Index row = 0; row < count; ++row) {
        means.col(examples.labels[row]) += example(row).cast<double>();
        ++sizes[examples.labels[row]];
    }
    const Eigen::VectorXd centre = means.rowwise().sum() / double(count);
    means.array().rowwise() /= sizes.max(1).transpose();

    Eigen::MatrixXf scatter = Eigen::MatrixXf::Zero(width, width);
    for (Eigen::Index first = 0; first < count; first += rowsAtOnce) {
        Eigen::MatrixXf block(width, std::min(rowsAtOnce, count - first));
        for (Eigen::Index row = 0; row < block.cols(); ++row)
            block.col(row) = example(first + row) - means.col(examples.labels[first + row]).cast<float>();
        scatter.selfadjointView<Eigen::Lower>().rankUpdate(block);
    }
    means.colwise() -= centre;
    Eigen::MatrixXd covariance = scatter.cast<double>() / double(count);
    // A little of the spread between classes keeps a feature that is constant within each from deciding alone.
    const Eigen::ArrayXd variances =
        covariance.diagonal().array() + 0.01 * (means.cwiseAbs2() * sizes.matrix()).array() / double(count) + 1e-6;
    covariance *= 1 - shrinkage;
    covariance.diagonal() = variances;
    const Eigen::MatrixXd weights = covariance.llt().solve(means);

    Discriminant fitted{{centre.begin(), centre.end()}, {weights.data(), weights.data() + weights.size()}};
    for (int label = 0; label < examples.classes; ++label)
        fitted.offsets.push_back(
            sizes[label] > 0 ? float(std::log(sizes[label]) - weights.col(label).dot(means.col(label)) / 2) : -1e30F);
    return fitted;
}

void Discriminant::score(std::span<const float> row, std::span<float> scores) const {
    const auto vectorAt = [&](const float* values) {
        return Eigen::Map<const Eigen::VectorXf>(values, Eigen::Index(row.size()));
    };
    for (std::size_t label = 0; label < offsets.size(); ++label)
        scores[label] =
            offsets[label] + vectorAt(&weights[label * row.size()]).dot(vectorAt(row.data()) - vectorAt(centre.data()));
}

} // namespace wayglass
