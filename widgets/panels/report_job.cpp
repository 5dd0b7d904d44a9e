#include "widgets/panels/report_job.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "widgets/common/workspace.h"

namespace wayglass {

ReportJob::ReportJob(Workspace& workspace) : m_onFailure(workspace.failureInBanner()), m_query(m_onFailure) {}

void ReportJob::start(const std::function<Report(const Progress&)>& compose, const Done& done) {
    m_query.start([compose](const Progress& progress) { return std::make_shared<Report>(compose(progress)); },
                  [this, done](const std::shared_ptr<Report>& report) { carryOn(report, done); });
}

void ReportJob::carryOn(const std::shared_ptr<Report>& report, const Done& done) {
    try {
        if (report->recordNextChart())
            return m_query.start([](const Progress&) { return true; }, [=, this](bool) { carryOn(report, done); });
    } catch (const Error& error) {
        return m_onFailure(messageOf(error));
    }
    m_query.start([report](const Progress&) { return std::make_shared<const ReportPages>(*report); }, done);
}

void exportPages(Workspace& workspace, const std::shared_ptr<const ReportPages>& pages, const QString& path,
                 const QString& what) {
    workspace.exportTo(path, what, [=](const Progress& progress) {
        writeFile(path, [&](QIODevice& out) { pages->writePdf(out, progress); });
    });
}

} // namespace wayglass
