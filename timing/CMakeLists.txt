find_package(Eigen3 REQUIRED NO_MODULE)

flip98_glob(sources *.cpp)
flip98_library(timing ${sources})
target_link_libraries(flip98_timing PUBLIC flip98::effects PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
