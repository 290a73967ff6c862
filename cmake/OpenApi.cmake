# Joins the parts in api/contract/openapi into one openapi.yaml.
set(parts ${PROJECT_SOURCE_DIR}/api/contract/openapi)
file(GLOB paths CONFIGURE_DEPENDS ${parts}/*.paths.yaml)
file(GLOB schemas CONFIGURE_DEPENDS ${parts}/*.schemas.yaml)
add_custom_command(OUTPUT openapi.yaml DEPENDS ${parts}/head.yaml ${paths} ${parts}/components.yaml ${schemas}
    COMMAND ${CMAKE_COMMAND} -E cat ${parts}/head.yaml ${paths} ${parts}/components.yaml ${schemas} > openapi.yaml)
