cmake_minimum_required(VERSION 3.18)
project(qconvert LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

nanobind_add_module(_native NOMINSIZE csrc/bindings.cpp)
target_include_directories(_native PRIVATE csrc)
target_link_libraries(_native PRIVATE Threads::Threads)

# The CPU engine is built once per instruction set; bindings.cpp chooses at run time.
function(add_engine isa)
  add_library(engine_${isa} OBJECT
    csrc/cpu/blocks.cpp csrc/cpu/encode.cpp csrc/cpu/fields.cpp csrc/cpu/floats.cpp
    csrc/cpu/gemm.cpp csrc/cpu/matrix.cpp csrc/cpu/permute.cpp csrc/cpu/row_gemm.cpp)
  target_include_directories(engine_${isa} PRIVATE csrc)
  target_compile_definitions(engine_${isa} PRIVATE QCONVERT_ISA=${isa})
  target_compile_options(engine_${isa} PRIVATE
    -O3 -Wall -Wno-psabi -fno-strict-aliasing -fno-trapping-math ${ARGN})
  target_link_libraries(_native PRIVATE engine_${isa})
endfunction()

set_source_files_properties(csrc/cpu/encode.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
add_engine(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_engine(avx2 -mavx2 -mfma -mf16c -mbmi2)
  target_compile_definitions(_native PRIVATE QCONVERT_HAS_AVX2)
endif()

install(TARGETS _native LIBRARY DESTINATION qconvert)
# NVRTC compiles these on the user's machine, at first use.
install(DIRECTORY csrc/common csrc/cuda csrc/readers DESTINATION qconvert/csrc)
