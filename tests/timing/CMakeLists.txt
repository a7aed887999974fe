flip98_tests(timing THREADED SOURCES calibration_test.cpp measurements_test.cpp meter_test.cpp LIBRARIES flip98::timing)
