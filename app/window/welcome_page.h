#pragma once

#include <QWidget>

#include <functional>

namespace wayglass {

/// The first screen.
class WelcomePage : public QWidget {
public:
    struct Actions {
        std::function<void()> startReview;
        std::function<void()> openSample;
        std::function<void()> importFiles;
        std::function<void()> chooseProject;
        std::function<void(const QString&)> openProject;
    };

    explicit WelcomePage(const Actions& actions);
};

} // namespace wayglass
