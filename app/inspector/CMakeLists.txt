target_sources(flip98_app PRIVATE without_imgui.cpp)
