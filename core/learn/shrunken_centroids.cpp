#include "core/learn/shrunken_centroids.h"

#include <Eigen/Core>

namespace wayglass {

std::vector<std::uint32_t> classifyLeavingOneOut(const Features& features, std::span<const std::uint32_t> labels,
                                                 int classes) {
    const auto width = Eigen::Index(features.width);
    const Eigen::ArrayXXd values =
        Eigen::Map<const Eigen::ArrayXXf>(features.values.data(), width, std::ssize(labels)).cast<double>();
    // Leaving a row out is a subtraction from these.
    Eigen::ArrayXXd allSums = Eigen::ArrayXXd::Zero(width, classes);
    Eigen::ArrayXd allSizes = Eigen::ArrayXd::Zero(classes);
    const Eigen::ArrayXd allSquares = values.square().rowwise().sum();
    for (Eigen::Index row = 0; row < values.cols(); ++row) {
        allSums.col(labels[row]) += values.col(row);
        ++allSizes[labels[row]];
    }
    const auto others = double(labels.size() - 1);
    std::vector<std::uint32_t> predicted;
    for (Eigen::Index row = 0; row < values.cols(); ++row) {
        Eigen::ArrayXXd sums = allSums;
        Eigen::ArrayXd sizes = allSizes;
        sums.col(labels[row]) -= values.col(row);
        --sizes[labels[row]];
        const Eigen::ArrayXXd means = sums.rowwise() / sizes.max(1).transpose();
        const Eigen::ArrayXd centre = sums.rowwise().sum() / std::max(others, 1.0);
        Eigen::ArrayXd spread = ((allSquares - values.col(row).square() - (sums * means).rowwise().sum()).max(0) /
                                 std::max(others - classes, 1.0))
                                    .sqrt();
        // A feature that hardly varies would otherwise stand out by accident.
        spread += 0.25 * spread.mean() + 1e-6;
        const Eigen::ArrayXd errors = (1 / sizes.max(1) - 1 / std::max(others, 1.0)).max(1e-12).sqrt();
        const Eigen::ArrayXXd differences =
            ((means.colwise() - centre).colwise() / spread).rowwise() * (sizes.min(1) / errors).transpose();
        const Eigen::ArrayXXd shrunk =
            (differences.sign() * (differences.abs() - differences.abs().maxCoeff() / 2).max(0)).rowwise() *
            errors.transpose();
        const Eigen::ArrayXd own = (values.col(row) - centre) / spread;
        Eigen::Index nearest = 0;
        ((shrunk.colwise() - own).square().colwise().sum().transpose() - 2 * sizes.log()).minCoeff(&nearest);
        predicted.push_back(std::uint32_t(nearest));
    }
    return predicted;
}

} // namespace wayglass
