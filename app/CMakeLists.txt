add_library(orgdesk_app STATIC)
orgdesk_add_sources(orgdesk_app)
set_target_properties(orgdesk_app PROPERTIES AUTOMOC ON)
target_link_libraries(orgdesk_app PUBLIC orgdesk_ui)
target_precompile_headers(orgdesk_app PRIVATE ${ORGDESK_WIDGET_HEADERS})

# Without QtKeychain the app works, and asks people to sign in at each start.
find_package(Qt6Keychain QUIET)
if(Qt6Keychain_FOUND)
    target_link_libraries(orgdesk_app PRIVATE Qt6Keychain::Qt6Keychain)
    target_compile_definitions(orgdesk_app PRIVATE ORGDESK_HAS_KEYCHAIN)
endif()

if(LINUX)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(orgdesk_app PRIVATE Qt6::DBus)
endif()

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
if(translations)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    qt_add_translation(catalogues ${translations} OPTIONS -silent)
    qt_add_resources(orgdesk_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
endif()

add_executable(orgdesk WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(orgdesk PRIVATE orgdesk_app)
install(TARGETS orgdesk BUNDLE DESTINATION . COMPONENT desktop RUNTIME COMPONENT desktop)
