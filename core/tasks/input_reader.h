#pragma once

#include "core/tasks/analysis_task.h"
#include "core/tasks/tuned_stays.h"
#include <map>

namespace wayglass {

/// Turns the names in a request into what its analysis reads. The data is narrowed in a second step, since the holidays
/// that bear on it depend on all the inputs. Its arguments must outlive it.
class InputReader {
public:
    /// Throws if an input is not what the analysis takes.
    InputReader(Draft& draft, const AnalysisRequest& request, SharedCleaning& cleaning, const Progress& progress);

    /// Of the inputs that were given.
    const QMap<QString, QString>& names() const { return m_names; }

    /// The whole of the input "data", or for stays their log.
    const EntryInfo& data() const { return m_cleaning.info(); }

    /// That of the request, or without one that of the stays that are its data.
    const Selection& selection() const;
    /// When the oldest record that can expire was made, of those that enter the result.
    QJsonValue firstRecord() const;
    /// Gives the parameters of cleaning the values of the stays that are the data.
    void settle(QJsonObject& parameters) const;
    /// Only once.
    Inputs take(const std::set<QDate>& holidays, const Progress& progress);

private:
    void read(const Input& input, const EntryInfo& entry, const Progress& progress);
    void readStays(const Input& input, const EntryInfo& entry, const Progress& progress);
    void inheritFromStays(const Progress& progress);
    EntryPtr narrowedData(const std::set<QDate>& holidays, const Progress& progress);
    const TunedStays* staysOfData() const;

    Draft& m_draft;
    const AnalysisRequest& m_request;
    const Analysis& m_analysis;
    SharedCleaning& m_cleaning;
    QMap<QString, QString> m_names;
    /// Without the data.
    Inputs m_inputs;
    std::map<QString, TunedStays> m_stays;
    /// Whether the visits of some input are made from a log as it is.
    bool m_hasRawLog = false;
};

} // namespace wayglass
