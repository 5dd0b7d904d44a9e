#include "core/io/sheet/input_file.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/io/gdal_scope.h"

#include <QFileInfo>

#include <cpl_vsi.h>

namespace wayglass {

namespace {

constexpr int deepestArchive = 4;
constexpr std::size_t mostMembers = 100'000;
/// Logs pack to between a fifth and a fiftieth of their size.
constexpr qint64 mostUnpackingGain = 200;
constexpr qint64 alwaysUnpackedBytes = 256 << 20;
constexpr qint64 usualGzipGain = 6;

[[noreturn]] void refuseUnpackedSize() {
    throw Error(Tr::tr("The archive unpacks to more than %1 times its size, which is past the limit. If you trust it, "
                       "unpack it first.")
                    .arg(mostUnpackingGain));
}

} // namespace

InputFile::InputFile(const QString& path) : m_name(path) {
    // Only a real file: GDAL would take other names for addresses or for content.
    const QFileInfo file(path);
    if (!file.isFile())
        throw Error(Tr::tr("There is no such file."));
    m_location = file.absoluteFilePath().toUtf8();
    m_size = file.size();
    m_mostBytes = std::max(alwaysUnpackedBytes, mostUnpackingGain * m_size);
}

QString InputFile::fileName() const {
    return QFileInfo(m_name).fileName();
}

QString InputFile::baseName() const {
    return QFileInfo(m_name).completeBaseName();
}

QString InputFile::ending() const {
    return QFileInfo(m_name).suffix().toLower();
}

InputFile InputFile::inner(const QString& name, const QByteArray& location, qint64 size) const {
    if (m_depth == deepestArchive)
        throw Error(
            Tr::tr("Archives lie more than %1 deep within each other, which is past the limit.").arg(deepestArchive));
    InputFile file = *this;
    file.m_name = name;
    file.m_location = location;
    file.m_size = size;
    ++file.m_depth;
    return file;
}

InputFile InputFile::gunzip() const {
    return inner(ending() == "gz" ? m_name.chopped(3) : m_name, "/vsigzip/" + m_location, usualGzipGain * m_size);
}

std::vector<InputFile> InputFile::unzip() const {
    const GdalScope gdal;
    const QByteArray root = "/vsizip/{" + m_location + '}';
    const std::unique_ptr<VSIDIR, decltype(&VSICloseDir)> listing(VSIOpenDir(root.constData(), -1, nullptr),
                                                                  VSICloseDir);
    if (!listing)
        throw Error(Tr::tr("The archive is damaged, empty, or locked with a password."));
    std::vector<InputFile> members;
    qint64 total = 0;
    while (const VSIDIREntry* entry = VSIGetNextDirEntry(listing.get())) {
        if (VSI_ISDIR(entry->nMode))
            continue;
        if (entry->nSize > vsi_l_offset(m_mostBytes - total))
            refuseUnpackedSize();
        if (members.size() == mostMembers)
            throw Error(
                Tr::tr("The archive holds more than %1 files, which is past the limit.").arg(countText(mostMembers)));
        total += qint64(entry->nSize);
        members.push_back(
            inner(m_name + '/' + QString::fromUtf8(entry->pszName), root + '/' + entry->pszName, qint64(entry->nSize)));
    }
    // The members share the allowance, so that archives within archives cannot multiply it.
    for (InputFile& member : members)
        member.m_mostBytes =
            member.m_size + qint64(double(m_mostBytes - total) * double(member.m_size) / double(total + 1));
    std::ranges::sort(members, {}, &InputFile::name);
    return members;
}

std::string InputFile::firstBytes(std::size_t count) const {
    std::string bytes;
    InputStream(*this).readInto(bytes, count);
    return bytes;
}

InputStream::InputStream(const InputFile& file)
    : m_handle(nullptr, VSIFCloseL), m_size(file.size()), m_mostBytes(file.m_mostBytes) {
    const GdalScope gdal;
    m_handle.reset(VSIFOpenL(file.location().constData(), "rb"));
    if (!m_handle)
        throw Error(file.m_depth > 0 ? Tr::tr("The archive is damaged, empty, or locked with a password.")
                                     : Tr::tr("The file cannot be read: %1").arg(qt_error_string(errno)));
}

bool InputStream::readInto(std::string& bytes, std::size_t count) {
    const GdalScope gdal;
    const std::size_t before = bytes.size();
    bytes.resize_and_overwrite(before + count, [&](char* data, std::size_t) {
        return before + VSIFReadL(data + before, 1, count, m_handle.get());
    });
    if (VSIFErrorL(m_handle.get()) || GdalScope::hasFailed())
        throw Error(Tr::tr("The file is damaged or cut off."));
    m_read += qint64(bytes.size() - before);
    if (m_read > m_mostBytes)
        refuseUnpackedSize();
    return bytes.size() == before + count;
}

} // namespace wayglass
