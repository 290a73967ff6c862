# tests/bench/desktop.py runs these two.
add_executable(bench_empty_window empty-window/main.cpp)
target_link_libraries(bench_empty_window PRIVATE Qt6::Widgets)

add_executable(bench_measured_app measured-app/main.cpp)
target_link_libraries(bench_measured_app PRIVATE orgdesk_app)
