#pragma once

#include <QTemporaryDir>

#include <vector>

#include "core/faraday/screen.h"

namespace verdet::test {

/// A temporary folder of text spectra with known screens, in the POSSUM band.
class SpectraFolder {
public:
    /// Writes NAME.dat in RM-Tools' seven columns, for a source of 1 Jy. Returns its path.
    QString add(const QString& name, std::vector<faraday::Screen> screens, double noise_jy = 0.005);
    QString add_text(const QString& file_name, const QByteArray& text) const;
    /// "thin" (one screen at 40 rad m⁻²), "pair" (at −60 and 90) and "noise".
    void add_three_kinds();

    QString path() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
    std::uint64_t seed_ = 1;
};

}  // namespace verdet::test
