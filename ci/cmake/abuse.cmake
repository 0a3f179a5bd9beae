# tests/abuse: the monkey's `audit`, and the fuzz targets. With STICKSTAGE_FUZZ those are linked
# to libFuzzer; without it, they run their past findings as tests.
set(abuse tests/abuse)
add_library(abuse_support STATIC ${abuse}/invariants.c ${abuse}/leaks.c ${abuse}/fuzzing.c)
target_compile_definitions(abuse_support PUBLIC "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(abuse_support PUBLIC warnings stickstage_server stickstage_core cjson)

add_executable(audit ${abuse}/audit.c)
target_link_libraries(audit PRIVATE abuse_support)
file(GLOB findings CONFIGURE_DEPENDS ${abuse}/findings/monkey/*)
add_test(NAME findings_monkey COMMAND audit ${findings})

foreach(reader scene script rpc)
    add_executable(fuzz_${reader} ${abuse}/fuzz_${reader}.c)
    target_link_libraries(fuzz_${reader} PRIVATE abuse_support)
    if(STICKSTAGE_FUZZ)
        target_sources(fuzz_${reader} PRIVATE ${abuse}/mutator.c)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${reader} PRIVATE ${abuse}/replay.c)
        file(GLOB findings CONFIGURE_DEPENDS ${abuse}/findings/${reader}/*)
        add_test(NAME findings_${reader} COMMAND fuzz_${reader} ${findings})
    endif()
endforeach()
