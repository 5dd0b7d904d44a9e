#include "core/learn/choice_model.h"

#include "core/base/dice.h"
#include "core/base/parallel.h"

#include <Eigen/Core>

namespace wayglass {

namespace {

constexpr int hiddenUnits = 23;
constexpr int networksInModel = 4;
constexpr int questionsPerStep = 16;

using Eigen::MatrixXf;
using Eigen::VectorXf;

VectorXf vectorOf(const std::vector<float>& values) {
    return Eigen::Map<const VectorXf>(values.data(), std::ssize(values));
}

/// One column an alternative, with a last row of ones for the biases.
MatrixXf standardised(std::span<const float> features, const std::vector<float>& means,
                      const std::vector<float>& scales) {
    constexpr float farthest = 8;
    const auto width = std::ssize(means);
    const Eigen::Map<const MatrixXf> raw(features.data(), width, std::ssize(features) / width);
    MatrixXf inputs = MatrixXf::Ones(width + 1, raw.cols());
    inputs.topRows(width) =
        (vectorOf(scales).asDiagonal() * (raw.colwise() - vectorOf(means))).cwiseMin(farthest).cwiseMax(-farthest);
    return inputs;
}

/// A network is one matrix: a row a unit, whose last column is the unit's weight in the output. Unit 0 is linear.
MatrixXf activations(const MatrixXf& network, const MatrixXf& inputs) {
    MatrixXf units = network.leftCols(inputs.rows()) * inputs;
    units.bottomRows(hiddenUnits) = units.bottomRows(hiddenUnits).cwiseMax(0.0F);
    return units;
}

VectorXf chancesBesideNone(const VectorXf& logOdds) {
    const float top = std::max(0.0F, logOdds.maxCoeff());
    const VectorXf odds = (logOdds.array() - top).max(-30.0F).exp();
    return odds / (odds.sum() + std::exp(-top));
}

void addGradient(const MatrixXf& network, const MatrixXf& inputs, const Question& question, MatrixXf& gradient) {
    const MatrixXf units = activations(network, inputs);
    VectorXf logOdds = (units.transpose() * network.rightCols<1>()).array() - std::log(question.poolSize);
    VectorXf errors = chancesBesideNone(logOdds);
    if (question.answer >= 0) {
        errors[question.answer] -= 1;
        logOdds[question.answer] = -1000;
    }
    errors += chancesBesideNone(logOdds);
    MatrixXf back = network.rightCols<1>() * errors.transpose();
    back.bottomRows(hiddenUnits).array() *= (units.bottomRows(hiddenUnits).array() > 0).cast<float>();
    gradient.leftCols(inputs.rows()).noalias() += back * inputs.transpose();
    gradient.rightCols<1>().noalias() += units * errors;
}

/// Adam with decoupled weight decay, and a rate that falls to zero.
MatrixXf trainNetwork(const std::vector<Question>& questions, const std::vector<MatrixXf>& inputs, std::size_t seen,
                      Dice dice, const Progress& progress) {
    const int steps = std::clamp(int(questions.size()) / 3, 150, 1200);
    MatrixXf network(hiddenUnits + 1, inputs.front().rows() + 1);
    for (float& weight : network.reshaped())
        weight = float(dice.unit() - 0.5) * 0.2F;
    network(0, network.cols() - 1) = 1;
    MatrixXf mean = MatrixXf::Zero(network.rows(), network.cols());
    MatrixXf square = mean;
    for (int step = 1; step <= steps; ++step) {
        progress.check();
        MatrixXf gradient = MatrixXf::Zero(network.rows(), network.cols());
        for (int drawn = 0; drawn < questionsPerStep; ++drawn) {
            const int index = dice.below(int(questions.size()));
            addGradient(network, inputs[index], questions[index], gradient);
        }
        mean = 0.9F * mean + 0.1F * gradient;
        square = 0.99F * square + 0.01F * gradient.cwiseAbs2();
        const float rate = 0.01F * float(steps + 1 - step) / float(steps);
        const auto unbiased = float(std::sqrt(1 - std::pow(0.99, step)) / (1 - std::pow(0.9, step)));
        network.array() -= rate * (unbiased * mean.array() / (square.array().sqrt() + 1e-4F) + 0.2F * network.array());
        network.middleCols(seen, network.cols() - 2 - seen).setZero();
    }
    return network;
}

} // namespace

ChoiceModel::ChoiceModel(const std::vector<Question>& questions, std::size_t width, std::size_t sturdyWidth, int seed,
                         const Progress& progress)
    : m_means(width), m_scales(width), m_least(width + 1, HUGE_VALF), m_most(width + 1, -HUGE_VALF) {
    if (questions.empty())
        return;
    std::vector<double> sums(width);
    std::vector<double> squares(width);
    double count = 0;
    for (const Question& question : questions)
        for (std::size_t first = 0; first < question.features.size(); first += width, ++count)
            for (std::size_t feature = 0; feature < width; ++feature) {
                const double value = question.features[first + feature];
                sums[feature] += value;
                squares[feature] += value * value;
            }
    for (std::size_t feature = 0; feature < width; ++feature) {
        m_means[feature] = float(sums[feature] / count);
        const double variance = squares[feature] / count - std::pow(sums[feature] / count, 2);
        // A feature that never varied keeps its random weights, so it must not be heard.
        m_scales[feature] = variance < 1e-8 ? 0 : float(1 / std::sqrt(variance + 0.01));
    }
    std::vector<MatrixXf> inputs;
    for (const Question& question : questions) {
        const MatrixXf& added = inputs.emplace_back(standardised(question.features, m_means, m_scales));
        for (std::size_t row = 0; row <= width; ++row) {
            m_least[row] = std::min(m_least[row], added.row(row).minCoeff());
            m_most[row] = std::max(m_most[row], added.row(row).maxCoeff());
        }
    }
    m_networks.resize(networksInModel);
    forEachIndex(networksInModel, 1, progress, [&](std::size_t index) {
        const MatrixXf network =
            trainNetwork(questions, inputs, index % 2 ? sturdyWidth : width, {seed, std::int64_t(index)}, progress);
        m_networks[index].assign(network.data(), network.data() + network.size());
    });
}

ChoiceModel::LogRatios ChoiceModel::logRatios(std::span<const float> features) const {
    // Whatever lies outside the training data counts as lying at its edge.
    const MatrixXf inputs = standardised(features, m_means, m_scales)
                                .cwiseMax(vectorOf(m_least).replicate(1, features.size() / m_means.size()))
                                .cwiseMin(vectorOf(m_most).replicate(1, features.size() / m_means.size()));
    MatrixXf means = MatrixXf::Zero(inputs.cols(), 2);
    for (std::size_t index = 0; index < m_networks.size(); ++index) {
        const MatrixXf network =
            Eigen::Map<const MatrixXf>(m_networks[index].data(), hiddenUnits + 1, inputs.rows() + 1);
        means.col(index % 2) +=
            activations(network, inputs).transpose() * network.rightCols<1>() * (2.0F / networksInModel);
    }
    return {{means.col(0).begin(), means.col(0).end()}, {means.col(1).begin(), means.col(1).end()}};
}

} // namespace wayglass
