flip98_tests(vram SOURCES charger_test.cpp picture_test.cpp LIBRARIES flip98::machine)
