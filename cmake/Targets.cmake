# The settings that all of Tercet's own targets share.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Each target is compiled as one file, since most of the wait is for the headers that its sources
# share. So a name in an unnamed namespace must be unique in its target.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
  add_compile_options(/W4 /utf-8)
elseif(TERCET_WASM)
  # The modules are downloaded, so they are compiled for size. See also `tercet_faster_bots`.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Oz -flto -fno-rtti)
  # A board of two words then takes one register, which is both smaller and faster.
  add_compile_options(-msimd128)
  set(tercet_wasm_hot_options -O2 -fno-lto -fno-vectorize -fno-slp-vectorize)
  # The archiver may be too old to index this bitcode, and the linker needs no index.
  set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
  set(CMAKE_CXX_ARCHIVE_FINISH "")
  # At any other level, Clang runs wasm-opt in its own way. The linker still optimizes.
  add_link_options(-O0)
  # The default 64 kB is too little. With the stack first, an overflow traps and spares the data.
  add_link_options(LINKER:--stack-first,-z,stack-size=1048576)
else()
  # -O3 is for the hot sources; elsewhere it only adds to the size and the wait.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<CONFIG:Release>:-O2>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees overlapping copies in `"text" + std::string(...)` where there are none.
  add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND PROJECT_IS_TOP_LEVEL)
  # Otherwise g++ spends a twentieth of its time collecting its own garbage.
  add_compile_options(--param=ggc-min-heapsize=524288)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TERCET_WARNINGS_AS_ERRORS})

if(TERCET_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # A third quicker to compile. ASan catches most of what those three checks would.
    add_compile_options(-fno-sanitize=null,vptr,object-size
      --param=asan-instrumentation-with-call-threshold=0)
    # For `Bits`: an array that ends a struct is not checked otherwise.
    add_compile_options(-fsanitize=bounds-strict)
  endif()
  add_compile_definitions(_GLIBCXX_ASSERTIONS TERCET_SANITIZED)
  add_link_options(-fsanitize=address,undefined)
endif()

get_property(tercet_can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

# One layer of the library: tercet_library(rules a.cpp b.cpp) makes the target tercet_rules.
function(tercet_library layer)
  add_library(tercet_${layer} STATIC ${ARGN})
  if(NOT PROJECT_IS_TOP_LEVEL)
    # Inside another project, only what that project links is built.
    set_target_properties(tercet_${layer} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  target_compile_features(tercet_${layer} PUBLIC cxx_std_20)
  target_include_directories(tercet_${layer} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  # The tables of names are switches, so an enumerator without its row must not compile.
  if(MSVC)
    target_compile_options(tercet_${layer} PRIVATE /we4062)
  else()
    target_compile_options(tercet_${layer} PRIVATE -fno-exceptions -Werror=switch)
  endif()
  if(tercet_can_share)
    # The same objects go into shared libraries, where hidden symbols keep calls direct.
    set_target_properties(tercet_${layer} PROPERTIES
      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
endfunction()

# For the sources that bots spend their time in. They say themselves what goes into vector registers,
# and their bitboards are too small for `rep stos` to be worth starting.
function(tercet_hot_sources)
  if(TERCET_WASM)
    set(options ${tercet_wasm_hot_options})
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(options -O3 -fno-tree-vectorize -fschedule-insns -fsched-pressure)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
      set(unrolled vector_loop:256:noalign,libcall:-1:noalign)
      list(APPEND options -mmemset-strategy=${unrolled} -mmemcpy-strategy=${unrolled})
    endif()
  elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    set(options -O3 -fno-vectorize -fno-slp-vectorize)
  endif()
  if(options AND CMAKE_BUILD_TYPE STREQUAL "Release")
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${options}")
  endif()
endfunction()
