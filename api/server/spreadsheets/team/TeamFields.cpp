#include "api/server/spreadsheets/team/TeamFields.h"

#include "api/server/spreadsheets/outlets/OutletFields.h"

namespace orgdesk::server {

namespace {

// A place's column that went unread would give its people the whole organization, so every kind is a field.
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
                       "función", "position", "job title", "job", "perfil"});
    words.add("outlet", outletCodeHeaders() + outletNouns() + outletNameHeaders()
                            + QStringList{"outlets", "stores", "workplace", "lugar de trabajo",
                                          "local de trabalho", "place", "lugar", "ubicación"});
    words.add("site", {"site code", "site name", "sede", "sitio"});
    words.add("businessUnit", businessUnitHeaders());
    words.add("legalEntity", {"entidad legal", "entidade legal", "razón social", "razão social"});
    words.add("brand", {"marca"});
    return words;
}

} // namespace

const Vocabulary &teamVocabulary()
{
    static const Vocabulary vocabulary = makeTeamVocabulary();
    return vocabulary;
}

} // namespace orgdesk::server
