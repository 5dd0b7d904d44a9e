#include "core/learn/spectral.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/learn/kmeans.h"

#include <Eigen/Eigenvalues>
#include <Spectra/SymEigsSolver.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace wayglass {

namespace {

/// Up to here a full decomposition is quick, and it cannot miss a repeated eigenvalue.
constexpr Eigen::Index mostNodesSolvedInFull = 200;
constexpr int kMeansStarts = 8;

void labelParts(const Affinity& affinity, Spectrum& spectrum) {
    spectrum.partOf.assign(affinity.size(), -1);
    std::vector<std::uint32_t> reached;
    for (std::size_t start = 0, next = 0; start < affinity.size(); ++start) {
        if (spectrum.partOf[start] >= 0)
            continue;
        spectrum.partOf[start] = spectrum.parts;
        reached.push_back(std::uint32_t(start));
        for (; next < reached.size() && reached.size() < affinity.size(); ++next)
            for (std::size_t at = affinity.offsets[reached[next]]; at < affinity.offsets[reached[next] + 1]; ++at)
                if (std::exchange(spectrum.partOf[affinity.columns[at]], spectrum.parts) < 0)
                    reached.push_back(affinity.columns[at]);
        ++spectrum.parts;
    }
}

/// Separate sums do not wait for each other, and fill vector lanes.
template <class Term>
double sumInLanes(std::size_t count, const Term& term) {
    std::array<double, 8> sums{};
    std::size_t at = 0;
    for (; at + sums.size() <= count; at += sums.size())
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += term(at + lane);
    for (; at < count; ++at)
        sums[0] += term(at);
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// D^-½ W D^-½ with the eigenvalue 1 of each connected part moved below all others. Those eigenvectors are known, and
/// Lanczos iteration would find only one of them.
class DeflatedAffinity {
public:
    using Scalar = double;

    DeflatedAffinity(const Affinity& affinity, const Spectrum& spectrum, const Progress& progress)
        : m_affinity(affinity), m_spectrum(spectrum), m_progress(progress.part(0, 0)) {
        const Eigen::ArrayXd degrees = timesWeights(Eigen::VectorXd::Ones(rows())).array().max(1e-30);
        const Eigen::VectorXd volumes = sumByPart(degrees);
        m_scales = degrees.rsqrt();
        m_known = (degrees / volumes(spectrum.partOf).array()).sqrt();
    }

    Eigen::Index rows() const { return Eigen::Index(m_affinity.size()); }

    Eigen::Index cols() const { return rows(); }

    std::vector<double> vectorOfPart(int part) const {
        std::vector<double> vector(rows());
        for (Eigen::Index node = 0; node < rows(); ++node)
            vector[node] = m_spectrum.partOf[node] == part ? m_known[node] : 0;
        return vector;
    }

    /// Spectra calls it by this name.
    void perform_op(const double* in, double* out) const {
        const Eigen::Map<const Eigen::ArrayXd> vector(in, rows());
        const Eigen::VectorXd along = sumByPart(vector * m_known);
        Eigen::Map<Eigen::ArrayXd>(out, rows()) =
            m_scales * timesWeights(m_scales * vector).array() - 2.5 * m_known * along(m_spectrum.partOf).array();
    }

private:
    Eigen::VectorXd sumByPart(const Eigen::ArrayXd& values) const {
        Eigen::VectorXd sums = Eigen::VectorXd::Zero(m_spectrum.parts);
        for (Eigen::Index node = 0; node < rows(); ++node)
            sums[m_spectrum.partOf[node]] += values[node];
        return sums;
    }

    Eigen::VectorXd timesWeights(const Eigen::VectorXd& vector) const {
        Eigen::VectorXd product(rows());
        const double* values = vector.data();
        forEachIndex(m_affinity.size(), 1024, m_progress, [&](std::size_t row) {
            const std::size_t count = m_affinity.offsets[row + 1] - m_affinity.offsets[row];
            const float* weights = m_affinity.weights.data() + m_affinity.offsets[row];
            const std::uint32_t* columns = m_affinity.columns.data() + m_affinity.offsets[row];
            product[Eigen::Index(row)] =
                count == m_affinity.size()
                    ? sumInLanes(count, [=](std::size_t at) { return weights[at] * values[at]; })
                    : sumInLanes(count, [=](std::size_t at) { return weights[at] * values[columns[at]]; });
        });
        return product;
    }

    const Affinity& m_affinity;
    const Spectrum& m_spectrum;
    Progress m_progress;
    Eigen::ArrayXd m_scales;
    Eigen::ArrayXd m_known;
};

std::pair<Eigen::VectorXd, Eigen::MatrixXd> leadingPairs(DeflatedAffinity& matrix, Eigen::Index count) {
    const Eigen::Index size = matrix.rows();
    if (size <= std::max(mostNodesSolvedInFull, 3 * count)) {
        Eigen::MatrixXd full(size, size);
        for (Eigen::Index node = 0; node < size; ++node)
            matrix.perform_op(Eigen::VectorXd::Unit(size, node).eval().data(), full.col(node).data());
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(full);
        return {solver.eigenvalues().tail(count).reverse(), solver.eigenvectors().rightCols(count).rowwise().reverse()};
    }
    Spectra::SymEigsSolver<DeflatedAffinity> solver(matrix, count, 2 * count + 12);
    solver.init();
    solver.compute(Spectra::SortRule::LargestAlge, 2000, 1e-7);
    if (solver.info() != Spectra::CompInfo::Successful)
        throw Error(Tr::tr("The eigenvectors did not converge. Try more neighbours or fewer clusters."));
    return {solver.eigenvalues(), solver.eigenvectors()};
}

/// The more of the points' spread the centres account for, the better the clustering.
double explainedSpread(const std::vector<float>& points, std::span<const double> weights,
                       const std::vector<int>& labels, int clusters) {
    const Eigen::Map<const Eigen::MatrixXf> all(points.data(), clusters, std::ssize(labels));
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(clusters, clusters);
    Eigen::ArrayXd totals = Eigen::ArrayXd::Constant(clusters, 1e-30);
    for (Eigen::Index node = 0; node < all.cols(); ++node) {
        sums.col(labels[node]) += weights[node] * all.col(node).cast<double>();
        totals[labels[node]] += weights[node];
    }
    return (sums.colwise().squaredNorm().transpose().array() / totals).sum();
}

} // namespace

Spectrum findSpectrum(const Affinity& affinity, int count, const Progress& progress) {
    Spectrum spectrum;
    labelParts(affinity, spectrum);
    count = std::min(count, int(affinity.size()));
    DeflatedAffinity matrix(affinity, spectrum, progress);
    for (int part = 0; part < std::min(spectrum.parts, count); ++part) {
        spectrum.values.push_back(1);
        spectrum.vectors.push_back(matrix.vectorOfPart(part));
    }
    if (count <= spectrum.parts)
        return spectrum;
    const auto [values, vectors] = leadingPairs(matrix, count - spectrum.parts);
    for (Eigen::Index pair = 0; pair < values.size(); ++pair) {
        spectrum.values.push_back(std::min(values[pair], 1.0));
        spectrum.vectors.emplace_back(vectors.col(pair).begin(), vectors.col(pair).end());
    }
    return spectrum;
}

int clustersByEigengap(std::span<const double> values, int most) {
    // Plain gaps widen along the spectrum of any neighbour graph. This keeps ratios of tiny values from deciding.
    constexpr double negligible = 0.02;
    const int count = int(values.size());
    int best = std::min(count, 2);
    double widest = 0;
    for (int clusters = 2; clusters <= std::min(most, count); ++clusters) {
        const double next = clusters < count ? values[clusters] : 0;
        if (const double gap = (values[clusters - 1] - next) / (1 - next + negligible); gap > widest)
            std::tie(best, widest) = std::pair(clusters, gap);
    }
    return values.size() > std::size_t(most) && values[most] == 1 ? most : best;
}

std::vector<float> spectralPoints(const Spectrum& spectrum, int count) {
    std::vector<float> points(spectrum.partOf.size() * count);
    for (std::size_t node = 0; node < spectrum.partOf.size(); ++node) {
        Eigen::Map<Eigen::VectorXf> point(&points[node * count], count);
        for (int axis = 0; axis < count; ++axis)
            point[axis] = float(spectrum.vectors[axis][node]);
        point.normalize();
    }
    return points;
}

std::vector<int> clusterSpectrum(const Spectrum& spectrum, std::span<const double> weights, int clusters, unsigned seed,
                                 const Progress& progress) {
    const std::vector<float> points = spectralPoints(spectrum, clusters);
    std::vector<int> best;
    double most = -1;
    for (unsigned start = 0; start < kMeansStarts; ++start) {
        std::vector<int> labels = kMeans(points, weights, clusters, seed * kMeansStarts + start,
                                         progress.part(double(start) / kMeansStarts, (start + 1.0) / kMeansStarts));
        if (const double spread = explainedSpread(points, weights, labels, clusters); spread > most) {
            most = spread;
            best = std::move(labels);
        }
    }
    return best;
}

} // namespace wayglass
