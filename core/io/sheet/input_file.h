#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <string>
#include <vector>

struct VSIVirtualHandle;

namespace wayglass {

/// A file on disk, or within zip and gzip archives. It is unpacked as it is read, never onto the disk.
class InputFile {
public:
    /// Throws Error unless the path is an ordinary file.
    explicit InputFile(const QString& path);

    /// The path, continued through the archives.
    const QString& name() const { return m_name; }

    /// Without folders, and without ".gz" once unpacked.
    QString fileName() const;
    QString baseName() const;
    QString ending() const;

    /// What GDAL calls it.
    const QByteArray& location() const { return m_location; }

    /// A guess for what gzip holds.
    qint64 size() const { return m_size; }

    /// The files within this zip archive, by name. Throws Error if it is damaged or past a limit.
    std::vector<InputFile> unzip() const;
    InputFile gunzip() const;

    std::string firstBytes(std::size_t count) const;

private:
    friend class InputStream;
    InputFile inner(const QString& name, const QByteArray& location, qint64 size) const;

    QString m_name;
    QByteArray m_location;
    qint64 m_size = 0;
    qint64 m_mostBytes = 0;
    int m_depth = 0;
};

/// Reads a file from start to end.
class InputStream {
public:
    explicit InputStream(const InputFile& file);

    /// Appends up to `count` bytes, and returns whether there may be more. Throws Error if an archive is damaged.
    bool readInto(std::string& bytes, std::size_t count);

    double fractionRead() const { return std::min(1.0, double(m_read) / double(m_size + 1)); }

private:
    std::unique_ptr<VSIVirtualHandle, int (*)(VSIVirtualHandle*)> m_handle;
    qint64 m_size;
    qint64 m_mostBytes;
    qint64 m_read = 0;
};

} // namespace wayglass
