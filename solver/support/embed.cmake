# tateti_embed(<target> <function> <file>...) compiles text files into <target>, in the order given, as
#   std::span<const EmbeddedFile> <function>();
function(tateti_embed target function)
  set(entries "")
  foreach(path IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${path}" text)
    get_filename_component(name "${path}" NAME)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  endforeach()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include <span>
#include "solver/support/embedded.hpp"
namespace tateti {
std::span<const EmbeddedFile> @function@() {
  static constexpr EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  target_sources(${target} PRIVATE "${output}")
endfunction()
