#pragma once

#include "core/base/query.h"
#include "core/views/next_place/moment.h"
#include "widgets/common/controls.h"
#include "widgets/common/deck.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace wayglass {

class Geocoder;

/// Steps through the selected person's visits, lists the guesses, and edits the place that the path ends at.
class MomentPanel : public EntryPanel {
public:
    explicit MomentPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* makeEditor();
    void show(std::shared_ptr<const PathMoment> moment);
    void savePlace();
    void lookUpPlace();

    /// Null unless one person is selected.
    std::shared_ptr<const PathMoment> m_moment;
    QLabel* m_heading;
    QWidget* m_body;
    QSlider* m_visit;
    QLabel* m_guesses;
    QWidget* m_back;
    QLineEdit* m_name;
    QComboBox* m_category;
    QWidget* m_lookUp;
    Geocoder* m_geocoder = nullptr;
    Query m_predicting{failureIn(m_heading)};
};

} // namespace wayglass
