cmake_minimum_required(VERSION 3.25)
project(Orgdesk VERSION 0.1.0 LANGUAGES CXX)

option(ORGDESK_SERVER "Build orgdesk-server" ON)
option(ORGDESK_DESKTOP "Build the desktop app" ON)
option(ORGDESK_TESTS "Define the test programs; the `tests` target builds them" ON)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)

add_subdirectory(api/contract)
if(ORGDESK_SERVER)
    add_subdirectory(api/server)
endif()
if(ORGDESK_DESKTOP)
    include(cmake/Desktop.cmake)
endif()
if(ORGDESK_TESTS AND ORGDESK_SERVER)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
