#include "core/ml/booster.h"

#include "core/common/constants.h"

#include <xgboost/c_api.h>

#include <algorithm>
#include <charconv>
#include <mutex>
#include <stdexcept>

namespace verdet::ml {
namespace {

// Freeing a booster touches XGBoost's thread-local tables, which are gone by the time that static objects are
// destroyed. A booster that lives so long is left to the end of the process.
thread_local bool thread_has_ended = false;

struct ThreadEndWatch {
    ~ThreadEndWatch() { thread_has_ended = true; }
};

void watch_thread_end() { thread_local const ThreadEndWatch watch; }

int free_booster(BoosterHandle booster) {
    if (thread_has_ended) {
        // Still reachable, so that leak checkers can tell this from a mistake.
        static auto* const left_to_the_end = new std::vector<BoosterHandle>;
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        left_to_the_end->push_back(booster);
        return 0;
    }
    watch_thread_end();
    return XGBoosterFree(booster);
}

void check_xgboost(int status) {
    watch_thread_end();
    if (status != 0) throw std::runtime_error(XGBGetLastError());
}

enum class Prediction { margin = 1, contributions = 2 };

std::string prediction_config(Prediction type) {
    return R"({"type":)" + std::to_string(static_cast<int>(type)) +
           R"(,"training":false,"iteration_begin":0,"iteration_end":0,"strict_shape":true,"missing":NaN,"cache_id":0})";
}

/// NumPy's array interface, through which XGBoost reads rows in place.
std::string array_interface(const Matrix& rows) {
    return R"({"data":[)" + std::to_string(reinterpret_cast<std::uintptr_t>(rows.values().data())) +
           R"(,true],"shape":[)" + std::to_string(rows.rows()) + "," + std::to_string(rows.columns()) +
           R"(],"typestr":"<f4","version":3})";
}

}  // namespace

Booster::Handle Booster::make_data(const Matrix& rows) {
    DMatrixHandle data = nullptr;
    check_xgboost(XGDMatrixCreateFromMat_omp(rows.values().data(), rows.rows(), rows.columns(), undefined, &data, 1));
    return {data, XGDMatrixFree};
}

void Booster::create() {
    DMatrixHandle cached = examples_.get();
    BoosterHandle booster = nullptr;
    check_xgboost(XGBoosterCreate(&cached, cached ? 1 : 0, &booster));
    booster_ = {booster, free_booster};
    set("nthread", "1");
    set("verbosity", "0");
}

Booster::Booster(const Matrix& rows, Labels labels) : examples_(make_data(rows)) {
    std::vector<float> targets(labels.size());
    std::ranges::transform(labels, targets.begin(), [](std::uint8_t label) { return label != 0; });
    check_xgboost(XGDMatrixSetFloatInfo(examples_.get(), "label", targets.data(), targets.size()));
    create();
    set("objective", "binary:logistic");
    set("eval_metric", "logloss");
    set("base_score", "0.5");
    set("tree_method", "hist");
}

Booster::Booster(const std::string& json, std::size_t inputs) {
    create();
    // XGBoost applies settings when it is first asked something. That must come before loading, which would otherwise
    // start a thread a core, and again before the booster is shared.
    set("num_feature", std::to_string(inputs));
    int rounds = 0;
    check_xgboost(XGBoosterBoostedRounds(booster_.get(), &rounds));
    check_xgboost(XGBoosterLoadModelFromBuffer(booster_.get(), json.data(), json.size()));
    check_xgboost(XGBoosterBoostedRounds(booster_.get(), &rounds));
}

void Booster::set(const char* name, const std::string& value) {
    check_xgboost(XGBoosterSetParam(booster_.get(), name, value.c_str()));
}

void Booster::add_tree(int index) { check_xgboost(XGBoosterUpdateOneIter(booster_.get(), index, examples_.get())); }

double Booster::training_loss() {
    DMatrixHandle data = examples_.get();
    const char* name = "training";
    const char* answer = nullptr;
    check_xgboost(XGBoosterEvalOneIter(booster_.get(), 0, &data, &name, 1, &answer));
    const std::string_view line = answer;  // "[0]\ttraining-logloss:0.25"
    double loss = undefined;
    std::from_chars(line.data() + line.rfind(':') + 1, line.data() + line.size(), loss);
    return loss;
}

std::string Booster::json() const {
    bst_ulong size = 0;
    const char* text = nullptr;
    check_xgboost(XGBoosterSaveModelToBuffer(booster_.get(), R"({"format":"json"})", &size, &text));
    return {text, size};
}

std::vector<float> Booster::margins(const Matrix& rows) const {
    if (rows.empty()) return {};
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    check_xgboost(XGBoosterPredictFromDense(booster_.get(), array_interface(rows).c_str(),
                                            prediction_config(Prediction::margin).c_str(), nullptr, &shape, &dimensions,
                                            &values));
    return {values, values + rows.rows()};
}

Matrix Booster::shap_values(const Matrix& rows) const {
    Matrix result(rows.rows(), rows.columns() + 1);
    if (rows.empty()) return result;
    const Handle data = make_data(rows);
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* values = nullptr;
    check_xgboost(XGBoosterPredictFromDMatrix(booster_.get(), data.get(),
                                              prediction_config(Prediction::contributions).c_str(), &shape, &dimensions,
                                              &values));
    std::copy_n(values, result.values().size(), result.values().begin());
    return result;
}

}  // namespace verdet::ml
