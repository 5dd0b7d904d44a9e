#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace wayglass {

/// Parses UTF-8 in place, so the text must outlive what is taken from the document. Entities are not expanded, and
/// nothing else is opened. Throws Error if the XML is not well formed.
void parseXml(pugi::xml_document& document, char* text, std::size_t size);

/// Without its namespace prefix.
inline std::string_view localName(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.size() < 3 ? name : name.substr(name.find(':') + 1);
}

pugi::xml_node childCalled(pugi::xml_node parent, std::string_view name);
/// At any depth.
pugi::xml_node descendantCalled(pugi::xml_node parent, std::string_view name);

} // namespace wayglass
