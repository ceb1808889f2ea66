#pragma once

#include <QString>

#include "core/faraday/qu_fit/qu_fit.h"

namespace verdet {

/// One of RM-Tools' names, or a formula. Throws std::invalid_argument, with a message for the user.
faraday::QuModel qu_model_from(const std::string& text);

/// "band", "rm-tools" or the path of a JSON file. Throws formats::FormatError.
faraday::QuPriors qu_priors_from(const std::string& name_or_path);

/// What the window can ask for, as a project stores it. Text that is not sound gives the default request.
std::string to_text(const faraday::QuRequest& request);
faraday::QuRequest qu_request_from(const std::string& text);

QString label_of(faraday::QuKind kind);
QString label_of(const faraday::QuModel& model);

}  // namespace verdet
