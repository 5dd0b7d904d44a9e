#include "core/io/formats/xml.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

void parseXml(pugi::xml_document& document, char* text, std::size_t size) {
    const pugi::xml_parse_result result =
        document.load_buffer_inplace(text, size,
                                     pugi::parse_cdata | pugi::parse_escapes | pugi::parse_fragment |
                                         pugi::parse_embed_pcdata | pugi::parse_ws_pcdata_single,
                                     pugi::encoding_utf8);
    if (!result)
        throw Error(Tr::tr("The file is damaged or cut off.") + " (" + result.description() + ')');
}

pugi::xml_node childCalled(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return localName(child) == name; });
}

pugi::xml_node descendantCalled(pugi::xml_node parent, std::string_view name) {
    return parent.find_node([&](pugi::xml_node node) { return localName(node) == name; });
}

} // namespace wayglass
