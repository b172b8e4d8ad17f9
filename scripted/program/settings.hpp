// The values that a program's text gives to a variable, such as its level, which a menu would have set.
#pragma once

#include "scripted/program/runner.hpp"

namespace tateti::programs {

/// The numbers and strings that it is set to or compared with, in the order of the text.
std::vector<Json> values_for(const Source& source, std::string_view name);

/// The one that it is given on the lines just before this one.
std::optional<Json> value_set_before(const Source& source, std::string_view name, int line);

/// For a name such as `difficulty`, what may be its strongest level, the likeliest first. Otherwise nothing.
/// `value` is what it holds now, if that is known.
std::vector<Json> strongest_levels(const Source& source, std::string_view name, const Json& value = {});

}  // namespace tateti::programs
