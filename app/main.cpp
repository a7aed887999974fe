#include "flip98/app/command_line.hpp"

int main(int argc, char** argv) { return flip98::run_command_line(argc, argv); }
