#pragma once

#include <QString>

#include <stdexcept>
#include <string>

namespace verdet::gui {

struct SampError : std::runtime_error {
    explicit SampError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Where a SAMP hub of the standard profile listens.
struct Hub {
    std::string address;  ///< Numeric, and one of this computer's.
    int port = 0;
    std::string path;
    QString secret;

    /// From the lockfile that SAMP_HUB names, or else ~/.samp. It makes no connection. Throws SampError.
    static Hub find();
};

/// The path of a `file:` URL on this computer, and empty for any other URL.
QString local_file_of(const QString& url);

}  // namespace verdet::gui
