flip98_tests(effects SOURCES catalogue_test.cpp routines_test.cpp stage_test.cpp transitions_test.cpp
    ${PROJECT_SOURCE_DIR}/effects/catalogue/template.cpp LIBRARIES flip98::effects)
