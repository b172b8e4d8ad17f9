# Under Emscripten, this stands in for the search for libraries. The headers are the system's own, and the libraries
# that are not only headers are compiled from the sources in TATETI_SOURCES.
enable_language(C)
set(TATETI_SOURCES "" CACHE PATH "A folder with the sources of utf8proc, pugixml, zlib and minizip")
add_compile_options(-fwasm-exceptions)
# Above -O1 the linker runs Binaryen, and conda-forge pairs Emscripten with one that is too old for it.
add_link_options(-fwasm-exceptions)
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1)

# The system's whole include folder would bring its C library with it, so each library gets a link of its own.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name boost nlohmann toml++ dtl mustache.hpp)
  unset(found)
  find_file(found ${name} PATHS /usr/include /usr/local/include /opt/homebrew/include $ENV{CONDA_PREFIX}/include
    PATH_SUFFIXES kainjow REQUIRED NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${found} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(target Boost::headers nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
set(TATETI_TOML_LINKS ON)
set(TATETI_MUSTACHE_DIR ${headers})
set(TATETI_DTL_DIR ${headers})

# Its C library has these.
foreach(target Threads::Threads Iconv::Iconv)
  add_library(${target} INTERFACE IMPORTED)
endforeach()

# Compiles the files that stand beside the first of them, and sets `folder` to where that is.
function(tateti_from_source target first)
  file(GLOB_RECURSE found ${TATETI_SOURCES}/*/${first})
  if(NOT found)
    message(FATAL_ERROR "There is no ${first} under TATETI_SOURCES, which is '${TATETI_SOURCES}'")
  endif()
  list(GET found 0 file)
  get_filename_component(folder ${file} DIRECTORY)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  add_library(${target} STATIC ${file} ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  set(folder ${folder} PARENT_SCOPE)
endfunction()

tateti_from_source(utf8proc utf8proc.c)
tateti_from_source(pugixml pugixml.cpp)
tateti_from_source(zlib inffast.c adler32.c crc32.c inflate.c inftrees.c zutil.c)
add_library(ZLIB::ZLIB ALIAS zlib)
tateti_from_source(minizip unzip.c ioapi.c)
target_compile_definitions(minizip PRIVATE USE_FILE32API)
target_link_libraries(minizip PUBLIC zlib)
file(CREATE_LINK ${folder} ${headers}/minizip SYMBOLIC)
set(UTF8PROC_LIBRARY utf8proc)
set(PUGIXML_LIBRARY pugixml)
set(MINIZIP_LIBRARY minizip)
