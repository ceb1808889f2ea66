// How a Plot becomes a figure or a table.
#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QPdfWriter>
#include <QScopedValueRollback>

#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "widgets/plot/plot.h"
#include "widgets/plot/plot_header.h"
#include "widgets/plot/plot_notes.h"

namespace verdet::widgets {
namespace {

QByteArray plot_csv_text(QString text) {
    // A spreadsheet would run text that starts like a formula.
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front())) text.prepend('\'');
    return '"' + text.replace('"', "\"\"").toUtf8() + '"';
}

QByteArray plot_csv_number(double value) { return std::isfinite(value) ? QByteArray::number(value, 'g', 9) : ""; }

QByteArray png_bytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

}  // namespace

void Plot::as_for_paper(const std::function<void()>& render) {
    const bool bare = !xAxis->tickLabels() && !notes_->x_label.isEmpty();
    if (bare) set_x_axis_bare(false);
    {
        // On paper, the name of a hidden series cannot be clicked.
        auto drawn = header_->entries;
        std::erase_if(drawn, [this](const PlotHeader::Entry& entry) { return !is_series_visible(entry.name); });
        const QScopedValueRollback legend(header_->entries, drawn);
        const PaperColors paper;
        restyle();
        render();
    }
    if (bare) set_x_axis_bare(true);
    restyle();
    draw();
}

QImage Plot::paper_image() {
    constexpr double pixels_per_point = 3;
    QImage image;
    as_for_paper([&] { image = toPixmap(0, 0, pixels_per_point).toImage(); });
    return image;
}

void Plot::print(QCPPainter& painter) {
    as_for_paper([&] { toPainter(&painter); });
}

QByteArray Plot::paper_pdf() {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(header_->title);
    writer.setCreator("Verdet");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QCPPainter painter(&writer);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    print(painter);
    painter.end();
    return buffer.data();
}

QByteArray Plot::csv() const {
    const auto heading = [](const QString& label, const char* fallback) {
        return label.isEmpty() ? QByteArray(fallback) : plot_csv_text(label);
    };
    QByteArray text =
        "series," + heading(notes_->x_label, "x") + ',' + heading(notes_->y_label, "y") + ",error,value\n";
    const auto add_row = [&](const QString& name, QPointF point, double error = qQNaN(), double value = qQNaN()) {
        text += plot_csv_text(name);
        for (const double number : {point.x(), point.y(), error, value}) text += ',' + plot_csv_number(number);
        text += '\n';
    };
    QHash<const QCPAbstractPlottable*, const QCPErrorBars*> errors;
    for (QCPAbstractPlottable* series : mPlottables) {
        if (const auto* bars = qobject_cast<QCPErrorBars*>(series)) errors[bars->dataPlottable()] = bars;
    }
    for (QCPAbstractPlottable* series : mPlottables) {
        if (!series->visible() || qobject_cast<QCPErrorBars*>(series)) continue;
        if (const auto* map = qobject_cast<QCPColorMap*>(series)) {
            const int columns = map->data()->keySize();
            for (int k = 0; k < columns * map->data()->valueSize(); ++k) {
                QPointF centre;
                map->data()->cellToCoord(k % columns, k / columns, &centre.rx(), &centre.ry());
                add_row(map->name(), centre, qQNaN(), map->data()->cell(k % columns, k / columns));
            }
        } else if (const auto* data = series->interface1D()) {
            const QCPErrorBars* bars = errors.value(series);
            for (int k = 0; k < data->dataCount(); ++k) {
                const QPointF point(data->dataMainKey(k), data->dataMainValue(k));
                add_row(series->name(), series->keyAxis() == yAxis ? point.transposed() : point,
                        bars && k < bars->dataCount() ? bars->data()->at(k).errorPlus : qQNaN());
            }
        }
    }
    for (const auto& marker : notes_->markers) add_row(marker.label, {marker.position, qQNaN()});
    for (const auto& level : notes_->levels) add_row(level.label, {qQNaN(), level.position});
    return text;
}

std::optional<QString> Plot::save(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (!QStringList{"png", "pdf", "csv"}.contains(extension)) {
        return tr("%1 was not saved. End its name with .png, .pdf or .csv.").arg(path);
    }
    const QByteArray bytes = extension == "csv" ? csv() : (extension == "pdf" ? paper_pdf() : png_bytes(paper_image()));
    try {
        formats::write_file(formats::to_path(path), {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    } catch (const formats::FormatError& error) {
        return error.message();
    }
    return {};
}

void Plot::ask_to_save(const QString& extension) {
    QFileDialog dialog(this, tr("Save Plot"), {}, tr("%1 files (*.%2)").arg(extension.toUpper(), extension));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() != QDialog::Accepted) return;
    if (const auto failure = save(dialog.selectedFiles().constFirst())) {
        QMessageBox box(QMessageBox::Warning, tr("Save Plot"), *failure, QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

}  // namespace verdet::widgets
