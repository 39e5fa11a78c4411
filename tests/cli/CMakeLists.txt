tercet_test(cli
  SOURCES
    blank_cells_test.cpp
    calibrate_test.cpp
    cli_test.cpp
    compare_test.cpp
    experiments_test.cpp
    folders_test.cpp
    generate_test.cpp
    import_test.cpp
    interrupt_test.cpp
    large_report_test.cpp
    limits_test.cpp
    outputs_test.cpp
    own_bots_test.cpp
    packs_test.cpp
    paths_test.cpp
    playtest_files_test.cpp
    playtest_test.cpp
    publish_test.cpp
    rulebooks_test.cpp
    studio_test.cpp
    tune_test.cpp
    week_test.cpp
  LIBRARIES tercet_format PkgConfig::HTTPLIB)
target_compile_definitions(cli_test PRIVATE TERCET_PROGRAM="$<TARGET_FILE:tercet>")
add_dependencies(cli_test tercet)
