#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <functional>

class QObject;

namespace verdet::widgets {

enum class ThemeMode { system, light, dark };

/// Sets the whole application's style, palette, font and style sheet.
void apply_theme(ThemeMode mode);

/// Calls `restyle` after each change of theme, for as long as `context` lives.
void on_theme_change(QObject* context, std::function<void()> restyle);

/// Every colour, by its meaning. Hues that meet in one plot stay apart under the common colour blindnesses.
enum class Ink {
    window,   ///< Behind the cards.
    surface,  ///< Cards, tables and plots.
    border,
    grid,
    text,
    muted,
    accent,
    selection,  ///< The background of a chosen row.
    warning,
    error,
    q,  ///< Also the real part of an FDF.
    u,  ///< Also the imaginary part.
    v,
    data,  ///< What was observed: p, |F|, Stokes I.
    model,
    masked,
    phi_w,
    phi_a,
    simple,
    complex,
    uncertain,
    undetected,
    bad_data,
};

QColor color(Ink ink, double opacity = 1);

/// The inks for things with no fixed meaning, such as epochs or rules. They repeat after six.
Ink series_ink(int index);

/// While one lives, this thread draws for paper: in the light theme's colours, and in text that can be searched.
class PaperColors {
public:
    PaperColors();
    ~PaperColors();
    Q_DISABLE_COPY_MOVE(PaperColors)

private:
    bool was_on_paper_;
};

/// The spacing scale, in pixels.
namespace space {
inline constexpr int xs = 4, s = 8, m = 12, l = 16, xl = 32;
}

/// The type scale.
enum class Type { caption, body, strong, title, display };
QFont font(Type type);

/// A drawing from resources/icons, by its file name without the extension. It follows the theme.
QIcon icon(const QString& name, Ink ink = Ink::text);

}  // namespace verdet::widgets
