  /imports/outlets:
    post:
      operationId: importOutlets
      summary: Create and update outlets from a spreadsheet
      description: The fields are code, name, brand, site, parent, legalEntity, businessUnit, country, timezone, address, city, region, postalCode, latitude and longitude.
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
        - { $ref: '#/components/parameters/DryRun' }
        - { $ref: '#/components/parameters/IfMatch' }
        - { name: skipInvalid, in: query, description: 'Store the rows that have no problem.', schema: { type: boolean } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: What was done., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ImportReport' } } } } } }
        '422': { description: The file or some rows are refused., content: { application/problem+json: { schema: { $ref: '#/components/schemas/ImportRefusal' } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/outlets/layout:
    post:
      operationId: readOutletFileLayout
      summary: A file's sheets, columns, sample values and guessed mapping
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: The layout., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/FileLayout' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/outlets/preview:
    post:
      operationId: previewOutletImport
      summary: The report of a dry run, sooner and without its impact on access
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: What would be done., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ImportReport' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/outlets/refused-rows:
    post:
      operationId: writeRefusedOutletRows
      summary: The rows that the import would refuse, each with its problem. Nothing is stored
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/outlets/template:
    get:
      operationId: readOutletTemplate
      summary: A file to fill in
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/team:
    post:
      operationId: importTeam
      summary: Invite people from a spreadsheet
      description: The fields are email, phone, role, outlet, site, businessUnit, legalEntity and brand.
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
        - { $ref: '#/components/parameters/DryRun' }
        - { name: skipInvalid, in: query, description: 'Store the rows that have no problem.', schema: { type: boolean } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: What was done., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ImportReport' } } } } } }
        '422': { description: The file or some rows are refused., content: { application/problem+json: { schema: { $ref: '#/components/schemas/ImportRefusal' } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/team/layout:
    post:
      operationId: readTeamFileLayout
      summary: A file's sheets, columns, sample values and guessed mapping
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: The layout., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/FileLayout' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/team/preview:
    post:
      operationId: previewTeamImport
      summary: The report of a dry run, sooner and without its impact on access
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: What would be done., content: { application/json: { schema: { type: object, required: [data], properties: { data: { $ref: '#/components/schemas/ImportReport' } } } } } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/team/refused-rows:
    post:
      operationId: writeRefusedTeamRows
      summary: The rows that the import would refuse, each with its problem. Nothing is stored
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: encoding, in: query, description: 'Of a text file without a byte-order mark.', schema: { type: string, default: UTF-8 } }
        - { name: sheet, in: query, schema: { type: string } }
        - { name: fields, in: query, style: form, explode: true, schema: { $ref: '#/components/schemas/ImportFieldOptions' } }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
      requestBody: { required: true, description: 'CSV, TSV or xlsx, up to 32 MiB and 100,000 rows.', content: { application/octet-stream: {} } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /imports/team/template:
    get:
      operationId: readTeamTemplate
      summary: A file to fill in
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /exports/outlets:
    get:
      operationId: exportOutlets
      summary: Outlets, in the columns that the import reads
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
        - { $ref: '#/components/parameters/Search' }
        - { name: asOf, in: query, schema: { type: string, format: date } }
        - { name: status, in: query, schema: { type: string } }
        - { name: siteId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: brandId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: parentOutletId, in: query, description: 'An id, or none.', schema: { type: string } }
        - { name: businessUnitId, in: query, description: 'An id, or none.', schema: { type: string } }
        - { name: legalEntityId, in: query, description: 'An id, or none.', schema: { type: string } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /exports/assignments:
    get:
      operationId: exportAssignments
      summary: The legal entities and business units of outlets, past, present and scheduled
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
        - { $ref: '#/components/parameters/Search' }
        - { name: asOf, in: query, schema: { type: string, format: date } }
        - { name: status, in: query, schema: { type: string } }
        - { name: siteId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: brandId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: parentOutletId, in: query, description: 'An id, or none.', schema: { type: string } }
        - { name: businessUnitId, in: query, description: 'An id, or none.', schema: { type: string } }
        - { name: legalEntityId, in: query, description: 'An id, or none.', schema: { type: string } }
        - { name: outletId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: kind, in: query, schema: { enum: [legal_entity, business_unit] } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /exports/team:
    get:
      operationId: exportTeam
      summary: Members, a row for each role at each place
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
        - { $ref: '#/components/parameters/Search' }
        - { name: status, in: query, schema: { enum: [active, suspended, ended] } }
        - { name: roleId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: scope, in: query, description: 'organization, or a kind and an id as in outlet:ID.', schema: { type: string } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
  /exports/audit:
    get:
      operationId: exportAudit
      summary: Audit records, newest first
      parameters:
        - { $ref: '#/components/parameters/Organization' }
        - { name: format, in: query, schema: { $ref: '#/components/schemas/SheetFormat' } }
        - { name: action, in: query, description: 'One, or several with commas between.', schema: { type: string } }
        - { name: outcome, in: query, schema: { enum: [success, denied] } }
        - { name: actorId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: bySupport, in: query, schema: { type: boolean } }
        - { name: targetKind, in: query, schema: { type: string } }
        - { name: targetId, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: involving, in: query, schema: { $ref: '#/components/schemas/Id' } }
        - { name: from, in: query, description: 'A date or an instant.', schema: { type: string } }
        - { name: to, in: query, description: 'A date or an instant.', schema: { type: string } }
      responses:
        '200': { description: The file., content: { text/csv: { schema: { type: string } }, application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        4XX: { $ref: '#/components/responses/Problem' }
