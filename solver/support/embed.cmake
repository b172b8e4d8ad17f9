# tateti_embed(<target> <name> <file>...) compiles text files into <target>. Its sources include "<name>.hpp", and
# find the files, in the order given, in `<name>::all`.
function(tateti_embed target name)
  set(entries "")
  foreach(path IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${path}" text)
    get_filename_component(file "${path}" NAME)
    string(APPEND entries "{\"${file}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  file(CONFIGURE OUTPUT "embedded/${name}.hpp" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace tateti::@name@ {
struct File {
  std::string_view name;  // without its folder
  std::string_view text;
};
inline constexpr File all[] = {
@entries@};
}
]])
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")
endfunction()
