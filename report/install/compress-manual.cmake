# cpack runs this on the files that it is about to pack. Debian's policy wants man pages compressed.
if(CPACK_GENERATOR STREQUAL DEB)
  file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/*/tateti.1")
  execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
endif()
