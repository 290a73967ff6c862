add_library(orgdesk_test_gui STATIC)
orgdesk_add_sources(orgdesk_test_gui)
target_link_libraries(orgdesk_test_gui PUBLIC orgdesk_app orgdesk_test_support)
target_precompile_headers(orgdesk_test_gui PRIVATE ${ORGDESK_WIDGET_HEADERS} <QProcess> <QTest>)
