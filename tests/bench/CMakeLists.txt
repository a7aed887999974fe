find_package(benchmark REQUIRED)

flip98_glob(sources *.cpp)
add_executable(flip98_bench EXCLUDE_FROM_ALL ${sources})
flip98_compile_options(flip98_bench)
target_include_directories(flip98_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(flip98_bench PRIVATE flip98::app benchmark::benchmark)
