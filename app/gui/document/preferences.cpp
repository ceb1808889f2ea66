#include "app/gui/document/preferences.h"

#include <QSettings>
#include <nlohmann/json.hpp>

#include "core/models/settings_json.h"

namespace verdet::gui {

widgets::ThemeMode stored_theme() {
    return static_cast<widgets::ThemeMode>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void store_theme(widgets::ThemeMode mode) { QSettings().setValue("theme", static_cast<int>(mode)); }

Judging stored_judging() {
    const QSettings store;
    const auto text = [&](const char* key, const char* fallback) {
        return store.value(key, fallback).toString().toStdString();
    };
    return {{ModelChoice::named(text("judging/model", "evidence")), ml::kind_named(text("judging/classifier", "")),
             settings_from_json(nlohmann::json::parse(text("judging/settings", "{}")))},
            thresholds_from_json(nlohmann::json::parse(text("judging/thresholds", "{}")))};
}

void store_judging(const Judging& judging, const QString& model_file) {
    QSettings store;
    store.beginGroup("judging");
    const Method& method = judging.method;
    const QString model = method.model.custom() ? model_file : QString::fromStdString(method.model.name());
    if (!model.isEmpty()) store.setValue("model", model);
    store.setValue("classifier", method.classifier ? QString::fromUtf8(kind_name(*method.classifier)) : QString());
    store.setValue("settings", QString::fromStdString(settings_to_json(method.settings).dump()));
    store.setValue("thresholds", QString::fromStdString(thresholds_to_json(judging.thresholds).dump()));
}

void forget_judging() { QSettings().remove("judging"); }

bool are_default(const faraday::Settings& settings, const Thresholds& thresholds) {
    return settings_to_json(settings) == settings_to_json({}) && thresholds == Thresholds();
}

QString shown_name(const ModelChoice& model) {
    return QString::fromStdString(model.path().empty() ? model.name() : model.path().filename().string());
}

}  // namespace verdet::gui
