#include "core/formats/project/fingerprint.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <cmath>

#include "core/formats/project/project_file.h"

namespace verdet::formats {
namespace {

constexpr auto digest_algorithm = QCryptographicHash::Blake2b_160;
constexpr qint64 sample_bytes = 16384;
constexpr qint64 samples_in_all = 512;

void add_samples(QCryptographicHash& hash, QFile& file, qint64 samples) {
    const qint64 size = file.size();
    hash.addData(QByteArray::number(size) + ':');
    if (size <= samples * sample_bytes) {
        hash.addData(file.read(size));
        return;
    }
    for (qint64 sample = 0; sample < samples; ++sample) {
        file.seek((size - sample_bytes) * sample / (samples - 1));
        hash.addData(file.read(sample_bytes));
    }
}

QStringList files_at(const QString& path, const Control& control) {
    if (QFileInfo(path).isFile()) return {path};
    QStringList files;
    for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        control.check();
        if (const QString file = entries.next(); !belongs_to_project(file)) files.append(file);
    }
    files.sort();
    return files;
}

}  // namespace

Fingerprint fingerprint_of(const QString& path, const Control& control) {
    const QStringList files = files_at(path, control);
    QCryptographicHash content(digest_algorithm);
    QCryptographicHash modified(digest_algorithm);
    for (const QString& name : files) {
        control.check();
        content.addData(name.sliced(path.size()).toUtf8());
        QFile file(name);
        if (!file.open(QIODevice::ReadOnly)) continue;  // Its reader says why.
        add_samples(content, file, std::max<qint64>(2, samples_in_all / files.size()));
        modified.addData(QByteArray::number(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()) + ':');
    }
    return {content.result(), modified.result()};
}

std::uint64_t digest_of(const Spectrum& spectrum) {
    std::vector<float> values;
    values.reserve(3 * spectrum.size());
    for (std::size_t channel = 0; channel < spectrum.size(); ++channel) {
        const float q = spectrum.q[channel];
        const float u = spectrum.u[channel];
        // Formats differ in whether they keep flagged channels, and in the bits of their NaNs.
        if (!std::isfinite(q) || !std::isfinite(u) || (q == 0 && u == 0)) continue;
        values.insert(values.end(), {static_cast<float>(spectrum.band->freq_hz[channel]), q, u});
    }
    if (values.empty()) return 0;
    qToLittleEndian<float>(values.data(), std::ssize(values), values.data());
    const QByteArrayView bytes(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4);
    return qFromLittleEndian<quint64>(QCryptographicHash::hash(bytes, digest_algorithm).constData());
}

}  // namespace verdet::formats
