#include "core/base/output_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QSaveFile>

namespace wayglass {

namespace {

/// QSaveFile takes a write that a full disk cuts short for a success. Asking for the rest makes it see the error.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.flush() && file.commit())
            return;
    }
    throw Error(Tr::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace wayglass
