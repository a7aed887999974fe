flip98_tests(machine
    SOURCES bulk_test.cpp costs_test.cpp profile_test.cpp scan_out_test.cpp text_test.cpp
    LIBRARIES flip98::machine)
