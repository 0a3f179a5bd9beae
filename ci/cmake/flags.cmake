# Compiler options: for all code, and the `warnings` target for our own.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 17)

# A fused multiply-add rounds differently, and WebAssembly has none.
add_compile_options(-ffp-contract=off "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")

if(STICKSTAGE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr
        -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

if(STICKSTAGE_FUZZ)
    # Tracing comparisons slows the physics severalfold, and the dictionary has the readers' words.
    add_compile_options("$<$<COMPILE_LANGUAGE:C>:-fsanitize=fuzzer-no-link>"
        "$<$<COMPILE_LANGUAGE:C>:-fno-sanitize-coverage=trace-cmp>")
endif()

if(EMSCRIPTEN)
    # The set-up pairs conda-forge's Emscripten with a binaryen of another version.
    add_compile_options(-Wno-version-check)
    add_link_options(-Wno-version-check)
    # The last two let the linker drop virtual functions that nothing calls, such as Box2D's Dump.
    add_compile_options(-flto
        "$<$<COMPILE_LANGUAGE:CXX>:-fwhole-program-vtables;-fvirtual-function-elimination>")
    add_link_options(-flto)
endif()

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
    -Wall -Wextra -Wshadow -Wundef -Wvla -Wpointer-arith -Wwrite-strings -Wformat-security
    -Wno-missing-field-initializers
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    $<$<BOOL:${STICKSTAGE_WERROR}>:-Werror>)
