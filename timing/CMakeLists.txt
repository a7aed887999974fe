find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)

flip98_glob(sources *.cpp)
flip98_library(timing ${sources})
target_link_libraries(flip98_timing PUBLIC flip98::effects Threads::Threads PRIVATE Eigen3::Eigen)
