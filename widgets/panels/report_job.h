#pragma once

#include "core/base/query.h"
#include "widgets/figure/report.h"

#include <QString>

namespace wayglass {

class Workspace;

/// Makes a report's pages without holding the window: workers do all but the charts, which it records one at a time.
class ReportJob {
public:
    using Done = std::function<void(const std::shared_ptr<const ReportPages>&)>;

    explicit ReportJob(Workspace& workspace);
    void start(const std::function<Report(const Progress&)>& compose, const Done& done);

    bool isRunning() const { return m_query.isRunning(); }

private:
    void carryOn(const std::shared_ptr<Report>& report, const Done& done);

    Query::FailureHandler m_onFailure;
    Query m_query;
};

/// Writes the pages as a PDF, and logs that as an export of `what`.
void exportPages(Workspace& workspace, const std::shared_ptr<const ReportPages>& pages, const QString& path,
                 const QString& what);

} // namespace wayglass
