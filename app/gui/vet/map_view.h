#pragma once

#include "app/gui/document/shell.h"
#include "widgets/map/sky_image.h"

class QComboBox;

namespace verdet {
struct FieldMaps;
}

namespace verdet::gui {

/// The maps of the current source's field. A click chooses a source, or shows any other pixel as one.
class MapView : public QWidget {
    Q_OBJECT
public:
    explicit MapView(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list_layers();
    void forget_maps();
    void follow_examination();
    void show_layer();
    void mark_current();

    Document& document_;
    widgets::SkyImage* image_;
    QComboBox* layers_;
    Job job_;
    formats::FieldRows field_;  ///< The one that is mapped, or being mapped.
    std::shared_ptr<const FieldMaps> maps_;
    QCPGraph* current_mark_ = nullptr;
};

}  // namespace verdet::gui
