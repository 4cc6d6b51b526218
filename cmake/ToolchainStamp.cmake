# Rewrites OUTPUT whenever COMPILER, or a file that HEADER includes, has another
# date than before. A package manager dates a file by when it was packed, so an
# upgraded header can look older than the precompiled one that it has outdated.

list(TRANSFORM INCLUDES PREPEND -isystem)
execute_process(COMMAND ${COMPILER} -std=c++20 ${INCLUDES} -x c++ -M -MT rule ${HEADER}
                OUTPUT_VARIABLE rule COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\\n" " " rule "${rule}")
separate_arguments(files UNIX_COMMAND "${rule}")
list(POP_FRONT files)
list(REMOVE_ITEM files ${HEADER})
foreach(file IN LISTS COMPILER files)
  file(TIMESTAMP ${file} date %s)
  string(MD5 stamp "${stamp} ${date}")
endforeach()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "// ${stamp}\n")
