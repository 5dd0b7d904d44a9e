#include "core/learn/tree_model.h"

#include "core/base/error.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

namespace wayglass {

namespace {

void checkXgboost(int status) {
    if (status != 0)
        throw Error("XGBoost: " + QString::fromUtf8(XGBGetLastError()).section('\n', 0, 0));
}

/// NumPy's array interface, which is how XGBoost takes memory without a copy.
std::string arrayInterface(std::span<const float> values, std::size_t width) {
    return std::format(R"({{"data":[{},true],"shape":[{},{}],"typestr":"<f4","version":3}})",
                       reinterpret_cast<std::uintptr_t>(values.data()), values.size() / width, width);
}

std::shared_ptr<void> makeBooster(DMatrixHandle data) {
    BoosterHandle booster = nullptr;
    checkXgboost(XGBSetGlobalConfig(R"({"verbosity":0,"nthread":1})"));
    checkXgboost(XGBoosterCreate(&data, data ? 1 : 0, &booster));
    XGBoosterSetParam(booster, "nthread", "1");
    return {booster, XGBoosterFree};
}

} // namespace

void softmax(std::span<float> scores) {
    const float highest = std::ranges::max(scores);
    for (float& score : scores)
        score = std::exp(score - highest);
    const float sum = std::accumulate(scores.begin(), scores.end(), 0.0F);
    for (float& score : scores)
        score /= sum;
}

TreeModel TreeModel::train(const Features& features, std::span<const float> labels, Settings settings, int rounds,
                           const Loss& loss, const Progress& progress) {
    DMatrixHandle handle = nullptr;
    checkXgboost(XGDMatrixCreateFromDense(arrayInterface(features.values, features.width).c_str(),
                                          R"({"missing":NaN,"nthread":1})", &handle));
    const std::shared_ptr<void> data(handle, XGDMatrixFree);
    checkXgboost(XGDMatrixSetInfoFromInterface(handle, "label", arrayInterface(labels, 1).c_str()));
    TreeModel model;
    void* const booster = (model.m_booster = makeBooster(handle)).get();
    settings.insert({{"tree_method", "hist"}, {"max_bin", "64"}});
    for (const auto& [name, value] : settings.asKeyValueRange())
        checkXgboost(XGBoosterSetParam(booster, name.constData(), value.constData()));
    std::vector<float> gradients(loss ? labels.size() : 0);
    std::vector<float> curvatures = gradients;
    for (int round = 0; round < rounds; ++round) {
        progress.advance(double(round) / rounds);
        if (!loss) {
            checkXgboost(XGBoosterUpdateOneIter(booster, round, handle));
            continue;
        }
        const bst_ulong* shape = nullptr;
        bst_ulong dimensions = 0;
        const float* scores = nullptr;
        checkXgboost(XGBoosterPredictFromDMatrix(
            booster, handle, R"({"type":1,"training":true,"iteration_begin":0,"iteration_end":0,"strict_shape":false})",
            &shape, &dimensions, &scores));
        loss({scores, labels.size()}, gradients, curvatures);
        checkXgboost(XGBoosterTrainOneIter(booster, handle, round, arrayInterface(gradients, 1).c_str(),
                                           arrayInterface(curvatures, 1).c_str()));
    }
    // Without the caches of its training, the model is as one that was loaded.
    return fromText(model.toText());
}

TreeModel TreeModel::boostedClassifier(const Features& features, std::span<const float> labels, int classes, int rounds,
                                       int seed, const Progress& progress) {
    return train(features, labels,
                 {{"objective", "multi:softprob"},
                  {"num_class", QByteArray::number(std::max(classes, 2))},
                  {"seed", QByteArray::number(seed)},
                  {"eta", "0.15"},
                  {"max_depth", "5"},
                  {"subsample", "0.8"},
                  {"colsample_bytree", "0.4"}},
                 rounds, nullptr, progress);
}

TreeModel TreeModel::forest(const Features& features, std::span<const float> labels, int classes, int trees, int seed,
                            const Progress& progress) {
    return train(features, labels,
                 {{"objective", "multi:softprob"},
                  {"num_class", QByteArray::number(std::max(classes, 2))},
                  {"seed", QByteArray::number(seed)},
                  {"num_parallel_tree", QByteArray::number(trees)},
                  {"eta", "1"},
                  {"max_depth", "7"},
                  {"lambda", "0.00001"},
                  {"subsample", "0.63"},
                  {"colsample_bynode", "0.6"}},
                 1, nullptr, progress);
}

TreeModel TreeModel::chooser(const Features& features, std::span<const std::uint32_t> groupEnds,
                             std::span<const std::uint32_t> chosen, int rounds, int seed, const Progress& progress) {
    const auto loss = [&](std::span<const float> scores, std::span<float> gradients, std::span<float> curvatures) {
        std::ranges::copy(scores, gradients.begin());
        for (std::uint32_t begin = 0; const std::uint32_t end : groupEnds) {
            softmax(gradients.subspan(begin, end - begin));
            begin = end;
        }
        std::ranges::transform(gradients, curvatures.begin(),
                               [](float chance) { return std::max(chance * (1 - chance), 1e-6F); });
        for (const std::uint32_t row : chosen)
            gradients[row] -= 1;
    };
    return train(features, std::vector<float>(features.rows()),
                 {{"seed", QByteArray::number(seed)},
                  {"base_score", "0"},
                  {"eta", "0.15"},
                  {"max_depth", "5"},
                  {"min_child_weight", "5"},
                  {"lambda", "10"},
                  {"max_delta_step", "2"},
                  {"colsample_bytree", "0.5"}},
                 rounds, loss, progress);
}

TreeModel TreeModel::fromText(const QString& text) {
    const QByteArray bytes = qUncompress(QByteArray::fromBase64(text.toLatin1()));
    TreeModel model;
    model.m_booster = makeBooster(nullptr);
    checkXgboost(XGBoosterLoadModelFromBuffer(model.m_booster.get(), bytes.constData(), bytes.size()));
    checkXgboost(XGBoosterSetParam(model.m_booster.get(), "nthread", "1"));
    return model;
}

QString TreeModel::toText() const {
    bst_ulong size = 0;
    const char* bytes = nullptr;
    checkXgboost(XGBoosterSaveModelToBuffer(m_booster.get(), R"({"format":"ubj"})", &size, &bytes));
    return QString::fromLatin1(qCompress(QByteArray::fromRawData(bytes, qsizetype(size)), 1).toBase64());
}

std::vector<float> TreeModel::predict(const Features& features) const {
    if (features.values.empty())
        return {};
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    checkXgboost(XGBoosterPredictFromDense(
        m_booster.get(), arrayInterface(features.values, features.width).c_str(),
        R"({"type":0,"training":false,"iteration_begin":0,"iteration_end":0,"strict_shape":true,"missing":NaN,"cache_id":0})",
        nullptr, &shape, &dimensions, &values));
    return {values, values + shape[0] * shape[1]};
}

} // namespace wayglass
