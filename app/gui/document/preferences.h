#pragma once

#include <QString>

#include "core/models/method.h"
#include "core/table/verdict.h"
#include "widgets/theme/theme.h"

/// What is remembered from one start to the next, besides the layout.
namespace verdet::gui {

/// How the window names a model: by its file, if it has one.
QString shown_name(const ModelChoice& model);

widgets::ThemeMode stored_theme();
void store_theme(widgets::ThemeMode mode);

struct Judging {
    Method method;
    Thresholds thresholds;
};

/// Throws if what is stored cannot be used, as when a model file is gone.
Judging stored_judging();
/// `model_file` is where a custom model came from; without it, the stored model stays.
void store_judging(const Judging& judging, const QString& model_file);
void forget_judging();

bool are_default(const faraday::Settings& settings, const Thresholds& thresholds);

}  // namespace verdet::gui
