#pragma once

#include <QByteArray>

class QIODevice;

namespace wayglass {

/// A file that GDAL can read or write without anything reaching the disk.
class MemoryFile {
public:
    explicit MemoryFile(const QString& ending);
    ~MemoryFile();
    Q_DISABLE_COPY_MOVE(MemoryFile)

    const QByteArray& location() const { return m_location; }

    void write(const QByteArray& content) const;
    void copyTo(QIODevice& out) const;

private:
    QByteArray m_location;
};

} // namespace wayglass
