#include "core/io/export/memory_file.h"

#include "core/io/export/row_text.h"

#include <QUuid>

#include <cpl_vsi.h>

namespace wayglass {

MemoryFile::MemoryFile(const QString& ending)
    : m_location("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128) + '.' + ending.toLatin1()) {}

MemoryFile::~MemoryFile() {
    VSIUnlink(m_location.constData());
}

void MemoryFile::write(const QByteArray& content) const {
    const std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> file(VSIFOpenL(m_location.constData(), "wb"), VSIFCloseL);
    VSIFWriteL(content.constData(), 1, content.size(), file.get());
}

void MemoryFile::copyTo(QIODevice& out) const {
    vsi_l_offset size = 0;
    const GByte* bytes = VSIGetMemFileBuffer(m_location.constData(), &size, 0);
    writerTo(out)({reinterpret_cast<const char*>(bytes), size});
}

} // namespace wayglass
