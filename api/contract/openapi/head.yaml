openapi: 3.1.0
info:
  title: Orgdesk
  version: 0.1.0
  description: |
    The structure, team and invitations of restaurant and retail chains.
    A JSON success is `{"data": …, "meta": {…}}`, and a failure is `application/problem+json` with a stable `code`.
    Bodies are strict: an unknown field is `400 foundation.validation_failed`.
  license: { name: GPL-3.0-only, identifier: GPL-3.0-only }
servers:
  - url: /
security:
  - bearer: []
paths:
