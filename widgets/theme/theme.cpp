#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QPointer>
#include <QStyleFactory>

#include <array>
#include <vector>

namespace verdet::widgets {
namespace {

struct Shades {
    QRgb light, dark;
};

constexpr Shades shades_of(Ink ink) {
    switch (ink) {
    case Ink::window: return {0xf3f4f6, 0x15171b};
    case Ink::surface: return {0xffffff, 0x1e2127};
    case Ink::border: return {0xdadde3, 0x353a44};
    case Ink::grid: return {0xeef0f3, 0x292d35};
    case Ink::text: return {0x1c2128, 0xe4e7ec};
    case Ink::muted: return {0x5f6875, 0x9aa3b0};
    case Ink::accent: return {0x2f62d8, 0x7aa5ff};
    case Ink::selection: return {0xe2ebfd, 0x293855};
    case Ink::warning: return {0x946200, 0xe6b450};
    case Ink::error: return {0xc22f2f, 0xff8585};
    case Ink::q: return {0x0072b2, 0x56b4e9};
    case Ink::u: return {0xdb9200, 0xf0b03a};
    case Ink::v: return {0x6f7d1c, 0xb5c45a};
    case Ink::data: return {0x2b323c, 0xd5dae2};
    case Ink::model: return {0x7326d9, 0xa071ff};
    case Ink::masked: return {0x9aa1ac, 0x737c8a};
    case Ink::phi_w: return {0xb8327f, 0xf08cc3};
    case Ink::phi_a: return {0x1e8540, 0x7fdc8a};
    case Ink::simple: return {0x0b7c99, 0x4cc3e0};
    case Ink::complex: return {0xcc5200, 0xff9152};
    case Ink::uncertain: return {0x6b5d36, 0xf7eea0};
    case Ink::undetected: return {0x78818e, 0x8b94a1};
    case Ink::bad_data: return {0x8f3f55, 0xd98ca0};
    }
    return {};
}

struct ThemeListener {
    QPointer<QObject> context;
    std::function<void()> restyle;
};

bool dark_theme = false;
thread_local bool on_paper = false;
std::vector<ThemeListener> theme_listeners;

void forget_dead_listeners() {
    std::erase_if(theme_listeners, [](const ThemeListener& listener) { return !listener.context; });
}

QPalette themed_palette() {
    QPalette palette(color(Ink::surface), color(Ink::window));
    const auto set = [&](Ink ink, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles) palette.setColor(role, color(ink));
    };
    set(Ink::text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(Ink::surface, {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText});
    set(Ink::window, {QPalette::AlternateBase});
    set(Ink::border, {QPalette::Mid, QPalette::Dark});
    set(Ink::muted, {QPalette::PlaceholderText});
    set(Ink::accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, color(Ink::masked));
    }
    return palette;
}

QString themed_style_sheet() {
    QFile file(":/theme/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::array names{
        std::pair{"@window", Ink::window}, std::pair{"@surface", Ink::surface},     std::pair{"@border", Ink::border},
        std::pair{"@grid", Ink::grid},     std::pair{"@text", Ink::text},           std::pair{"@muted", Ink::muted},
        std::pair{"@accent", Ink::accent}, std::pair{"@selection", Ink::selection}, std::pair{"@warning", Ink::warning},
        std::pair{"@error", Ink::error},   std::pair{"@masked", Ink::masked}};
    for (const auto& [name, ink] : names) sheet.replace(name, color(ink).name());
    return sheet;
}

}  // namespace

void apply_theme(ThemeMode mode) {
    // Qt 6.4 has no colour-scheme query, so the desktop's choice is read from the palette that it first gave us.
    static const bool desktop_is_dark = QApplication::palette().window().color().lightness() < 128;
    dark_theme = mode == ThemeMode::system ? desktop_is_dark : mode == ThemeMode::dark;
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle(QStyleFactory::create("Fusion"));
    QApplication::setFont(font(Type::body));
    QApplication::setPalette(themed_palette());
    qApp->setStyleSheet(themed_style_sheet());

    forget_dead_listeners();
    for (const ThemeListener& listener : std::vector(theme_listeners)) {
        if (listener.context) listener.restyle();
    }
}

void on_theme_change(QObject* context, std::function<void()> restyle) {
    forget_dead_listeners();
    theme_listeners.push_back({context, std::move(restyle)});
}

QColor color(Ink ink, double opacity) {
    const Shades shades = shades_of(ink);
    QColor result(!on_paper && dark_theme ? shades.dark : shades.light);
    result.setAlphaF(static_cast<float>(opacity));
    return result;
}

Ink series_ink(int index) {
    constexpr std::array inks{Ink::q, Ink::u, Ink::phi_a, Ink::phi_w, Ink::model, Ink::muted};
    return inks[static_cast<std::size_t>(index) % inks.size()];
}

PaperColors::PaperColors() : was_on_paper_(std::exchange(on_paper, true)) {}
PaperColors::~PaperColors() { on_paper = was_on_paper_; }

QFont font(Type type) {
    constexpr std::array pixel_sizes{11, 13, 13, 17, 28};
    QFont result;
    result.setFamilies({"Inter", "DejaVu Sans"});
    result.setPixelSize(pixel_sizes[static_cast<std::size_t>(type)]);
    result.setWeight(type >= Type::strong ? QFont::DemiBold : QFont::Normal);
    result.setHintingPreference(QFont::PreferVerticalHinting);
    // Beside digits, shaping gives − and ± other glyphs, which stand for no character in a PDF's text layer.
    result.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | (on_paper ? QFont::PreferNoShaping : 0)));
    return result;
}

}  // namespace verdet::widgets
