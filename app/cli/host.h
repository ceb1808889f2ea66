#pragma once

#include <QString>

#include <functional>
#include <stop_token>

#include "core/formats/survey.h"
#include "core/table/row_choice.h"

namespace verdet::cli {

/// A program that runs commands within itself, in the terminal's place.
struct Host {
    std::optional<formats::Survey> spectra;  ///< In place of INPUT.
    std::stop_token stop;
    std::function<void(const QString&)> tell;
    std::function<void(std::string_view)> print;
    std::function<void(const Table&, Sources rows)> take_table;

    /// Null in a terminal. There is one for the process, as there is one limit on threads.
    static inline const Host* current = nullptr;
};

}  // namespace verdet::cli
