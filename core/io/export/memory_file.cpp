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

void MemoryFile::copyTo(QIODevice& out) const {
    vsi_l_offset size = 0;
    const GByte* bytes = VSIGetMemFileBuffer(m_location.constData(), &size, 0);
    writerTo(out)({reinterpret_cast<const char*>(bytes), size});
}

} // namespace wayglass
