#include "api/server/spreadsheets/team/TeamFields.h"

#include "api/server/spreadsheets/outlets/OutletFields.h"

namespace orgdesk::server {

namespace {

Vocabulary makeTeamVocabulary()
{
    Vocabulary words;
    words.add("email", {"email address", "correo", "correo electrónico", "correio", "correio eletrônico",
                        "correio electrónico", "endereço de email", "dirección de correo", "work email",
                        "employee email", "email corporativo", "correo corporativo", "mail"});
    words.add("phone", {"mobile",
                        "mobile phone",
                        "mobile number",
                        "cell",
                        "cell phone",
                        "celular",
                        "móvil",
                        "telemóvel",
                        "número de celular",
                        "teléfono celular",
                        "teléfono móvil",
                        "telefone celular",
                        "whatsapp",
                        "phone number",
                        "phone no",
                        "teléfono",
                        "telefone",
                        "número de teléfono",
                        "número de telefone",
                        "telephone",
                        "tel",
                        "cel",
                        "fone"});
    words.add("role", {"rol", "roles", "role code", "role name", "cargo", "função", "papel", "puesto",
                       "función", "position", "positions", "job title", "job title description",
                       "job description", "job descriptions", "job", "perfil"});
    words.add("outlet", outletCodeHeaders() + outletNouns() + outletNameHeaders()
                            + QStringList{"outlets",
                                          "stores",
                                          "locations",
                                          "work location",
                                          "work locations",
                                          "home store",
                                          "home location",
                                          "primary location",
                                          "primary store",
                                          "store location",
                                          "location description",
                                          "branches",
                                          "restaurants",
                                          "shops",
                                          "workplace",
                                          "worksite",
                                          "lugar de trabajo",
                                          "centro de trabajo",
                                          "ubicación",
                                          "ubicaciones",
                                          "tiendas",
                                          "sucursales",
                                          "locales",
                                          "local de trabalho",
                                          "lotação",
                                          "lojas",
                                          "filiais",
                                          "unidades"});
    words.add("place", {"places", "lugar", "lugares"});
    words.add("site", {"site code", "site name", "sede", "sitio"});
    words.add("businessUnit", businessUnitHeaders());
    words.add("legalEntity", {"entidad legal", "entidade legal", "razón social", "razão social"});
    words.add("brand", {"marca"});
    words.add("withNestedOutlets", {"nested outlets", "include descendants"});
    words.addDate("lastDay", {"ends on",
                              "end date",
                              "termination date",
                              "last day worked",
                              "last working day",
                              "leaving date",
                              "separation date",
                              "contract end",
                              "último día",
                              "fecha de baja",
                              "fecha de fin",
                              "fecha de retiro",
                              "fecha de salida",
                              "fecha de terminación",
                              "último dia",
                              "data de demissão",
                              "data de desligamento",
                              "data de término",
                              "data de saída",
                              "data de fim"});
    words.add("status",
              {"employment status", "employee status", "position status", "worker status", "job status",
               "estatus", "estado laboral", "estado del empleado", "situación", "situação", "estado"});
    words.add("active",
              {"is active", "employed", "enabled", "activo", "activa", "vigente", "ativo", "ativa"});
    words.addDate("inactive", {"terminated", "is terminated", "archived", "deactivated", "disabled",
                               "deleted", "inactivo", "baja", "inativo", "demitido", "desligado"});
    return words;
}

} // namespace

const Vocabulary &teamVocabulary()
{
    static const Vocabulary vocabulary = makeTeamVocabulary();
    return vocabulary;
}

} // namespace orgdesk::server
